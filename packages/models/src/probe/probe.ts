import { type Obstacle, parseJson } from "@aos/protocol";
import { classifyNetworkError, classifyResponse, type ServerError } from "../errors/index.ts";
import { readBody, sendRequest } from "../http.ts";
import type { OpenAccess } from "../keys/access.ts";
import type { ModelFacts } from "../providers/definition.ts";
import type { ServerKind } from "../route.ts";

export interface ListedModel extends ModelFacts {
  id: string;
  /** The most that it could be served with, where `contextWindow` is not known. */
  trainedWindow?: number;
  /** LM Studio's: the first request loads it, with a window that LM Studio does not tell beforehand. */
  unloaded?: boolean;
  /** Ollama's: the `num_ctx` of its Modelfile. */
  usualWindow?: number;
  /** Ollama's: it changes whenever the model does. */
  digest?: string;
  /** Ollama's: it runs in Ollama's cloud. */
  remote?: boolean;
  slots?: number;
}

/** What a server says of itself. It is read from metadata alone, and costs no generation. */
export interface ServerInfo {
  server?: ServerKind;
  /** Null if the server has no list. */
  models: ListedModel[] | null;
  /** The list is OpenRouter's, for a vendor that has none. */
  borrowed?: boolean;
  /** What holds for a model of any name, since llama.cpp ignores the name in a request. */
  anyModel?: Omit<ListedModel, "id">;
  /** Why it cannot be used now. The rest is then what it said last. */
  obstacle?: Obstacle;
}

export const NO_ANSWER: ServerError = { kind: "unreachable", message: "no answer in time", retryable: true };

/** A server's refusal, or its silence. */
export class ProbeFailure extends Error {
  readonly error: ServerError;

  constructor(error: ServerError) {
    super(error.kind);
    this.error = error;
  }
}

export interface ProbeResponse {
  body: unknown;
  /** The `Server` header. */
  software?: string;
}

/** The requests that find out what one server is and serves. They share one time limit. */
export class Probe {
  readonly access: OpenAccess;
  readonly signal: AbortSignal;
  readonly #onAnswer: (() => void) | undefined;

  constructor(access: OpenAccess, signal: AbortSignal, onAnswer?: () => void) {
    this.#onAnswer = onAnswer;
    this.access = access;
    this.signal = signal;
  }

  /** Throws a ProbeFailure. A body that is no JSON is given as text. */
  async get(url: string): Promise<ProbeResponse> {
    const { signal } = this;
    const [response, text] = await sendRequest(url, this.access, { signal })
      .then(async (opened) => [opened, await readBody(opened)] as const)
      .catch((error: unknown) => {
        throw new ProbeFailure(signal.aborted ? NO_ANSWER : classifyNetworkError(error));
      });
    this.#onAnswer?.();
    const { statusCode: status = 0, headers } = response;
    if (status >= 300) throw new ProbeFailure(classifyResponse({ status, headers, body: text }));
    return { body: parseJson(text) ?? text, software: headers.server?.toString() };
  }

  /** For a path that only some servers have: gives undefined in place of any failure. */
  async tryGet(url: string): Promise<unknown> {
    return (await this.get(url).catch(() => undefined))?.body;
  }
}

import { Refusal, splitModelName } from "@aos/protocol";
import { type JsonObject, stringOf } from "../json.ts";
import type { ClientProtocol } from "../wire/codec.ts";

/** What a path asks for. */
export interface Endpoint {
  protocol: ClientProtocol;
  action: "generate" | "count_tokens";
  /** An agent names it in the path, and any other client in the model's name. */
  provider?: string;
  /** Google's protocol has these two in the path, and the others in the body. */
  model?: string;
  stream?: boolean;
  /** Anthropic's clients switch its beta API on with this. */
  query: "?beta=true" | "";
}

/** What a request asks for. */
export interface Target extends Required<Endpoint> {
  /** The model as the client named it. */
  name: string;
}

/** Only these are let through, so that a token cannot be used to do more with the key. */
const PATHS = new Map<string, Pick<Endpoint, "protocol" | "action">>([
  ["/chat/completions", { protocol: "openai", action: "generate" }],
  ["/responses", { protocol: "openai-responses", action: "generate" }],
  ["/messages", { protocol: "anthropic", action: "generate" }],
  ["/messages/count_tokens", { protocol: "anthropic", action: "count_tokens" }],
]);
/** Anthropic's clients add `/v1` to a base URL that may have it already. */
const PATH = /^(?:\/p\/([^/]+)(?:\/v1(?:beta)?)?|\/v1(?:\/v1)?)(\/.*)$/;
const GOOGLE_PATH = /^\/models\/(.+):(streamGenerateContent|generateContent)$/;

export function endpointOf({ pathname, searchParams }: URL): Endpoint {
  const [, encoded, path = ""] = PATH.exec(pathname) ?? [];
  const provider = encoded && decode(encoded);
  const known = PATHS.get(path);
  const beta = known?.protocol === "anthropic" && searchParams.get("beta") === "true";
  if (known) return { ...known, provider, query: beta ? "?beta=true" : "" };
  const [, model, method] = GOOGLE_PATH.exec(path) ?? [];
  if (!model || !provider) throw noSuchPath();
  const stream = method === "streamGenerateContent";
  return { protocol: "google", action: "generate", provider, model: decode(model), stream, query: "" };
}

export function targetOf(endpoint: Endpoint, body: JsonObject): Target {
  const name = endpoint.model ?? stringOf(body.model);
  if (!name) throw new Refusal("The request names no model.");
  const { provider, id: model } = endpoint.provider ? { provider: endpoint.provider, id: name } : splitModelName(name);
  if (!model) throw new Refusal("Name the model as provider/model: /v1/models lists them.", "not_found");
  return { ...endpoint, name, provider, model, stream: endpoint.stream ?? body.stream === true };
}

export function noSuchPath(): Refusal {
  const paths = [...PATHS.keys()].map((path) => `/v1${path}`).join(", ");
  return new Refusal(`The gateway serves GET /v1/models, and POST ${paths}.`, "not_found");
}

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw noSuchPath();
  }
}

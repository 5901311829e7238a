import { OLLAMA_WINDOW, type ServerError } from "@aos/models";
import type { Exchange } from "../exchange.ts";
import type { JsonObject } from "../json.ts";
import type { Message, NeutralRequest } from "../neutral/request.ts";
import { translate } from "../neutral/translate.ts";
import type { ServerCodec } from "../wire/codec.ts";
import { CODECS } from "../wire/codecs.ts";
import { mendBrokenCalls } from "./history-repairs.ts";
import { dropImages, fingerprint, imagesIn } from "./images.ts";
import { REQUEST_REPAIRS } from "./request-repairs.ts";
import { withToolsInPrompt } from "./tools-in-prompt.ts";
import type { Workarounds } from "./workarounds.ts";

const SMALLEST_OLLAMA_WINDOW = 4096;
/** With less room than this for a reply, compacting is the better way. */
const SMALLEST_OUTPUT_LIMIT = 1024;

/** What is sent upstream for one reply: the client's request, the user's overrides, follow-ups and repairs. */
export class OutgoingRequest {
  readonly #exchange: Exchange;
  readonly #codec: ServerCodec;
  #request: NeutralRequest;
  #workarounds: Workarounds;
  #changed = false;
  #droppedImages = false;

  constructor(exchange: Exchange, asked: NeutralRequest) {
    const { route } = exchange;
    const request = translate(asked, route.protocol);
    this.#exchange = exchange;
    this.#codec = CODECS[route.protocol];
    this.#workarounds = exchange.workarounds.of(route);
    // An agent knows whether its server can count a stream's tokens. For others, the gateway asks.
    const agentDecides = exchange.client.supervised && request.native?.stream === true;
    this.#request = {
      ...request,
      model: route.model,
      messages: mendBrokenCalls(request.messages),
      streamUsage: agentDecides ? request.streamUsage : true,
      temperature: route.takesTemperature === false ? undefined : (route.temperature ?? request.temperature),
      maxTokens: route.maxTokens ?? request.maxTokens ?? this.#codec.defaultLimit,
      reasoningEffort: route.reasoningEffort ?? request.reasoningEffort,
    };
  }

  get contextWindow(): number | undefined {
    return this.#workarounds.contextWindow;
  }

  get outputLimit(): number | undefined {
    return this.#request.maxTokens;
  }

  /** In the server's protocol. */
  body(workarounds = this.#workarounds): JsonObject {
    const repairs = REQUEST_REPAIRS.filter((repair) => workarounds.repairs.has(repair));
    let request = withoutImages(this.#request, workarounds.refusedImages);
    if (this.#exchange.route.toolsInPrompt) request = withToolsInPrompt(request);
    for (const repair of repairs) if (repair.of === "request") request = repair.apply(request);
    let body = this.#codec.writeRequest(request, workarounds.contextWindow);
    for (const repair of repairs) if (repair.of === "body") body = repair.apply(body);
    return body;
  }

  /** Only the end changes, so the server's prompt cache stays valid. */
  append(messages: Message[]): void {
    this.#request = { ...this.#request, messages: [...this.#request.messages, ...messages] };
  }

  /** Changes the request so that the server may accept it. False if nothing is left to try. */
  adapt(error: ServerError): boolean {
    return this.#repair(error) || this.#dropImages(error) || this.#stepDown(error) || this.#lowerOutputLimit(error);
  }

  /** The server took the request, so what was changed is worth keeping. */
  accepted(): void {
    if (!this.#changed) return;
    this.#changed = false;
    const { route, workarounds } = this.#exchange;
    const { contextWindow } = this;
    workarounds.keep(route, this.#workarounds);
    if (contextWindow && contextWindow !== route.contextWindow)
      this.#exchange.report({ type: "window", contextWindow });
  }

  #repair(error: ServerError): boolean {
    const known = this.#workarounds;
    const untried = REQUEST_REPAIRS.filter((repair) => !known.repairs.has(repair) && repair.answers(error));
    const refused = untried.length > 0 && JSON.stringify(this.body());
    for (const repair of untried) {
      const repairs = new Set([...known.repairs, repair]);
      if (JSON.stringify(this.body({ ...known, repairs })) !== refused) return this.#use({ repairs }, repair.message);
    }
    return false;
  }

  /** Servers do not say which image they mean. It is most likely the newest, and failing that all of them go. */
  #dropImages({ kind, cause, message }: ServerError): boolean {
    if (cause !== "bad_image" && !(kind === "bad_request" && /image/i.test(message))) return false;
    const known = this.#workarounds.refusedImages;
    const byMessage = withoutImages(this.#request, known)
      .messages.map(({ parts }) => imagesIn(parts).map(fingerprint))
      .filter((images) => images.length > 0);
    const suspects = this.#droppedImages ? byMessage.flat() : (byMessage.at(-1) ?? []);
    if (suspects.length === 0) return false;
    this.#droppedImages = true;
    return this.#use({ refusedImages: new Set([...known, ...suspects]) }, "Left out images that the server refused.");
  }

  #stepDown({ cause }: ServerError): boolean {
    const tried = this.contextWindow ?? OLLAMA_WINDOW;
    if (cause !== "out_of_memory" || this.#exchange.route.protocol !== "ollama" || tried <= SMALLEST_OLLAMA_WINDOW)
      return false;
    const contextWindow = Math.max(SMALLEST_OLLAMA_WINDOW, Math.floor(tried / 2));
    const message = `Ollama lacks the memory for a window of ${tried} tokens, so it gets ${contextWindow}.`;
    return this.#use({ contextWindow }, message, "window");
  }

  /** vLLM counts the limit against the window, and without one uses what room there is. Anthropic must have one. */
  #lowerOutputLimit({ cause }: ServerError): boolean {
    const limit = this.outputLimit ?? 0;
    if ((cause !== "output_limit" && cause !== "output_counted") || limit <= SMALLEST_OUTPUT_LIMIT) return false;
    const maxTokens = this.#codec.defaultLimit && Math.max(SMALLEST_OUTPUT_LIMIT, Math.floor(limit / 2));
    this.#request = { ...this.#request, maxTokens };
    const change = maxTokens ? "Halved" : "Left out";
    return this.#use({}, `${change} the output limit of ${limit} tokens, for which the server has no room.`);
  }

  #use(change: Partial<Workarounds>, message: string, kind = "request"): true {
    this.#workarounds = { ...this.#workarounds, ...change };
    this.#changed = true;
    this.#exchange.report({ type: "repair", kind, message });
    return true;
  }
}

function withoutImages(request: NeutralRequest, refused: ReadonlySet<string>): NeutralRequest {
  if (refused.size === 0) return request;
  const messages = dropImages(request.messages, "the server refused it", (image) => refused.has(fingerprint(image)));
  return { ...request, messages };
}

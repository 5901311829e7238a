import { OLLAMA_WINDOW, type ServerError } from "@aos/models";
import type { Exchange } from "../../exchange.ts";
import { FROM_AOS, NO_REPLY } from "../follow-ups.ts";
import { type ChatRequest, type Message, outputLimit } from "./chat-request.ts";
import { mendBrokenCalls } from "./history-repairs.ts";
import type { Lesson, Lessons } from "./lessons.ts";
import { REQUEST_REPAIRS } from "./request-repairs.ts";
import { withToolsInPrompt } from "./tools-in-prompt.ts";

const SMALLEST_OLLAMA_WINDOW = 4096;

/** What is sent upstream for one reply: the client's request, the user's overrides, follow-ups and repairs. */
export class Prompt {
  readonly #exchange: Exchange;
  readonly #lessons: Lessons;
  #request: ChatRequest;
  #lesson: Lesson;
  #learnt = false;

  constructor(exchange: Exchange, request: ChatRequest, lessons: Lessons) {
    const { model, temperature, maxTokens, reasoningEffort } = exchange.route;
    this.#exchange = exchange;
    this.#lessons = lessons;
    this.#lesson = lessons.of(exchange.route);
    this.#request = {
      ...request,
      model,
      messages: mendBrokenCalls(request.messages),
      stream: true,
      stream_options: { ...request.stream_options, include_usage: true },
      ...(temperature !== undefined && { temperature }),
      ...(maxTokens && { [request.max_completion_tokens ? "max_completion_tokens" : "max_tokens"]: maxTokens }),
      ...(reasoningEffort && { reasoning_effort: reasoningEffort }),
    };
  }

  get contextWindow(): number | undefined {
    return this.#lesson.contextWindow;
  }

  get outputLimit(): number | undefined {
    return outputLimit(this.#request);
  }

  build(): ChatRequest {
    const request = this.#exchange.route.toolsInPrompt ? withToolsInPrompt(this.#request) : this.#request;
    return REQUEST_REPAIRS.reduce(
      (result, repair) => (this.#lesson.repairs.has(repair) ? repair.apply(result) : result),
      request,
    );
  }

  /** Adds what the model wrote and what it is told of it. Only the end changes, so the server's cache stays valid. */
  followUp(written: string, note: string): void {
    const reply: Message = { role: "assistant", content: written.trim() ? written : NO_REPLY };
    this.#request = {
      ...this.#request,
      messages: [...this.#request.messages, reply, { role: "user", content: FROM_AOS + note }],
    };
  }

  /** Changes the request so that the server may accept it. False if nothing is left to try. */
  adapt(error: ServerError): boolean {
    return this.#repair(error) || this.#stepDown(error) || this.#liftOutputLimit(error);
  }

  /** The server took the request, so what was changed is worth keeping. */
  accepted(): void {
    if (!this.#learnt) return;
    this.#learnt = false;
    const { route } = this.#exchange;
    const { contextWindow } = this.#lesson;
    this.#lessons.keep(route, this.#lesson);
    if (contextWindow && contextWindow !== route.contextWindow)
      this.#exchange.report({ type: "window", contextWindow });
  }

  #repair(error: ServerError): boolean {
    const { repairs } = this.#lesson;
    const untried = REQUEST_REPAIRS.filter((repair) => !repairs.has(repair) && repair.answers(error));
    if (untried.length === 0) return false;
    const refused = this.build();
    const useful = untried.filter((repair) => JSON.stringify(repair.apply(refused)) !== JSON.stringify(refused));
    this.#learn({ repairs: new Set([...repairs, ...useful]) });
    for (const { message } of useful) this.#exchange.report({ type: "repair", kind: "request", message });
    return useful.length > 0;
  }

  #stepDown({ cause }: ServerError): boolean {
    const tried = this.contextWindow ?? OLLAMA_WINDOW;
    if (cause !== "out_of_memory" || this.#exchange.route.protocol !== "ollama" || tried <= SMALLEST_OLLAMA_WINDOW)
      return false;
    const contextWindow = Math.max(SMALLEST_OLLAMA_WINDOW, Math.floor(tried / 2));
    this.#learn({ contextWindow });
    const message = `Ollama lacks the memory for a window of ${tried} tokens, so it gets ${contextWindow}.`;
    this.#exchange.report({ type: "repair", kind: "window", message });
    return true;
  }

  /** vLLM counts the output limit against the window, and without one uses what room there is. */
  #liftOutputLimit({ cause, contextWindow = Infinity }: ServerError): boolean {
    const limit = this.outputLimit;
    if (!limit || (cause !== "output_limit" && !(cause === "output_counted" && limit > contextWindow / 2)))
      return false;
    this.#request = { ...this.#request, max_tokens: undefined, max_completion_tokens: undefined };
    const message = `Left out the output limit of ${limit} tokens, for which the window has no room.`;
    this.#exchange.report({ type: "repair", kind: "request", message });
    return true;
  }

  #learn(change: Partial<Lesson>): void {
    this.#lesson = { ...this.#lesson, ...change };
    this.#learnt = true;
  }
}

import { capitalised, count } from "@aos/protocol";
import { EMPTY, type Fault, judgeText, type Reply, type ToolSchema } from "@aos/replies";
import type { Failure } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { fillsWindow, outputLimitMessage, windowFull } from "../failures.ts";
import { Attempt } from "../upstream/attempt.ts";
import { type Finish, readFinish } from "../upstream/finish-reasons.ts";
import { Retries } from "../upstream/retries.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";
import { chatTokens } from "../usage.ts";
import { Draft, EndlessRepetition, type Passage } from "./draft.ts";
import { CARRY_ON, echoOf, lostCall, NO_REPLY, nudgeFor, UNPARSED_CALL } from "./follow-ups.ts";
import type { Output } from "./outputs/output.ts";
import { type ChatRequest, outputLimit } from "./requests/chat-request.ts";
import type { Prompt } from "./requests/prompt.ts";
import { generateWithOpenAi } from "./sources/openai.ts";

/** The last request's answer, and why it will not do, if so. */
export interface Result {
  draft: Draft;
  reply: Reply;
  failure?: Failure;
}

/** Asks until there is a good reply: again after a failed request, and with a nudge after a faulty reply. */
export class Recovery {
  readonly #exchange: Exchange;
  readonly #prompt: Prompt;
  readonly #output: Output;
  readonly #retries: Retries;
  readonly #tools: ToolSchema[];
  /** A client that offers no tools and sets a limit means it. */
  readonly #keepsLimit: boolean;
  #passage: Passage = { text: "", unfinished: false };
  #nudges = 0;

  constructor(exchange: Exchange, request: ChatRequest, prompt: Prompt, output: Output) {
    this.#exchange = exchange;
    this.#prompt = prompt;
    this.#output = output;
    this.#retries = new Retries(exchange, request);
    this.#tools = request.tool_choice === "none" ? [] : (request.tools ?? []).map((tool) => tool.function);
    this.#keepsLimit = !exchange.client.supervised && this.#tools.length === 0 && outputLimit(request) !== undefined;
  }

  /** Throws a GiveUp if the server fails for good. */
  async run(): Promise<Result> {
    for (;;) {
      const attempt = new Attempt(this.#exchange);
      const draft = new Draft(attempt, this.#output, this.#tools, this.#passage, this.#exchange.route.key);
      const reply = await this.#generate(attempt, draft).then(
        (finish) => this.#judge(draft, finish),
        (error: unknown) => this.#recover(draft, error),
      );
      if (!reply) continue;
      if (!reply.fault) return { draft, reply };
      const nudged = this.#nudge(draft, reply, reply.fault);
      await this.#output.flush();
      if (!nudged) return { draft, reply, failure: this.#explain(draft, reply, reply.fault) };
    }
  }

  async #generate(attempt: Attempt, draft: Draft): Promise<Finish | "repeating"> {
    const prompt = this.#prompt;
    const ollama = this.#exchange.route.protocol === "ollama" ? await import("./sources/ollama.ts") : undefined;
    const generate = ollama?.generateWithOllama ?? generateWithOpenAi;
    try {
      await attempt.run(() => generate(attempt, prompt.build(), draft, prompt.contextWindow));
    } catch (error) {
      if (error instanceof EndlessRepetition) return "repeating";
      throw error;
    } finally {
      if (draft.begun) {
        prompt.accepted();
        this.#exchange.report({ type: "usage", usage: chatTokens(draft.tokens) });
      }
    }
    return readFinish(draft.finishReason);
  }

  #judge(draft: Draft, finish: Finish | "repeating"): Reply {
    const full =
      finish === "window" || (finish === "length" && fillsWindow(chatTokens(draft.tokens), this.#prompt.contextWindow));
    if (full && !this.#keepsLimit) throw this.#retries.overflow(windowFull(this.#exchange.route, draft.finishReason));
    const reply = draft.judge(finish === "window" ? "length" : finish === "calls" ? "stop" : finish);
    if (reply.fault?.kind === "no_tool_call" && this.#exchange.client.isAnswer?.(reply.text)) delete reply.fault;
    if (reply.fault || reply.calls.length > 0) return reply;
    if (this.#nudges > 0 && reply.text.trim() === NO_REPLY) return { ...reply, fault: EMPTY };
    // The server saw a call and passed none on, so the text before it is no final answer.
    if (finish === "calls" && this.#tools.length > 0) return { ...reply, fault: UNPARSED_CALL };
    if (!this.#passage.unfinished) return reply;
    // A fence from before the cut may hide a call that the model meant. It is asked, and nothing is guessed.
    const fault = judgeText(reply.raw, this.#tools);
    return fault?.kind === "parse_failure" ? { ...reply, fault } : reply;
  }

  /** Resolves with nothing when it is time to ask again. */
  async #recover(draft: Draft, error: unknown): Promise<Reply | undefined> {
    if (!(error instanceof UpstreamError)) throw error;
    if (error.error.kind === "bad_tool_call") {
      // Judged as cut short, so that no part of the call is shown or run.
      return { ...draft.judge("length"), fault: UNPARSED_CALL };
    }
    await this.#output.flush();
    if (!draft.begun && this.#prompt.adapt(error.error)) return undefined;
    await this.#retries.after(error);
    if (draft.shown.trim()) {
      this.#prompt.followUp(draft.shown, CARRY_ON);
      this.#advance(draft, true);
    }
    return undefined;
  }

  #nudge(draft: Draft, reply: Reply, fault: Fault): boolean {
    const { nudges } = this.#exchange.settings.recovery;
    if (this.#nudges >= nudges || (fault.kind === "length" && this.#keepsLimit)) return false;
    this.#nudges++;
    if (lostCall(fault, this.#exchange.route, chatTokens(draft.tokens)?.outputTokens))
      this.#exchange.report({ type: "lost_call", cut: fault.kind === "length" });
    this.#exchange.report({
      type: "repair",
      kind: "nudge",
      message: `Nudge ${this.#nudges} of ${nudges}: ${fault.detail}.`,
    });
    this.#prompt.followUp(echoOf(reply, fault), nudgeFor(fault, this.#exchange.route));
    const cutInText = fault.kind === "length" && !draft.called && reply.raw.endsWith(reply.text);
    this.#advance(draft, cutInText && (reply.text !== "" || this.#passage.unfinished));
    this.#passage.promised = fault.kind === "no_tool_call";
    return true;
  }

  #advance({ shown }: Draft, unfinished: boolean): void {
    const before = this.#passage;
    const text = before.unfinished ? before.text + shown : shown || before.text;
    this.#passage = { text, unfinished };
  }

  #explain({ finishReason }: Draft, { raw }: Reply, { kind, detail }: Fault): Failure {
    const nudged = this.#nudges > 0 ? `, also after ${count(this.#nudges, "nudge")}` : "";
    const what = capitalised(detail) + nudged;
    const message = kind === "length" ? outputLimitMessage(what, this.#prompt.outputLimit) : `${what}.`;
    return { reason: kind, message, finishReason, reply: raw };
  }
}

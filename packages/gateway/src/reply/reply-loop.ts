import { capitalised, count } from "@aos/protocol";
import type { Fault, Reply, ToolSchema } from "@aos/replies";
import type { Failure } from "../client.ts";
import type { Exchange } from "../exchange.ts";
import { fillsWindow, outputLimitMessage, windowFull } from "../failures.ts";
import { allTools } from "../neutral/messages.ts";
import type { NeutralRequest } from "../neutral/request.ts";
import { OutgoingRequest } from "../request/outgoing-request.ts";
import { type Finish, readFinish } from "../upstream/finish-reasons.ts";
import { Retries } from "../upstream/retries.ts";
import { streamReply } from "../upstream/stream-reply.ts";
import { UpstreamError } from "../upstream/upstream-error.ts";
import { Draft, EndlessRepetition } from "./draft.ts";
import { CARRY_ON, echoOf, followUp, lostCall, nudgeFor, SERVER_FAILED } from "./follow-ups.ts";
import type { Output } from "./output.ts";
import type { Passage } from "./shown-text.ts";
import { judge } from "./verdict.ts";

/** The last request's answer, and why it will not do, if so. */
export interface Result {
  draft: Draft;
  reply: Reply;
  failure?: Failure;
}

/** Asks until there is a good reply: again after a failed request, and with a nudge after a faulty reply. */
export class ReplyLoop {
  readonly #exchange: Exchange;
  readonly #asked: NeutralRequest;
  readonly #outgoing: OutgoingRequest;
  readonly #output: Output;
  readonly #retries: Retries;
  readonly #tools: ToolSchema[];
  /** A client that offers no tools and sets a limit means it. */
  readonly #keepsLimit: boolean;
  #passage: Passage = { text: "" };
  #nudges = 0;

  constructor(exchange: Exchange, asked: NeutralRequest, output: Output) {
    this.#exchange = exchange;
    this.#asked = asked;
    this.#outgoing = new OutgoingRequest(exchange, asked);
    this.#output = output;
    this.#retries = new Retries(exchange, asked);
    this.#tools = asked.toolChoice === "none" ? [] : allTools(asked).filter(({ name }) => name);
    this.#keepsLimit = !exchange.client.supervised && this.#tools.length === 0 && asked.maxTokens !== undefined;
  }

  /** Throws a GiveUp if the server fails for good. */
  async run(): Promise<Result> {
    for (;;) {
      const draft = new Draft(this.#output, this.#tools, this.#passage);
      const finish = await this.#generate(draft).catch((error: unknown) => this.#recover(draft, error));
      if (finish) {
        const reply = this.#judge(draft, finish);
        if (!reply.fault) return { draft, reply };
        if (!this.#mayNudge(reply.fault)) return { draft, reply, failure: this.#explain(draft, reply, reply.fault) };
        this.#nudge(draft, reply, reply.fault);
      }
      await this.#output.restart();
    }
  }

  async #generate(draft: Draft): Promise<Finish> {
    const exchange = this.#exchange;
    try {
      await streamReply(exchange, this.#outgoing.body(), draft, () => this.#output.flush());
    } finally {
      if (draft.begun) this.#outgoing.accepted();
      if (draft.begun || draft.usage) exchange.report({ type: "usage", usage: draft.usage?.tokens ?? null });
    }
    return readFinish(draft.finish?.reason);
  }

  /** Resolves with nothing when it is time to ask again. */
  async #recover(draft: Draft, error: unknown): Promise<Finish | undefined> {
    if (error instanceof EndlessRepetition) return "repeating";
    if (!(error instanceof UpstreamError)) throw error;
    if (error.error.kind === "bad_tool_call") return "bad_call";
    await this.#output.flush();
    if (!draft.begun && this.#outgoing.adapt(error.error)) return undefined;
    await this.#retries.after(error);
    if (draft.shown.text.trim()) {
      this.#followUp(draft, draft.shown.text, CARRY_ON);
      this.#advance(draft, "cut");
    } else if (this.#tools.length > 0 && this.#retries.sameRequestKeepsFailing) {
      this.#followUp(draft, "", SERVER_FAILED);
    }
    return undefined;
  }

  #judge(draft: Draft, finish: Finish): Reply {
    const { client, route } = this.#exchange;
    const full =
      finish === "window" || (finish === "length" && fillsWindow(draft.usage?.tokens, this.#outgoing.contextWindow));
    if (full && !this.#keepsLimit) throw this.#retries.overflow(windowFull(route, draft.finish?.reason));
    return judge(draft, finish, {
      tools: this.#tools,
      isAnswer: client.isAnswer,
      nudged: this.#nudges > 0,
      continues: this.#passage.ending === "cut",
    });
  }

  #mayNudge({ kind }: Fault): boolean {
    return this.#nudges < this.#exchange.settings.recovery.nudges && !(kind === "length" && this.#keepsLimit);
  }

  #nudge(draft: Draft, reply: Reply, fault: Fault): void {
    const exchange = this.#exchange;
    const message = `Nudge ${++this.#nudges} of ${exchange.settings.recovery.nudges}: ${fault.detail}.`;
    if (lostCall(fault, exchange.route, draft.usage?.tokens.outputTokens))
      exchange.report({ type: "lost_call", cut: fault.kind === "length" });
    exchange.report({ type: "repair", kind: "nudge", message });
    this.#followUp(draft, echoOf(reply, fault), nudgeFor(fault, exchange));

    const cutInText = fault.kind === "length" && !draft.called && reply.raw.endsWith(reply.text);
    if (cutInText && (reply.text !== "" || this.#passage.ending === "cut")) this.#advance(draft, "cut");
    else this.#advance(draft, fault.kind === "no_tool_call" ? "promise" : undefined);
  }

  #followUp({ reasoningField }: Draft, written: string, note: string): void {
    this.#outgoing.append(followUp(written, note, reasoningField, this.#asked.messages));
  }

  #advance({ shown }: Draft, ending: Passage["ending"]): void {
    const before = this.#passage;
    this.#passage = { text: before.ending === "cut" ? before.text + shown.text : shown.text || before.text, ending };
  }

  #explain({ finish }: Draft, { raw }: Reply, { kind, detail }: Fault): Failure {
    const nudged = this.#nudges > 0 ? `, also after ${count(this.#nudges, "nudge")}` : "";
    const what = capitalised(detail) + nudged;
    const message = kind === "length" ? outputLimitMessage(what, this.#outgoing.outputLimit) : `${what}.`;
    return { reason: kind, message, finishReason: finish?.reason, reply: raw };
  }
}

import type * as acp from "@agentclientprotocol/sdk";
import type { ReplyStop, RunHost } from "../driver.ts";
import { Call } from "./call.ts";
import type { Listener } from "./connection.ts";
import { Sequence } from "./sequence.ts";

/** Translates what an agent does with one prompt. ACP marks no replies, so each is taken to end at its first call. */
export class PromptWatch implements Listener {
  /** For the model: why each refused call was not run. */
  readonly refusals: string[] = [];
  readonly #cwd: string;
  readonly #host: RunHost;
  readonly #aborted: AbortSignal;
  /** The latest of each id, since a model may use one again. */
  readonly #latest = new Map<string, Call>();
  readonly #calls: Call[] = [];
  readonly #reports = new Sequence();
  #reply: "none" | "open" | "made_calls" = "none";

  constructor(cwd: string, host: RunHost, aborted: AbortSignal) {
    this.#cwd = cwd;
    this.#host = host;
    this.#aborted = aborted;
  }

  update(update: acp.SessionUpdate): void {
    this.#host.report({ type: "alive" });
    switch (update.sessionUpdate) {
      case "agent_message_chunk":
        return this.#write("text", update);
      case "agent_thought_chunk":
        return this.#write("reasoning", update);
      case "tool_call":
        return this.#callOf(update.toolCallId, { mayBeNew: true }).update(update);
      case "tool_call_update":
        return this.#callOf(update.toolCallId, { mayBeNew: false }).update(update);
      case "plan":
        return this.#notePlan(update);
      default:
    }
  }

  async ask({ toolCall, options }: acp.RequestPermissionRequest): Promise<acp.RequestPermissionOutcome> {
    // "Always" would have the agent stop asking, so it is never chosen.
    const optionFor = (kind: acp.PermissionOptionKind): string | undefined =>
      options.find((option) => option.kind === kind)?.optionId;
    const call = this.#callOf(toolCall.toolCallId, { mayBeNew: true });
    const refusal = await call.ask(toolCall);
    if (this.#aborted.aborted) return { outcome: "cancelled" };
    if (refusal !== undefined) this.refusals.push(`[aos] On your call ${call.title}:\n${refusal}`);
    const optionId = optionFor(refusal === undefined ? "allow_once" : "reject_once");
    return optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId };
  }

  /** Waits until the worker has heard of every call. */
  async settle(): Promise<void> {
    for (const call of this.#calls) call.close();
    await this.#reports.done;
  }

  endReply(stop: acp.StopReason): void {
    if (this.#reply === "none" && stop === "end_turn") return;
    this.#close(stop === "max_tokens" ? "length" : "stop");
  }

  #write(type: "text" | "reasoning", { content, _meta }: acp.ContentChunk): void {
    // Qwen Code passes on a subagent's words with this mark.
    if (content.type !== "text" || !content.text || _meta?.parentToolCallId) return;
    this.#open();
    this.#host.report({ type, text: content.text });
  }

  #callOf(id: string, { mayBeNew }: { mayBeNew: boolean }): Call {
    const known = this.#latest.get(id);
    if (known && !(known.isOver && mayBeNew)) return known;
    if (this.#reply !== "made_calls") this.#close("tool_calls");
    this.#reply = "made_calls";
    const call = this.#add(id);
    this.#latest.set(id, call);
    return call;
  }

  /** In the form of a to-do tool's call, so that a list that is left open counts as it does on any agent. */
  #notePlan({ entries }: acp.Plan): void {
    const toolCallId = `plan-${this.#calls.length}`;
    const rawInput = { todos: entries.map(({ content, status }) => ({ content, status })) };
    this.#add(toolCallId).update({ toolCallId, name: "plan", kind: "think", status: "completed", rawInput });
  }

  #add(id: string): Call {
    const call = new Call(id, this.#cwd, this.#host, this.#reports);
    this.#calls.push(call);
    return call;
  }

  #open(): void {
    if (this.#reply !== "open") this.#host.report({ type: "reply.started" });
    this.#reply = "open";
  }

  #close(stop: ReplyStop): void {
    this.#open();
    this.#host.report({ type: "reply.ended", stop });
  }
}

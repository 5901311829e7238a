import type { ToolCallUpdate } from "@agentclientprotocol/sdk";
import type { ToolCall } from "@aos/protocol";
import type { RunHost } from "../driver.ts";
import { actionOf, resultOf, toolOf } from "./actions.ts";
import type { Sequence } from "./sequence.ts";

/** Some agents mark a call as in progress, and only then ask about it. */
const ASKS_WITHIN_MS = 500;

/** One tool call, from its first mention to its result. The agent may ask about it, or only tell of it. */
export class Call {
  readonly #cwd: string;
  readonly #host: RunHost;
  readonly #reports: Sequence;
  #known: ToolCallUpdate;
  #stage: "announced" | "unasked" | "asking" | "allowed" | "refused" | "over" = "announced";
  #timer: NodeJS.Timeout | undefined;

  constructor(toolCallId: string, cwd: string, host: RunHost, reports: Sequence) {
    this.#known = { toolCallId };
    this.#cwd = cwd;
    this.#host = host;
    this.#reports = reports;
  }

  get isOver(): boolean {
    return this.#stage === "over";
  }

  get title(): string {
    return JSON.stringify(this.#known.title ?? toolOf(this.#known));
  }

  update(update: ToolCallUpdate): void {
    if (this.isOver) return;
    const { status, kind } = this.#merge(update);
    if (status === "completed" || status === "failed") return this.#finish();
    // An edit is over in a moment, and only its result shows that it was not asked about.
    if (status === "in_progress" && kind !== "edit")
      this.#timer ??= setTimeout(() => this.#reportUnasked(), ASKS_WITHIN_MS);
  }

  /** Gives why it may not run. */
  async ask(update: ToolCallUpdate): Promise<string | undefined> {
    this.#merge(update);
    const { toolCallId } = this.#known;
    // A step that is already shown gives way to the one that the user is asked about.
    if (this.#stage === "unasked" || this.#stage === "allowed") {
      const result = { ok: true, output: "The agent asks before it goes on." };
      this.#reports.add(() => this.#host.afterTool(toolCallId, result));
    }
    this.#stage = "asking";
    const call = this.#describe("refuse");
    // The user may take long to answer, so this waits for the reports before it, but holds up none.
    await this.#reports.done;
    const verdict = await this.#host.beforeTool(call);
    if (!this.isOver) this.#stage = verdict.kind === "run" ? "allowed" : "refused";
    if (verdict.kind === "run") return undefined;
    return verdict.kind === "refused"
      ? verdict.reason
      : "It would have to be changed, which this agent does not allow.";
  }

  /** The prompt is over. The turn closes the steps that have no result. */
  close(): void {
    if (this.#known.status === "in_progress") this.#reportUnasked();
    clearTimeout(this.#timer);
  }

  #finish(): void {
    clearTimeout(this.#timer);
    const { callId, tool, input, action } = this.#describe("none");
    const result = resultOf(this.#known);
    const neverRan = this.#stage === "announced" && !result.ok && (action.kind === "edit" || action.kind === "other");
    if (neverRan) {
      this.#reports.add(() => this.#host.report({ type: "tool.rejected", callId, tool, input, output: result.output }));
    } else if (this.#stage !== "refused" && this.#stage !== "asking") {
      this.#reportUnasked();
      this.#reports.add(() => this.#host.afterTool(callId, result));
    }
    this.#stage = "over";
  }

  #reportUnasked(): void {
    if (this.#stage !== "announced") return;
    this.#stage = "unasked";
    const call = this.#describe("none");
    this.#reports.add(() => this.#host.beforeTool(call));
  }

  #describe(control: "refuse" | "none"): ToolCall {
    const known = this.#known;
    const action = actionOf(known, this.#cwd);
    return { callId: known.toolCallId, tool: toolOf(known), input: known.rawInput ?? {}, action, control };
  }

  /** An update holds only the fields that have changed. */
  #merge(update: ToolCallUpdate): ToolCallUpdate {
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined);
    const _meta = { ...this.#known._meta, ...update._meta };
    return (this.#known = { ...this.#known, ...Object.fromEntries(given), _meta });
  }
}

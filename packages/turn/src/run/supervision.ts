import {
  type AgentRun,
  type RunHost,
  stallMs,
  type ToolAction,
  type ToolCall,
  type ToolResult,
  type ToolVerdict,
  type Usage,
} from "@aos/protocol";
import type { Cause, Objection } from "../endings/cause.ts";
import type { Asked, TurnPorts, TurnSpec } from "../ports.ts";
import { refusalText } from "../tools/decision.ts";
import type { ToolSteps } from "../tools/tool-steps.ts";
import { HeldAnswer } from "./held-answer.ts";
import { judge, stalled } from "./judge.ts";
import { type RepairEvent, RepairOrder } from "./repair-order.ts";
import { activityOf, type RunEvent, reduce, type RunState, stallDeadline, startRun } from "./run-state.ts";

interface RunOptions {
  /** Unset for the run on the user's own prompt. */
  followUp?: { text: string; objection: Objection | undefined; onReply: string };
  isAnswer(reply: string): boolean;
  asked: Asked;
}

/** To the record of changes, a run that is watched whole is one call that may change anything. */
const WHOLE_RUN: ToolCall = { callId: "the whole run", tool: "", input: {}, action: { kind: "other" } };

/** Watches one run of the agent: all that the driver and the gateway report goes through the reducer here. */
export class Supervision implements RunHost {
  state: RunState;
  readonly #model: TurnSpec["model"];
  readonly #ports: TurnPorts;
  readonly #tools: ToolSteps;
  readonly #admission: { token: string; revoke(): void };
  readonly #repairs = new RepairOrder();
  readonly #followUp: string | undefined;
  readonly #answer: HeldAnswer;
  #run: AgentRun | undefined;
  #cancelWatchdog: (() => void) | undefined;
  #isOver = false;

  constructor({ model }: TurnSpec, ports: TurnPorts, tools: ToolSteps, options: RunOptions) {
    this.#model = model;
    this.#ports = ports;
    this.#tools = tools;
    this.#followUp = options.followUp?.text;
    this.#answer = new HeldAnswer(options.followUp?.onReply);
    this.state = startRun(model.direct, ports.clock.now());
    this.#admission = ports.agent.admit({
      assistant: ports.agent.assistantOf(options.followUp?.objection, options.asked),
      isAnswer: (reply) => options.isAnswer(reply),
      report: (report, name, contextWindow) => {
        if (report.type === "usage" && report.usage) this.#recordUsage(report.usage, name, contextWindow);
        this.report(report);
      },
    });
  }

  get gatewayToken(): string {
    return this.#admission.token;
  }

  /** The model's latest reply. */
  get reply(): string {
    return this.state.reply?.text ?? "";
  }

  /** Gives why the run did not finish, if it did not. */
  async watch(): Promise<Cause | undefined> {
    const { agent, halt, session } = this.#ports;
    const abort = (): void => this.#run?.abort();
    halt.signal.addEventListener("abort", abort);
    try {
      session.show("starting");
      this.#run = agent.start(this, this.#followUp);
      if (halt.isDecided) abort();
      this.#watchForStall();
      const end = await this.#run.finished;
      await this.#ports.changes.after(WHOLE_RUN.callId);
      return judge(this.state, end);
    } finally {
      this.#isOver = true;
      this.#showText(this.#answer.finish());
      this.#recordRepairs(this.#repairs.rest());
      this.#cancelWatchdog?.();
      halt.signal.removeEventListener("abort", abort);
      this.#admission.revoke();
    }
  }

  async steer(text: string): Promise<boolean> {
    return !this.#isOver && (await this.#run?.steer(text)) === true;
  }

  report(event: RunEvent): void {
    if (this.#isOver) return;
    const { clock, session } = this.#ports;
    const requestsBefore = this.state.requests;
    this.state = reduce(this.state, event, clock.now());
    if (this.state.requests > requestsBefore) this.#tools.requested();
    this.#record(event);
    this.#recordRepairs(this.#repairs.due(event));
    const activity = activityOf(this.state);
    if (activity) session.show(activity, event.type === "retrying" ? Date.now() + event.delayMs : undefined);
  }

  saveState(state: string): void {
    this.#ports.session.saveAgentState(state);
  }

  watchWorkspace(): Promise<void> {
    return this.#ports.changes.before(WHOLE_RUN);
  }

  previewMend(action: ToolAction): Promise<ToolAction> {
    return this.#ports.edits.preview(action);
  }

  async beforeTool(call: ToolCall): Promise<ToolVerdict> {
    if (this.#isOver) return { kind: "refused", reason: refusalText({ kind: "turn_over" }) };
    this.report({ type: "tool.started" });
    const decision = await this.#tools.before(call);
    if (decision.kind === "run" || decision.kind === "mended") return decision;
    this.report({ type: "tool.finished" });
    return { kind: "refused", reason: refusalText(decision) };
  }

  async reviewEdit(callId: string, diff: string): Promise<string | undefined> {
    return this.#ports.edits.review(callId, diff);
  }

  async afterTool(callId: string, result: ToolResult): Promise<string | undefined> {
    const replacement = await this.#tools.after(callId, result);
    this.report({ type: "tool.finished" });
    return replacement;
  }

  callTool(call: ToolCall): Promise<ToolResult> {
    return this.#ports.agent.callOwnTool(call);
  }

  #record(event: RunEvent): void {
    const { session, budget, halt } = this.#ports;
    switch (event.type) {
      case "text":
        return this.#showText(this.#answer.write(event.text));
      case "tool.started":
        return this.#showText(this.#answer.release());
      case "reasoning":
      case "notice":
        return session.append(event);
      case "lost_call":
        return this.#tools.lose(event.cut ? "cut" : "broken");
      case "waiting":
        // This ends the turn if its tokens are spent.
        return void budget.allowsMore();
      case "compaction.finished":
        if (event.error === undefined) session.append({ type: "compacted" });
        return;
      case "tool.rejected": {
        // The agent has already answered such a call, so a warning has to go as a message.
        const warning = this.#tools.rejected(event);
        if (warning && !halt.isDecided) void this.steer(refusalText(warning));
        return;
      }
      case "reply.ended":
        if (!this.#model.direct) return;
        session.countUsage(event.usage ?? null);
        if (event.usage) this.#recordUsage(event.usage, this.#model.name);
    }
  }

  #showText(text: string): void {
    if (text) this.#ports.session.append({ type: "text", text });
  }

  #recordRepairs(repairs: RepairEvent[]): void {
    for (const { after: _after, ...repair } of repairs) this.#ports.session.append(repair);
  }

  #recordUsage({ inputTokens, outputTokens }: Usage, model: string, contextWindow = this.#model.contextWindow): void {
    this.#ports.budget.spend({ inputTokens, outputTokens });
    this.#ports.session.append({ type: "usage", inputTokens, outputTokens, model, contextWindow });
  }

  // Looks again after `limit` at the latest, which is before any deadline that a later event can set.
  #watchForStall(): void {
    const { clock, halt } = this.#ports;
    const limit = stallMs(this.#ports.settings());
    const left = stallDeadline(this.state, limit) - clock.now();
    if (left <= 0) halt.decide(stalled(this.state, limit));
    else this.#cancelWatchdog = clock.after(Math.min(left, limit), () => this.#watchForStall());
  }
}

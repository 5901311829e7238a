import type { AgentRun, RunHost } from "@aos/drivers";
import { type AgentModel, modelName, stallMs, type ToolCall, type ToolResult, type Usage } from "@aos/protocol";
import { runWorkerTool } from "../tasks/tools.ts";
import { gatewayClient, keepBooks, newToken } from "./gateway-client.ts";
import { type Cause, judge, stalled } from "./judge.ts";
import { activityOf, type Happening, type Progress, reduce, stallDeadline, startProgress } from "./progress.ts";
import { type Repair, RepairOrder } from "./repair-order.ts";
import type { Turn } from "./turn.ts";

/** Watches one run of the agent: all that the driver and the gateway report goes through the reducer here. */
export class Supervision implements RunHost {
  readonly gatewayToken: string = newToken();
  progress: Progress;
  readonly #turn: Turn;
  readonly #model: AgentModel;
  readonly #repairs = new RepairOrder();
  #run: AgentRun | undefined;
  #watchdog: NodeJS.Timeout | undefined;
  #isOver = false;

  constructor(turn: Turn, model: AgentModel) {
    this.#turn = turn;
    this.#model = model;
    this.progress = startProgress(model.direct, performance.now());
  }

  /** Gives why the run did not finish, if it did not. */
  async watch(start: (host: RunHost) => AgentRun): Promise<Cause | undefined> {
    const { services, signal, message, account } = this.#turn;
    const client = gatewayClient(services, {
      supervised: true,
      env: message.env,
      account,
      signal,
      report: (report, model, contextWindow) => {
        if (report.type === "usage" && report.usage) this.#spent(report.usage, model, contextWindow);
        this.report(report);
      },
    });
    const revoke = services.gateway.grant(this.gatewayToken, client);
    const abort = (): void => this.#run?.abort();
    signal.addEventListener("abort", abort);
    try {
      this.#turn.show("starting");
      this.#run = start(this);
      if (signal.aborted) abort();
      this.#watchForStall();
      const end = await this.#run.finished;
      return judge(this.progress, end);
    } finally {
      this.#isOver = true;
      this.#recordRepairs(this.#repairs.rest());
      clearTimeout(this.#watchdog);
      signal.removeEventListener("abort", abort);
      revoke();
    }
  }

  async steer(text: string): Promise<boolean> {
    return !this.#isOver && (await this.#run?.steer(text)) === true;
  }

  report(happening: Happening): void {
    if (this.#isOver) return;
    this.progress = reduce(this.progress, happening, performance.now());
    this.#record(happening);
    this.#recordRepairs(this.#repairs.due(happening));
    const activity = activityOf(this.progress);
    if (activity) this.#turn.show(activity, happening.type === "retrying" ? Date.now() + happening.delayMs : undefined);
  }

  saveState(state: string): void {
    const { record, journal } = this.#turn.session;
    if (record.agentState === state) return;
    record.agentState = state;
    journal.saveRecord();
  }

  async beforeTool(call: ToolCall): Promise<string | undefined> {
    if (this.#isOver) return "The turn is over, so this call was not run.";
    this.report({ type: "tool.started" });
    const refusal = await this.#turn.tools.before(call, this.#turn.requests);
    if (refusal !== undefined) this.report({ type: "tool.finished" });
    return refusal;
  }

  reviewEdit(callId: string, diff: string): Promise<string | undefined> {
    return this.#turn.tools.guard.review(callId, diff);
  }

  async afterTool(callId: string, result: ToolResult): Promise<string | undefined> {
    const replacement = await this.#turn.tools.after(callId, result);
    this.report({ type: "tool.finished" });
    return replacement;
  }

  callTool(call: ToolCall): Promise<ToolResult> {
    return runWorkerTool(call, this.#turn);
  }

  #record(happening: Happening): void {
    const { session, services, tools, budget, account } = this.#turn;
    switch (happening.type) {
      case "text":
      case "reasoning":
      case "notice":
        return session.journal.append(happening);
      case "lost_call":
        return tools.lose(happening.cut ? "cut" : "broken");
      case "waiting":
        return void budget.allowsMore();
      case "compaction.finished":
        if (happening.error === undefined) session.journal.append({ type: "compacted" });
        return;
      case "tool.rejected": {
        const warning = tools.rejected(happening, this.#turn.requests);
        return void (warning && !this.#turn.signal.aborted && this.steer(warning));
      }
      case "reply.ended": {
        if (!this.#model.direct) return;
        const { usage = null } = happening;
        const model = modelName(this.#model);
        keepBooks(services, () => services.catalog.recordUsage({ ...account, model, usage }));
        if (usage) this.#spent(usage, model, this.#model.contextWindow);
      }
    }
  }

  #recordRepairs(repairs: Repair[]): void {
    for (const { after: _after, ...repair } of repairs) {
      this.#turn.message.terminal?.showRepair?.(repair.message);
      this.#turn.session.journal.append(repair);
    }
  }

  #spent({ inputTokens, outputTokens }: Usage, model: string, contextWindow = this.#model.contextWindow): void {
    this.#turn.budget.spend({ inputTokens, outputTokens });
    this.#turn.session.journal.append({ type: "usage", inputTokens, outputTokens, model, contextWindow });
  }

  // Looks again after `limit` at the latest, which is before any deadline that a later event can set.
  #watchForStall(): void {
    const limit = stallMs(this.#turn.services.settings.current);
    const left = stallDeadline(this.progress, limit) - performance.now();
    if (left <= 0) this.#turn.halt(stalled(this.progress, limit));
    else this.#watchdog = setTimeout(() => this.#watchForStall(), Math.min(left, limit));
  }
}

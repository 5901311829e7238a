import { type Activity, type Ending, messageOf, type Mode, modelName, Refusal } from "@aos/protocol";
import type { Steps, Verdict } from "@aos/protocol";
import { Budget, type Cause, composeEnding, Halt, STOPPED, Turn } from "@aos/turn";
import type { Question } from "../approvals/approvals.ts";
import { cloudQuestion } from "../approvals/cloud.ts";
import { Attempt } from "../attempts/attempt.ts";
import type { Briefing } from "../attempts/briefing.ts";
import { handOver } from "../attempts/hand-over.ts";
import { restoreAttempt } from "../attempts/restore.ts";
import { type Handover, type AttemptsResult, runAttempts } from "../attempts/run-attempts.ts";
import { storeStatistics } from "../gateway-client.ts";
import type { Services } from "../services.ts";
import { logEarlyEnd } from "../sessions/early-end-log.ts";
import { type Plan, planTurn } from "../sessions/plan.ts";
import type { ActiveTurn, LiveSession, Message } from "../sessions/session.ts";
import { permitInstructions } from "./linked-instructions.ts";
import { TaskSandbox } from "./task-sandbox.ts";
import type { Task } from "./task.ts";
import { wireTurn } from "./turn-ports.ts";
import { prepareWorktree } from "./worktree-setup.ts";

/** One message, from when it starts to its ending: it chooses the model, waits for a slot, and runs its attempts. */
export class RunningTask implements Task {
  readonly session: LiveSession;
  readonly message: Message;
  readonly services: Services;
  readonly budget: Budget;
  readonly sandbox: TaskSandbox;
  plan: Plan | undefined;
  briefing: Briefing | undefined;
  modeWithProjectCode: Mode | undefined;
  /** Ends the whole task, while an attempt's own halt may be followed by another attempt. */
  readonly #interruption = new Halt();
  #attempt = new Attempt();
  #activity: Activity | undefined;

  constructor(session: LiveSession, message: Message, services: Services) {
    this.session = session;
    this.message = message;
    this.services = services;
    this.sandbox = new TaskSandbox(this, services);
    this.budget = new Budget(session.record.limits, (cause) => this.halt(cause), message.parent?.turn.budget);
  }

  get signal(): AbortSignal {
    return this.#attempt.halt.signal;
  }

  get members(): ActiveTurn[] {
    return this.#attempt.members;
  }

  /** At a terminal the user is at the keyboard, and the agent's own rules decide what it asks. */
  get mode(): Mode {
    const { terminal, parent } = this.message;
    if (terminal) return "full";
    const chosen = parent?.turn.mode ?? this.session.record.mode;
    // A command could rewrite what the agent already runs unconfined, so a switch to auto waits for the next turn.
    if (chosen !== "auto" || !this.modeWithProjectCode) return chosen;
    return this.modeWithProjectCode === "ask" ? "ask" : "edits";
  }

  get isQueued(): boolean {
    return this.#activity === "queued";
  }

  get steps(): Steps {
    return this.#attempt.steps;
  }

  async run(): Promise<Ending> {
    const { attachedTo, parent, terminal } = this.message;
    const detach = (): void => this.halt(parent || terminal ? STOPPED : { kind: "died", who: "client" });
    attachedTo?.addEventListener("abort", detach);
    if (attachedTo?.aborted) detach();
    const result = await this.#begin().catch((error: unknown) => {
      if (!(error instanceof Refusal) && !this.signal.aborted) this.services.log.error({ err: error }, "a turn failed");
      return this.#endWith({ kind: "error", message: messageOf(error) });
    });
    attachedTo?.removeEventListener("abort", detach);
    this.budget.stopClock();
    return this.#conclude(result);
  }

  halt(cause: Cause): void {
    this.#interruption.decide(cause);
    this.#attempt.halt.decide(cause);
  }

  async steer(text: string): Promise<boolean> {
    return (await this.#attempt.turn?.steer(text)) ?? false;
  }

  recordVerdict(verdict: Verdict): void {
    const { turn } = this.#attempt;
    if (turn) turn.verdict = verdict;
  }

  async ask(question: Question, cancelled: AbortSignal = this.signal): Promise<boolean> {
    const { parent, approvals } = this.message;
    if (parent) return parent.turn.ask(question, cancelled);
    if (this.session.approvals.isAlwaysAllowed(question)) return !cancelled.aborted;
    if (approvals === "refuse") {
      this.halt({ kind: "nobody_to_ask", title: question.title, why: question.why, about: question.about ?? "call" });
      return false;
    }
    const before = this.#activity;
    this.show("approval");
    const allowed = await this.budget.offTheClock(this.session.approvals.ask(question, cancelled));
    if (!allowed && !cancelled.aborted) this.#attempt.wasDenied = true;
    if (this.session.approvals.waiting.length === 0) this.show(before === "approval" || !before ? "tool" : before);
    return allowed;
  }

  show(activity: Activity, until?: number): void {
    if (this.signal.aborted || (activity === this.#activity && until === undefined)) return;
    if (activity === "tool" && this.session.approvals.waiting.length > 0) return;
    const changesState = activity === "queued" || this.isQueued;
    this.#activity = activity;
    this.session.journal.append({ type: "activity", activity, until });
    if (changesState) this.services.sessions.changed(this.session);
  }

  /** An ending that was decided earlier stands. */
  #endWith(cause: Cause): AttemptsResult {
    this.halt(cause);
    return { cause: this.#attempt.halt.cause, warnings: [] };
  }

  async #begin(): Promise<AttemptsResult> {
    const { session, message, services } = this;
    const { record, journal } = session;
    const plan = message.plan ?? (await planTurn(services, record, message.env));
    const model = modelName(plan.model);
    this.plan = plan;
    const { prompt, expect, images } = message;
    journal.append({ type: "turn.started", prompt, expect, images, agent: record.agent, model, mode: this.mode });
    for (const text of plan.notices) journal.append({ type: "notice", text });
    if (plan.movesToCloud && !(await this.ask(cloudQuestion(model, "this conversation")))) {
      return this.#endWith({ kind: "cloud_declined", model });
    }
    record.model = model;
    return this.#workInSlot(plan);
  }

  /** Works once an agent may start. Stopping ends the wait for that at once, but work that has begun is waited for. */
  async #workInSlot(plan: Plan): Promise<AttemptsResult> {
    const { agentSlots, settings } = this.services;
    // Whoever works for another turn takes no slot. With all slots taken, that turn would wait for ever.
    if (this.message.parent || this.message.terminal) return this.#work(plan);
    agentSlots.concurrency = settings.current.tasks.maxAgents;
    if (agentSlots.pending >= agentSlots.concurrency) this.show("queued");
    let begun: Promise<AttemptsResult> | undefined;
    await agentSlots.add(() => (begun = this.#work(plan)), { signal: this.#interruption.signal }).catch(() => {});
    return begun ?? this.#endWith(STOPPED);
  }

  async #work(plan: Plan): Promise<AttemptsResult> {
    await prepareWorktree(this, plan.trusted);
    const { services, session, message } = this;
    // At a terminal, the conversation is the one on the user's screen, and cannot be swapped for another.
    return runAttempts(plan, message.terminal ? {} : session.record, {
      run: (next, handover) => this.#runAttempt(next, handover),
      planFor: (model) => planTurn(services, session.record, message.env, model),
      interruption: () => {
        // A budget that says no halts the task with its own cause.
        this.budget.allowsAttempt();
        return this.#interruption.cause;
      },
      restore: () => restoreAttempt(this, this.#attempt),
    });
  }

  async #runAttempt(plan: Plan, handover?: Handover): Promise<{ cause: Cause | undefined; wasDenied: boolean }> {
    if (handover) {
      this.#attempt = new Attempt(this.#attempt);
      if (this.#interruption.isDecided) this.#attempt.halt.decide(this.#interruption.cause);
      this.plan = plan;
      this.briefing = handOver(this, plan, handover);
    }
    const attempt = this.#attempt;
    await permitInstructions(this);
    const { spec, ports } = await wireTurn(this, plan, attempt.halt);
    attempt.turn = new Turn(spec, ports);
    attempt.halt.decide(await attempt.turn.run());
    return { cause: attempt.halt.cause, wasDenied: attempt.wasDenied };
  }

  async #conclude({ cause, warnings }: AttemptsResult): Promise<Ending> {
    const { session, services, message } = this;
    const { model } = session.record;
    await this.sandbox.close();
    const facts = await this.#attempt.close();
    const ending = composeEnding(cause, {
      ...facts,
      warnings: [...(facts?.warnings ?? []), ...warnings],
      model: this.plan && modelName(this.plan.model),
      attempts: this.#attempt.number,
      steps: this.steps,
      usage: this.budget.usage,
      queuedMessages: session.queueLength,
    });
    if (model)
      storeStatistics(services, () => services.catalog.recordTurn(model, ending.reason, session.record.sessionId));
    // Whoever works for another turn leaves the log's one line to that turn.
    if (cause && ending.outcome === "ended_early" && !message.parent)
      logEarlyEnd(services, session.record, cause, ending, message);
    return ending;
  }
}

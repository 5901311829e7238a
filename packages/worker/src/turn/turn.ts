import { setMaxListeners } from "node:events";
import type { TerminalTurn } from "@aos/drivers";
import type { UsageRecord } from "@aos/models";
import { type Activity, type Ending, type Environment, messageOf, modelName, Refusal } from "@aos/protocol";
import type { Mode, Steps, Verdict } from "@aos/protocol";
import type { Question } from "../approvals/approvals.ts";
import type { Services } from "../services.ts";
import type { LiveSession } from "../sessions/session.ts";
import { askToLeaveThisMachine } from "../tasks/cloud.ts";
import { Budget } from "./budget.ts";
import { composeEnding, logEarlyEnd } from "./ending.ts";
import { keepBooks } from "./gateway-client.ts";
import { type Cause, CLIENT_DIED, STOPPED } from "./judge.ts";
import { type Plan, planTurn } from "./plan.ts";
import type { Supervision } from "./supervision.ts";
import { ToolSteps } from "./tool-steps.ts";
import { workInSlot } from "./work.ts";

/** What starts a turn. */
export interface Message {
  prompt: string;
  /** The caller's, keys included. It is never stored. */
  env: Environment;
  approvals: "wait" | "refuse";
  plan?: Plan;
  /** Applies the choices that came with it. They wait in the queue with it, and leave the running turn alone. */
  prepare?(): void;
  /** The turn stops when this aborts. */
  attachedTo?: AbortSignal;
  /** For a member or an analyst, the turn that it works for, and for a member the call that started it. */
  parent?: { turn: Turn; callId?: string };
  /** For a turn that the user began in the agent's own interface. */
  terminal?: TerminalTurn;
}

const MIN_ECHOED_PROMPT_LENGTH = 16;

/** One message, from when it starts to its ending. */
export class Turn {
  readonly session: LiveSession;
  readonly message: Message;
  readonly services: Services;
  readonly budget: Budget;
  readonly tools: ToolSteps;
  /** The turns of the members that it has called. */
  readonly members: Turn[] = [];
  readonly runs: Supervision[] = [];
  plan: Plan | undefined;
  verdict: Verdict | undefined;
  /** The worker's own tools that it has. */
  toolNames: string[] = [];
  readonly #halted = new AbortController();
  #cause: Cause | undefined;
  #activity: Activity | undefined;

  constructor(session: LiveSession, message: Message, services: Services) {
    this.session = session;
    this.message = message;
    this.services = services;
    this.budget = new Budget(session.record.limits, (failure) => this.halt(failure), message.parent?.turn.budget);
    this.tools = new ToolSteps(this);
    setMaxListeners(0, this.signal);
  }

  /** Aborts as soon as the turn's ending is decided. */
  get signal(): AbortSignal {
    return this.#halted.signal;
  }

  /** At a terminal the user is at the keyboard, and the agent's own rules decide what it asks. */
  get mode(): Mode {
    const { terminal, parent } = this.message;
    return terminal ? "full" : (parent?.turn.mode ?? this.session.record.mode);
  }

  get isQueued(): boolean {
    return this.#activity === "queued";
  }

  /** The model's latest reply. */
  get text(): string {
    return this.runs.at(-1)?.progress.reply?.text ?? "";
  }

  get requests(): number {
    return this.runs.reduce((sum, { progress }) => sum + progress.requests, 0);
  }

  get steps(): Steps {
    const all = [this.tools.steps, ...this.members.map(({ steps }) => steps)];
    const files = (list: "filesEdited" | "editsFailed"): string[] => [...new Set(all.flatMap((steps) => steps[list]))];
    const toolCalls = all.reduce((sum, steps) => sum + steps.toolCalls, 0);
    return { toolCalls, filesEdited: files("filesEdited"), editsFailed: files("editsFailed") };
  }

  get account(): Pick<UsageRecord, "sessionId" | "turn" | "role"> {
    const { sessionId, turns } = (this.message.parent?.turn ?? this).session.record;
    return { sessionId, turn: turns, role: this.session.record.role };
  }

  /** Never rejects. */
  async run(): Promise<Ending> {
    const { attachedTo, parent, terminal } = this.message;
    const detach = (): void => this.halt(parent || terminal ? STOPPED : CLIENT_DIED);
    attachedTo?.addEventListener("abort", detach);
    if (attachedTo?.aborted) detach();
    try {
      this.halt(await this.#begin());
    } catch (error) {
      if (!(error instanceof Refusal) && !this.signal.aborted) this.services.log.error({ err: error }, "a turn failed");
      this.halt({ reason: "error", message: messageOf(error) });
    }
    attachedTo?.removeEventListener("abort", detach);
    this.budget.stopClock();
    return this.#conclude();
  }

  /** Decides the ending, with no cause for Done. The first decision stands. */
  halt(cause: Cause | undefined): void {
    if (this.signal.aborted) return;
    this.#cause = cause;
    this.#halted.abort();
  }

  stop(message?: string): void {
    this.halt(message ? { reason: "stopped", message } : STOPPED);
  }

  async steer(text: string): Promise<boolean> {
    const reached = !this.signal.aborted && (await this.runs.at(-1)?.steer(text)) === true;
    if (reached) this.session.journal.append({ type: "message", from: "user", text });
    return reached;
  }

  /** Asks the user. A member's or an analyst's question goes through the turn that it works for. */
  async ask(question: Question, cancelled: AbortSignal = this.signal, wayOut = "in a wider --mode"): Promise<boolean> {
    const { parent, approvals } = this.message;
    if (parent) return parent.turn.ask(question, cancelled, wayOut);
    if (this.session.approvals.isAlwaysAllowed(question)) return !cancelled.aborted;
    if (approvals === "refuse") {
      const remedy = `Run it at a terminal, as a task (\`aos spawn\`, then \`aos approve\`), or ${wayOut}.`;
      this.halt({
        reason: "approval_needed",
        message: `"${question.title}" was not run, as nobody could be asked. ${question.why} ${remedy}`,
      });
      return false;
    }
    const before = this.#activity;
    this.show("approval");
    const allowed = await this.session.approvals.ask(question, cancelled);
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

  /** For a repair that the worker makes itself. */
  repaired(kind: string, message: string): void {
    const { record, journal } = this.session;
    journal.append({ type: "repair", kind, message });
    this.message.terminal?.showRepair?.(message);
    keepBooks(this.services, () => this.services.catalog.recordRepair(record.model ?? "", kind));
  }

  async #begin(): Promise<Cause | undefined> {
    const { session, message, services } = this;
    const { record, journal } = session;
    const plan = message.plan ?? (await planTurn(services, record, message.env));
    const model = modelName(plan.model);
    this.plan = plan;
    journal.append({ type: "turn.started", prompt: message.prompt, agent: record.agent, model, mode: this.mode });
    for (const text of plan.notices) journal.append({ type: "notice", text });
    if (plan.movesToCloud && !(await askToLeaveThisMachine(this, model, "this conversation"))) {
      return { reason: "stopped", message: `Nothing was sent to ${model}. Choose a model with --model.` };
    }
    record.model = model;
    return workInSlot(this, plan);
  }

  async #conclude(): Promise<Ending> {
    const { session, services, message } = this;
    await Promise.all(this.members.map((member) => member.session.stop()));
    const cause = this.#cause;
    const unfinished = this.tools.closeOpen();
    const ending = composeEnding(cause, {
      text: this.text,
      finishReason: this.runs.at(-1)?.progress.finishReason,
      steps: this.steps,
      usage: this.budget.usage,
      verdict: this.verdict,
      unfinished,
      queuedMessages: session.queueLength,
    });
    const { model } = session.record;
    if (model) keepBooks(services, () => services.catalog.recordTurn(model, ending.reason));
    if (cause && cause.reason !== "stopped") {
      const reply = cause.reply ?? this.text;
      const unechoed =
        message.prompt.length < MIN_ECHOED_PROMPT_LENGTH ? reply : reply.replaceAll(message.prompt.trim(), "[prompt]");
      logEarlyEnd(services, session.record, ending, unechoed, message.env);
    }
    return ending;
  }
}

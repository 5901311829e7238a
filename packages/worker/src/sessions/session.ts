import type { TerminalTurn } from "@aos/drivers";
import {
  type Caller,
  dropsQueue,
  type Ending,
  type Environment,
  type Expectation,
  messageOf,
  type Mode,
  Refusal,
} from "@aos/protocol";
import type { ImageRef, McpServers, Output, Session, SessionEvent, SessionState, Steps } from "@aos/protocol";
import { type Budget, type Cause, STOPPED } from "@aos/turn";
import { Approvals, type Question } from "../approvals/approvals.ts";
import type { Resources } from "../resources.ts";
import { databaseRefusal } from "../store/database.ts";
import type { SessionRecord } from "../store/store.ts";
import { Journal } from "./journal.ts";
import { notifyUser } from "./notify.ts";
import type { Plan } from "./plan.ts";
import { stillUnfinished } from "./unfinished-work.ts";
import { UnsentMessages, withUnsentPrompt } from "./unsent.ts";

/** What starts a turn. */
export interface Message {
  prompt: string;
  images?: ImageRef[];
  /** The sender's own, as an editor has them. */
  mcpServers?: McpServers;
  expect?: Expectation;
  /** The caller's, keys included. It is never stored. */
  env: Environment;
  outputs?: Caller["outputs"];
  approvals: "wait" | "refuse";
  plan?: Plan;
  /** Applies the choices that came with it. They wait in the queue with it, and leave the running turn alone. */
  prepare?(): void;
  /** The turn stops when this aborts, and a message that is still queued gets none. */
  attachedTo?: AbortSignal;
  /** For a member or an analyst, the turn that it works for, and for a member the call that started it. */
  parent?: { turn: ActiveTurn; callId?: string };
  /** For a turn that the user began in the agent's own interface. */
  terminal?: TerminalTurn;
}

/** The work on a session's current message. */
export interface ActiveTurn {
  readonly session: LiveSession;
  readonly message: Message;
  readonly budget: Budget;
  readonly mode: Mode;
  readonly isQueued: boolean;
  readonly steps: Steps;
  /** Aborts as soon as the ending of the latest attempt is decided. */
  readonly signal: AbortSignal;
  /** Never rejects. */
  run(): Promise<Ending>;
  /** Decides the ending. The first decision stands. */
  halt(cause: Cause): void;
  steer(text: string): Promise<boolean>;
  /** Asks the user. A member's or an analyst's question goes through the turn that it works for. */
  ask(question: Question, cancelled?: AbortSignal): Promise<boolean>;
}

export interface SessionOwner {
  changed(session: LiveSession): void;
  createTurn(session: LiveSession, message: Message): ActiveTurn;
}

const TITLE_LENGTH = 80;

export function titleOf(prompt: string): string {
  return prompt.trim().slice(0, TITLE_LENGTH).replaceAll(/\s+/g, " ");
}

/** One conversation: its history, its running turn, and the messages that wait for that to end. */
export class LiveSession {
  readonly record: SessionRecord;
  readonly journal: Journal;
  readonly approvals: Approvals;
  turn: ActiveTurn | undefined;
  /** Whether the agent's own interface has this conversation open. */
  inTerminal = false;
  /** Why it takes no message just now, to follow "Session ID". */
  closedBecause: string | undefined;
  /** The analyst that is judging its latest turn, which had already ended. */
  lateReviewer: LiveSession | undefined;
  readonly #resources: Resources;
  readonly #owner: SessionOwner;
  /** That of whoever sent the latest message. */
  #env: Environment | undefined;
  #unsent = new UnsentMessages();
  #queue: { message: Message; ended: (ending: Ending) => void }[] = [];

  constructor(record: SessionRecord, resources: Resources, owner: SessionOwner) {
    this.record = record;
    this.#resources = resources;
    this.#owner = owner;
    this.journal = new Journal(record, resources.store, resources.secrets, {
      appended: (event) => {
        this.#unsent.see(event);
        this.#mirror(event);
        this.#notify(event);
      },
      recordChanged: () => owner.changed(this),
      saveFailed: (error) =>
        this.turn?.halt({ kind: "error", message: databaseRefusal(resources.home.database, error).message }),
    });
    this.approvals = new Approvals(record, this.journal);
  }

  get state(): SessionState {
    if (this.lateReviewer) return "working";
    if (!this.turn) return this.record.ending?.outcome ?? "idle";
    if (this.approvals.waiting.length > 0) return "needs_approval";
    return this.turn.isQueued ? "queued" : "working";
  }

  get queueLength(): number {
    return this.#queue.length;
  }

  /** The `seq` after which a new message's sender reads. An approval that holds up the turn must come after it. */
  get senderSeq(): number {
    const [oldest] = this.turn ? this.approvals.waiting : [];
    for (const event of oldest ? this.journal.all(this.record.turnSeq) : []) {
      if (event.type === "approval.requested" && event.approvalId === oldest?.approvalId) return event.seq - 1;
    }
    return this.journal.lastSeq;
  }

  describe(): Session {
    const {
      cwd: _,
      agentState: _s,
      pastAgentStates: _p,
      turns: _t,
      untold: _o,
      underWay: _u,
      unfinished: _w,
      allowed: _a,
      checkIsUntrusted: _c,
      seenVersions: _v,
      isInteractive: _i,
      needsSetup: _n,
      ...shown
    } = this.record;
    return {
      ...shown,
      pinnedModel: this.#resources.catalog.pinOf(shown.sessionId),
      mode: this.turn?.mode ?? shown.mode,
      state: this.state,
      approvals: this.#resources.secrets.maskAll(this.approvals.waiting),
      lastSeq: this.journal.lastSeq,
    };
  }

  /** `why` follows "Session ID". */
  refuse(why: string): never {
    throw new Refusal(`Session ${this.record.sessionId} ${why}.`, "conflict");
  }

  refuseIfClosed(): void {
    if (this.closedBecause) this.refuse(this.closedBecause);
  }

  /** Refuses if it is closed already, so that an undo and a deletion never overlap. */
  closeToMessages(why: string): Disposable {
    this.refuseIfClosed();
    this.closedBecause = why;
    return { [Symbol.dispose]: () => (this.closedBecause = undefined) };
  }

  /** Starts a turn, or queues the message behind the running one. */
  send(message: Message): { sent: Output<"sessions.send">; ending: Promise<Ending> } {
    const { sessionId } = this.record;
    const { promise: ending, resolve: ended } = Promise.withResolvers<Ending>();
    const sent = { sessionId, after: this.senderSeq, turn: this.turn ? 1 + this.#queue.length : 0 };
    if (this.turn) {
      // Its model is chosen when its turn comes, as the catalog stands then.
      this.#queue.push({ message: { ...message, plan: undefined }, ended });
      const { prompt: text, expect, images } = message;
      this.journal.append({ type: "message.queued", text, expect, images });
    } else {
      this.#begin(message, ended);
    }
    return { sent, ending };
  }

  async stop(cause: Cause = STOPPED): Promise<void> {
    if (this.lateReviewer) await this.lateReviewer.stop(cause);
    const { turn } = this;
    const hasQueue = this.#queue.length > 0;
    turn?.halt(cause);
    await this.journal.changes.until(() => this.turn !== turn || !turn, 30_000);
    // A turn that was already ending for another reason keeps that reason, and so has started the next message.
    if (hasQueue && this.turn !== turn) await this.stop(cause);
  }

  /** Records how the running turn ended, and begins the next. */
  end(ending: Ending, unsent: UnsentMessages = this.#unsent): void {
    const masked = this.#resources.secrets.maskAll(ending);
    // Only while the turn stands is a member's last text passed on to its leader.
    this.journal.flush();
    if (!dropsQueue(ending)) this.#withdrawAbandoned(masked);
    for (const event of unsent.at(ending)) this.journal.append(event);
    this.#unsent = new UnsentMessages();
    this.turn = undefined;
    this.lateReviewer = undefined;
    Object.assign(this.record, { ending: masked, underWay: null, unfinished: stillUnfinished(this.record, masked) });
    const [next, ...later] = dropsQueue(ending) ? [] : this.#queue;
    if (!next) for (const { ended } of this.#queue) ended(masked);
    this.#queue = later;
    this.journal.append({ type: "turn.ended", ...masked });
    if (next) this.#begin(next.message, next.ended);
  }

  /** A message keeps its place until it is next, since those behind it find their turns by counting. */
  #withdrawAbandoned(ending: Ending): void {
    for (const { message, ended } of this.#queue) {
      if (!message.attachedTo?.aborted || message.parent) return;
      this.#queue = this.#queue.slice(1);
      this.journal.append({ type: "message.withdrawn", text: message.prompt });
      ended(ending);
    }
  }

  #begin(sent: Message, ended: (ending: Ending) => void): void {
    const { record } = this;
    // In its own interface, the agent has taken the user's words already.
    const message = sent.terminal ? sent : withUnsentPrompt(sent, this.journal.all(record.turnSeq));
    this.#unsent = new UnsentMessages(message);
    this.#env = message.env;
    const failure = prepare(message);
    const turn = this.#owner.createTurn(this, message);
    if (failure) turn.halt({ kind: "error", message: failure });
    this.turn = turn;
    this.lateReviewer = undefined;
    record.title ||= titleOf(this.#resources.secrets.mask(message.prompt));
    Object.assign(record, {
      turns: record.turns + 1,
      turnSeq: this.journal.lastSeq,
      ending: null,
      underWay: turn.steps,
    });
    this.journal.saveRecord();
    void turn.run().then((ending) => {
      this.end(ending);
      ended(ending);
    });
  }

  /** A member's or an analyst's news is that of the task that it works for, and a user at the keyboard needs none. */
  #notify(event: SessionEvent): void {
    if (event.type !== "turn.ended" && event.type !== "approval.requested") return;
    if (!this.record.parentId && !this.inTerminal)
      notifyUser(this.#resources, this.record, event, this.#env ?? process.env);
  }

  /** A member's work is part of its leader's history. */
  #mirror(event: SessionEvent): void {
    const { turn, callId } = this.turn?.message.parent ?? {};
    if (callId && event.type !== "activity") turn?.session.journal.append(event, callId);
  }
}

/** Gives why it failed. Nobody waits for a queued message's start, so its turn has to tell. */
function prepare(message: Message): string | undefined {
  try {
    message.prepare?.();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

import { randomBytes } from "node:crypto";
import { ambiguousId, ChangeSignal, noSuchSession } from "@aos/protocol";
import type { Resources } from "../resources.ts";
import type { SessionRecord } from "../store/store.ts";
import { LiveSession, type SessionOwner } from "./session.ts";

export type NewSession = Pick<SessionRecord, "project" | "agent" | "role" | "mode"> & Partial<SessionRecord>;

export function newSessionId(): string {
  return randomBytes(6).toString("hex");
}

/** Finds sessions. Each has one object while anything uses it, and takes no memory otherwise. */
export class Sessions implements SessionOwner {
  readonly changes: ChangeSignal = new ChangeSignal();
  /** Differs after any change, also one by another worker. */
  version: number = Date.now();
  readonly createTurn: SessionOwner["createTurn"];
  readonly #resources: Resources;
  readonly #loaded = new Map<string, WeakRef<LiveSession>>();
  /** Those with a turn, with a question for the user, or with something that the disk has not taken yet. */
  readonly #held = new Set<LiveSession>();
  readonly #forget = new FinalizationRegistry<string>((id) => this.#loaded.get(id)?.deref() ?? this.#loaded.delete(id));

  constructor(resources: Resources, createTurn: SessionOwner["createTurn"]) {
    this.#resources = resources;
    this.createTurn = createTurn;
  }

  get running(): LiveSession[] {
    return [...this.#held].filter(({ turn }) => turn);
  }

  /** Those that are at work, or wait for the user. */
  get active(): LiveSession[] {
    return [...this.#held].filter(isActive);
  }

  create(fields: NewSession): LiveSession {
    const record: SessionRecord = {
      sessionId: newSessionId(),
      title: "",
      cwd: fields.project,
      worktree: null,
      terminal: false,
      model: null,
      check: null,
      checkIsUntrusted: false,
      isInteractive: false,
      limits: {},
      modelTools: false,
      parentId: null,
      analystId: null,
      allowed: [],
      ending: null,
      underWay: null,
      turns: 0,
      turnSeq: 0,
      createdAt: Date.now(),
      updatedAt: Date.now(),
      ...fields,
    };
    this.#resources.store.save(record, []);
    const session = this.load(record);
    this.changed(session);
    return session;
  }

  /** By its id, or a start of it that no other has. */
  get(id: string): LiveSession {
    const start = id.trim().toLowerCase();
    const loaded = this.#loaded.get(start)?.deref();
    if (loaded) return loaded;
    const [record, another] = start ? this.#resources.store.sessionsStartingWith(start) : [];
    if (!record) throw noSuchSession(id);
    if (another) throw ambiguousId(id);
    return this.load(record);
  }

  find(id: string | null | undefined): LiveSession | undefined {
    const [record] = id ? this.#resources.store.sessionsStartingWith(id) : [];
    return record && this.load(record);
  }

  load(record: SessionRecord): LiveSession {
    const loaded = this.#loaded.get(record.sessionId)?.deref();
    if (loaded) return loaded;
    const session = new LiveSession(record, this.#resources, this);
    this.#loaded.set(record.sessionId, new WeakRef(session));
    this.#forget.register(session, record.sessionId);
    return session;
  }

  remove(session: LiveSession): void {
    const { sessionId } = session.record;
    this.#resources.store.remove(sessionId);
    this.#resources.catalog.forgetSession(sessionId, session.record.title);
    this.#loaded.delete(sessionId);
    this.changed(session);
  }

  changed(session: LiveSession): void {
    if (isActive(session) || !session.journal.isSaved) this.#held.add(session);
    else this.#held.delete(session);
    this.announce();
  }

  /** Wakes whoever waits for the list to change. */
  announce(): void {
    this.version++;
    this.changes.announce();
  }

  /** Tries again what a full or locked disk refused. */
  saveUnsaved(): void {
    for (const session of this.#held) if (!session.journal.isSaved) session.journal.retrySave();
  }
}

function isActive({ turn, approvals }: LiveSession): boolean {
  return turn !== undefined || approvals.waiting.length > 0;
}

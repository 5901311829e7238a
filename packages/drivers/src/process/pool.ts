/** A process that a pool can hold. */
export interface Pooled {
  readonly exited: Promise<unknown>;
  end(this: void): Promise<unknown>;
}

/** Each of them holds hundreds of megabytes. */
const MOST_IDLE = 2;
/** For a process that does one run at a time. Each conversation leaves a little behind in its memory. */
export const MOST_RUNS = 40;

/** A driver's processes. It keeps the last few that were used warm for a while, and ends them all on closing. */
export class ProcessPool<Member extends Pooled> {
  readonly #idleMs: () => number;
  readonly #members = new Set<Member>();
  readonly #idle = new Map<Member, NodeJS.Timeout[]>();
  #isClosed = false;

  constructor(idleMs: () => number) {
    this.#idleMs = idleMs;
  }

  get members(): Member[] {
    return [...this.#members];
  }

  /** The one that has waited longest comes first. */
  get idle(): Member[] {
    return [...this.#idle.keys()];
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** The new member counts as busy. */
  start(create: () => Member): Member {
    if (this.#isClosed) throw new Error("The worker is stopping.");
    const member = create();
    this.#members.add(member);
    void member.exited.then(() => {
      this.#members.delete(member);
      this.take(member);
    });
    return member;
  }

  /** Marks a member as busy. */
  take(member: Member): void {
    for (const timer of this.#idle.get(member) ?? []) clearTimeout(timer);
    this.#idle.delete(member);
  }

  /** Marks a member as idle. */
  release(member: Member): void {
    this.take(member);
    if (!this.#members.has(member)) return;
    this.#idle.set(member, [setTimeout(() => this.end(member), this.#idleMs()).unref()]);
    for (const surplus of this.idle.slice(0, -MOST_IDLE)) this.end(surplus);
  }

  /** Calls `act` after a while, unless the idle member is taken or ended first. */
  whileIdle(member: Member, afterMs: number, act: () => void): void {
    this.#idle.get(member)?.push(setTimeout(act, afterMs).unref());
  }

  end(member: Member): void {
    this.take(member);
    void member.end();
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.members.map((member) => member.end()));
  }
}

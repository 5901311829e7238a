import { dropsQueue, type EventOf, type SessionEvent } from "@aos/protocol/browser";
import type { Item } from "./item.ts";
import { NOT_SENT, promptOf, Thread } from "./thread.ts";

/** What the chat shows of a session at one moment. */
export interface Snapshot {
  items: Item[];
  /** Messages that wait for the running turn to end. */
  queued: EventOf<"message.queued">[];
  activity?: EventOf<"activity">;
  /** Of the latest request, unless a compaction followed it. */
  usage?: EventOf<"usage">;
  lastSeq: number;
}

/** Folds a session's events, in pages of any size. */
export class Timeline {
  readonly #thread = new Thread();
  readonly #now: Omit<Snapshot, "items"> = { queued: [], lastSeq: 0 };

  add(events: SessionEvent[]): Snapshot {
    for (const event of events) {
      const hadBegun = this.#thread.isInTurn;
      this.#thread.add(event);
      this.#now.lastSeq = event.seq;
      if (!event.parentCallId) this.#track(event, hadBegun);
    }
    return { ...this.#now, items: [...this.#thread.items] };
  }

  #track(event: SessionEvent, hadBegun: boolean): void {
    const now = this.#now;
    if (event.type === "activity") now.activity = event;
    if (event.type === "usage") now.usage = event;
    if (event.type === "compacted") now.usage = undefined;
    if (event.type === "message.queued") now.queued = [...now.queued, event];
    if (event.type === "message.withdrawn") this.#dropQueued(1);
    if (event.type === "turn.started") now.queued = now.queued.slice(1);
    if (event.type === "turn.ended") {
      now.activity = undefined;
      // A turn that ends before it began was that of the first queued message.
      this.#dropQueued(dropsQueue(event) ? Infinity : hadBegun ? 0 : 1);
    }
  }

  /** They stay in the chat, so that what the user typed is not lost. */
  #dropQueued(count: number): void {
    const { queued } = this.#now;
    for (const message of queued.slice(0, count)) this.#thread.items.push(promptOf(message, NOT_SENT));
    this.#now.queued = queued.slice(count);
  }
}

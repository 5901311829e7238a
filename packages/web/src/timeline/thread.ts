import { describeAttempt, restorationLabel, type EventOf, type SessionEvent } from "@aos/protocol/browser";
import type { Item, ItemOf } from "./item.ts";

/** Folds one agent's events into items. Each member that it delegates to has a thread of its own. */
export class Thread {
  readonly items: Item[] = [];
  #turn: EventOf<"turn.started"> | undefined;
  // These four hold only for the running turn, because call ids may repeat in the next.
  readonly #stepAt = new Map<string, number>();
  readonly #approvalAt = new Map<string, number>();
  readonly #members = new Map<string, Thread>();
  #earlyRepairs: EventOf<"repair">[] = [];

  get isInTurn(): boolean {
    return this.#turn !== undefined;
  }

  add(event: SessionEvent): void {
    if (event.parentCallId) this.#addDelegated(event.parentCallId, event);
    else this.#addOwn(event);
  }

  #addDelegated(callId: string, event: SessionEvent): void {
    const member = this.#members.get(callId) ?? new Thread();
    this.#members.set(callId, member);
    member.#addOwn(event);
    this.#change<"step">(this.#stepAt.get(callId), ({ delegated }) => ({
      delegated: { model: member.#turn?.model ?? delegated?.model, items: member.items },
    }));
  }

  #addOwn(event: SessionEvent): unknown {
    const { items } = this;
    const key = event.seq;
    switch (event.type) {
      case "turn.started":
        this.#turn = event;
        return items.push(promptOf({ ...event, text: event.prompt }));
      case "attempt.started":
        this.#closeOpen();
        return this.#remark(key, "notice", describeAttempt(event));
      case "message":
        return items.push({ ...promptOf(event, NOTES[event.from]), from: event.from });
      case "message.unsent":
        return this.#markUnsent(event);
      case "text":
      case "reasoning":
        return this.#write(event);
      case "repair":
        return event.callId ? this.#earlyRepairs.push(event) : this.#remark(key, "repair", event.message);
      case "tool.started":
        return this.#startStep(event);
      case "tool.finished":
        return this.#change<"step">(this.#stepAt.get(event.callId), () => ({ result: event }));
      case "approval.requested":
        this.#markWaiting(event.callId, true);
        return this.#approvalAt.set(event.approvalId, items.push({ key, kind: "approval", request: event }) - 1);
      case "approval.answered":
        return this.#change<"approval">(this.#approvalAt.get(event.approvalId), ({ request }) => {
          this.#markWaiting(request.callId, false);
          return { answer: event.answer, reason: event.reason };
        });
      case "check":
        return items.push({ key, kind: "check", check: event });
      case "verdict":
        return items.push({ key, kind: "verdict", verdict: event });
      case "notice":
        return this.#remark(key, "notice", event.text);
      case "restored":
        return this.#remark(key, "info", [restorationLabel(event), ...event.warnings].join(" "));
      case "compacted":
        return this.#remark(key, "info", "The conversation was compacted to fit the window.");
      case "turn.ended":
      case "member.ended":
        this.#closeOpen();
        items.push({ key, kind: "ending", ending: event, turn: this.#turn });
        return (this.#turn = undefined);
      default:
        return undefined;
    }
  }

  #write({ type: kind, text, seq: key }: EventOf<"text" | "reasoning">): void {
    const last = this.items.at(-1);
    if (last?.kind === kind) this.items[this.items.length - 1] = { ...last, text: last.text + text };
    else this.items.push({ key, kind, text });
  }

  #startStep(call: EventOf<"tool.started">): void {
    const repairs = this.#earlyRepairs.filter(({ callId }) => callId === call.callId).map(({ message }) => message);
    this.#earlyRepairs = this.#earlyRepairs.filter(({ callId }) => callId !== call.callId);
    this.#stepAt.set(call.callId, this.items.push({ key: call.seq, kind: "step", call, repairs }) - 1);
  }

  /** A turn that could not begin shows no prompt. That was a queued message, which the timeline marks. */
  #markUnsent({ text, steered }: EventOf<"message.unsent">): void {
    const turnKey = this.#turn?.seq;
    if (turnKey === undefined) return;
    const at = this.items.findLastIndex((item) =>
      steered ? item.kind === "prompt" && item.note === NOTES.user && item.text === text : item.key === turnKey,
    );
    if (at >= 0) this.#change<"prompt">(at, () => ({ note: NOT_SENT }));
  }

  #markWaiting(callId: string | undefined, isWaiting: boolean): void {
    if (callId) this.#change<"step">(this.#stepAt.get(callId), () => ({ isWaiting }));
  }

  /** A worker that died wrote no results, and nothing may seem to run or to wait after its turn has ended. */
  #closeOpen(): void {
    for (const member of this.#members.values()) member.#closeOpen();
    for (const at of this.#stepAt.values()) this.#change<"step">(at, ({ result = "cut_short" }) => ({ result }));
    for (const at of this.#approvalAt.values()) {
      this.#change<"approval">(at, ({ answer = "cancelled" }) => ({ answer }));
    }
    for (const { seq, message } of this.#earlyRepairs.splice(0)) this.#remark(seq, "repair", message);
    for (const open of [this.#stepAt, this.#approvalAt, this.#members]) open.clear();
  }

  #remark(key: number, tone: ItemOf<"remark">["tone"], text: string): void {
    this.items.push({ key, kind: "remark", tone, text });
  }

  #change<Kind extends Item["kind"]>(at: number | undefined, to: (item: ItemOf<Kind>) => Partial<ItemOf<Kind>>): void {
    if (at === undefined) return;
    const item = this.items[at] as ItemOf<Kind>;
    this.items[at] = { ...item, ...to(item) };
  }
}

type Message = Pick<EventOf<"message.queued">, "seq" | "sessionId" | "text" | "images">;

export function promptOf({ seq: key, sessionId, text, images }: Message, note?: string): ItemOf<"prompt"> {
  return { key, kind: "prompt", sessionId, from: "user", text, images, note };
}

export const NOT_SENT = "Not sent";
const NOTES = { user: "Sent while it worked", aos: "From aos" };

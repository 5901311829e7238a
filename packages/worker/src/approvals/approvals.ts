import { randomBytes } from "node:crypto";
import { type Answer, type Approval, Refusal } from "@aos/protocol";
import type { Journal } from "../sessions/journal.ts";
import type { SessionRecord } from "../store/store.ts";

export interface Question extends Omit<Approval, "approvalId"> {
  /** Set where no mode would allow it. */
  about?: "cloud";
}

/** The questions that a session has put to its user. */
export class Approvals {
  readonly #record: SessionRecord;
  readonly #journal: Journal;
  readonly #pending = new Map<string, { approval: Approval; settle: (allowed: boolean) => void }>();

  constructor(record: SessionRecord, journal: Journal) {
    this.#record = record;
    this.#journal = journal;
  }

  /** Oldest first. */
  get waiting(): Approval[] {
    return [...this.#pending.values()].map(({ approval }) => approval);
  }

  isAlwaysAllowed({ scope }: Pick<Question, "scope">): boolean {
    return this.#record.allowed.includes(scope);
  }

  /** Once `cancelled` aborts, the answer is no, whatever arrives later. */
  async ask({ about: _about, ...question }: Question, cancelled: AbortSignal): Promise<boolean> {
    if (cancelled.aborted) return false;
    const approval = { approvalId: randomBytes(6).toString("hex"), ...question };
    const { promise, resolve: settle } = Promise.withResolvers<boolean>();
    const cancel = (): void => this.#settle(approval.approvalId, "cancelled");
    cancelled.addEventListener("abort", cancel);
    this.#pending.set(approval.approvalId, { approval, settle });
    this.#journal.append({ type: "approval.requested", ...approval });
    const allowed = await promise;
    cancelled.removeEventListener("abort", cancel);
    return allowed && !cancelled.aborted;
  }

  answer(approvalId: string | undefined, answer: Answer): void {
    const approval = this.waiting.find((each) => approvalId === undefined || each.approvalId === approvalId);
    if (!approval) {
      const which = approvalId ? "That approval no longer waits" : "No approval waits";
      throw new Refusal(`${which} in session ${this.#record.sessionId}.`, "conflict", "approvalId");
    }
    if (answer === "always") this.#record.allowed.push(approval.scope);
    const covered = answer === "always" ? this.waiting.filter(({ scope }) => scope === approval.scope) : [approval];
    for (const each of covered) this.#settle(each.approvalId, answer);
  }

  #settle(approvalId: string, answer: Answer | "cancelled"): void {
    const pending = this.#pending.get(approvalId);
    if (!this.#pending.delete(approvalId)) return;
    this.#journal.append({ type: "approval.answered", approvalId, answer });
    pending?.settle(answer === "once" || answer === "always");
  }
}

import { randomBytes } from "node:crypto";
import { type Answer, type Approval, Refusal } from "@aos/protocol";
import type { Journal } from "../sessions/journal.ts";
import type { SessionRecord } from "../store/store.ts";

export interface Question extends Omit<Approval, "approvalId"> {
  /** Set if the advice on how to allow it must be something other than a wider mode. */
  about?: "cloud" | "command" | "deletion";
  /** What "always" stores, where that is not the scope's own words. */
  grants?: string[];
  /** Called with the words that the user gave with a "no". */
  onReason?(this: void, reason: string): void;
}

interface Pending {
  approval: Approval;
  question: Question;
  settle(allowed: boolean): void;
}

/** The questions that a session has put to its user. */
export class Approvals {
  readonly #record: SessionRecord;
  readonly #journal: Journal;
  readonly #pending = new Map<string, Pending>();

  constructor(record: SessionRecord, journal: Journal) {
    this.#record = record;
    this.#journal = journal;
  }

  /** Oldest first. */
  get waiting(): Approval[] {
    return [...this.#pending.values()].map(({ approval }) => approval);
  }

  isAlwaysAllowed({ scope, widerScope, grants = [scope] }: Pick<Question, "scope" | "widerScope" | "grants">): boolean {
    const { allowed } = this.#record;
    if (widerScope !== undefined && allowed.includes(widerScope)) return true;
    return grants.every((grant) => allowed.includes(grant));
  }

  /** Once `cancelled` aborts, the answer is no, whatever arrives later. */
  async ask(question: Question, cancelled: AbortSignal): Promise<boolean> {
    if (cancelled.aborted) return false;
    const { about: _about, grants: _grants, onReason: _onReason, ...shown } = question;
    const approval = { approvalId: randomBytes(6).toString("hex"), ...shown };
    const { promise, resolve: settle } = Promise.withResolvers<boolean>();
    const cancel = (): void => this.#settle(approval.approvalId, "cancelled");
    cancelled.addEventListener("abort", cancel);
    this.#pending.set(approval.approvalId, { approval, question, settle });
    this.#journal.append({ type: "approval.requested", ...approval });
    const allowed = await promise;
    cancelled.removeEventListener("abort", cancel);
    return allowed && !cancelled.aborted;
  }

  answer(approvalId: string | undefined, answer: Answer, reason?: string): void {
    const pending = approvalId === undefined ? this.#pending.values().next().value : this.#pending.get(approvalId);
    if (!pending) {
      const which = approvalId ? "That approval no longer waits" : "No approval waits";
      throw new Refusal(`${which} in session ${this.#record.sessionId}.`, "conflict", "approvalId");
    }
    const { scope, widerScope, grants = [scope], onReason } = pending.question;
    if (reason !== undefined && answer !== "deny")
      throw new Refusal("Only a denial takes a reason.", "invalid", "reason");
    if (answer === "every") {
      if (!widerScope) throw new Refusal(`This approval offers no more than ${scope}.`, "invalid", "answer");
      this.#record.allowed.push(widerScope);
    }
    if (answer === "always") this.#record.allowed.push(...grants);
    if (reason) onReason?.(reason);
    for (const each of this.#pending.values()) {
      const isCovered = each === pending || (answer !== "deny" && this.isAlwaysAllowed(each.question));
      if (isCovered) this.#settle(each.approval.approvalId, answer, reason);
    }
  }

  #settle(approvalId: string, answer: Answer | "cancelled", reason?: string): void {
    const pending = this.#pending.get(approvalId);
    if (!this.#pending.delete(approvalId)) return;
    this.#journal.append({ type: "approval.answered", approvalId, answer, reason });
    pending?.settle(answer !== "deny" && answer !== "cancelled");
  }
}

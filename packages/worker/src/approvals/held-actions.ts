import { type Caller, MAX_TIMER_MS, Refusal } from "@aos/protocol";
import type { LiveSession } from "../sessions/session.ts";
import type { Question } from "./approvals.ts";

/** What a model asked for over MCP between turns, such as a merge. Each waits as an approval of its session. */
export class HeldActions {
  /** By the approval's id. Each settles once it is refused, or allowed and carried out. */
  readonly #outcomes = new Map<string, Promise<unknown>>();

  /** Acts at once for the user, or for a model in full mode. Otherwise it refuses now, and acts when the user allows it. */
  async run<Result>(
    session: LiveSession,
    caller: Caller,
    question: Question,
    act: () => Promise<Result>,
  ): Promise<Result> {
    const { approvals, record } = session;
    if ((caller.maxMode ?? "full") === "full" || approvals.isAlwaysAllowed(question)) return act();
    if (!approvals.waiting.some(({ title }) => title === question.title)) this.#hold(session, question, act);
    const advice = `It is carried out when they run \`aos approve ${record.sessionId}\`. Tell the user.`;
    throw new Refusal(`NOT done yet: "${question.title}" waits for the user's approval. ${advice}`, "forbidden");
  }

  /** Lets whoever answers an approval learn whether its action worked. */
  outcomeOf(approvalId: string | undefined): Promise<unknown> | undefined {
    return this.#outcomes.get(approvalId ?? "");
  }

  #hold({ approvals, record, journal }: LiveSession, question: Question, act: () => Promise<unknown>): void {
    const over = new AbortController();
    const outcome = approvals.ask(question, over.signal).then((isAllowed) => isAllowed && act());
    const approvalId = approvals.waiting.at(-1)?.approvalId ?? "";
    this.#outcomes.set(approvalId, outcome);
    // Another turn changes the work that the user would be approving.
    const { turns } = record;
    void journal.changes.until(() => record.turns !== turns, MAX_TIMER_MS, over.signal).then(() => over.abort());
    void Promise.allSettled([outcome]).then(() => {
      over.abort();
      this.#outcomes.delete(approvalId);
    });
  }
}

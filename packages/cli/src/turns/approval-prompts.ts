import type { Answer, Client, EventOf, SessionEvent } from "@aos/protocol";
import { messageOf, Refusal } from "@aos/protocol/client";
import { askKey } from "../terminal/keyboard.ts";
import type { LiveOutput } from "../terminal/live-output.ts";
import { complain } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";
import { paletteFor, paragraph } from "../terminal/style.ts";
import { describeApproval } from "./describe.ts";

const ANSWERS: Record<string, Answer> = { yes: "once", always: "always", no: "deny" };
const WIDER_ANSWERS: Record<string, Answer> = { yes: "once", always: "always", every: "every", no: "deny" };

/** Asks the person at the terminal about each approval in turn, until it is answered here or elsewhere. */
export class ApprovalPrompts {
  readonly #open = new Map<string, AbortController>();
  readonly #client: Client;
  readonly #output: LiveOutput | undefined;
  #asking: Promise<void> = Promise.resolve();

  constructor(client: Client, output: LiveOutput | undefined) {
    this.#client = client;
    this.#output = output;
  }

  see(event: SessionEvent): void {
    if (event.type === "approval.answered") this.#open.get(event.approvalId)?.abort();
    if (event.type !== "approval.requested") return;
    const answered = new AbortController();
    this.#open.set(event.approvalId, answered);
    this.#asking = this.#asking.then(() => this.#ask(event, answered.signal));
  }

  /** Withdraws every question, and gives the terminal back. */
  async close(): Promise<void> {
    for (const question of this.#open.values()) question.abort();
    await this.#asking;
  }

  async #ask(request: EventOf<"approval.requested">, signal: AbortSignal): Promise<void> {
    const palette = paletteFor("stderr");
    const { scope, widerScope } = request;
    const wider = widerScope ? ` "Every" allows all ${widerScope}.` : "";
    const always = palette.dim(paragraph(`"Always" allows ${oneLine(scope)} for the rest of this session.${wider}`));
    const answers = widerScope ? WIDER_ANSWERS : ANSWERS;
    const text = `\n${describeApproval(request, palette)}\n${always}\n  Allow?`;
    const ask = (): Promise<Answer | undefined> => askKey(text, answers, signal);
    const answer = signal.aborted ? undefined : await (this.#output?.whileHeld(ask) ?? ask());
    if (!answer) return;
    const { sessionId, approvalId } = request;
    // An answer from elsewhere may have come first. The events say what became of the call.
    await this.#client.call("sessions.approve", { sessionId, approvalId, answer }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) complain(messageOf(error));
    });
  }
}

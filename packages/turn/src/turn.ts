import type { Ending, Steps, Verdict } from "@aos/protocol";
import { type Cause, type Objection, STOPPED } from "./endings/cause.ts";
import type { EndingFacts } from "./endings/compose.ts";
import { followUpOn } from "./endings/follow-ups.ts";
import { describeCause } from "./endings/wording.ts";
import { firstObjection } from "./gates/gates.ts";
import type { TurnPorts, TurnSpec } from "./ports.ts";
import { Supervision } from "./run/supervision.ts";
import { ToolSteps } from "./tools/tool-steps.ts";

/** One prompt: a run of the agent, and another for each follow-up that the facts call for. */
export class Turn {
  /** An analyst's own, or the one that a coder's work got. */
  verdict: Verdict | undefined;
  readonly #spec: TurnSpec;
  readonly #ports: TurnPorts;
  readonly #tools: ToolSteps;
  readonly #runs: Supervision[] = [];
  readonly #followUpsSent = new Map<Objection["kind"], number>();
  #verifiedBy: Ending["verifiedBy"] = [];

  constructor(spec: TurnSpec, ports: TurnPorts) {
    this.#spec = spec;
    this.#ports = ports;
    this.#tools = new ToolSteps(spec, ports);
  }

  get steps(): Steps {
    return this.#tools.steps;
  }

  /** Gives nothing if the turn is Done. */
  async run(): Promise<Cause | undefined> {
    const { halt, budget, clock } = this.#ports;
    budget.startClock(clock);
    // A run that the user began at a terminal must be taken over even to stop it.
    if (halt.isDecided && !this.#spec.terminal) return STOPPED;
    let followUp: string | undefined;
    do {
      const fault = await this.#runAgent(followUp);
      if (fault || halt.isDecided) return fault;
      const objection = await this.#examine();
      if (!objection || halt.isDecided) return objection;
      followUp = this.#followUp(objection);
      if (followUp === undefined) return objection;
    } while (!halt.isDecided);
    return STOPPED;
  }

  async steer(text: string): Promise<boolean> {
    const { halt, session } = this.#ports;
    const reached = !halt.isDecided && (await this.#runs.at(-1)?.steer(text)) === true;
    if (reached) session.append({ type: "message", from: "user", text });
    return reached;
  }

  /** Closes what is still open, once the ending is decided. */
  async close(): Promise<EndingFacts> {
    const { changes } = this.#ports;
    await changes.close();
    const unfinished = this.#tools.closeOpen();
    const { reply, finishReason } = this.#runs.at(-1)?.state ?? {};
    const { steps, verdict } = this;
    const { warnings } = changes;
    return { text: reply?.text, finishReason, steps, verdict, verifiedBy: this.#verifiedBy, warnings, unfinished };
  }

  async #runAgent(followUp: string | undefined): Promise<Cause | undefined> {
    const run = new Supervision(this.#spec, this.#ports, this.#tools);
    this.#runs.push(run);
    const fault = await run.watch(followUp);
    // An analyst's result is its verdict, whether or not it then sums it up.
    const isSilent = fault !== undefined && describeCause(fault).reason === "empty";
    return isSilent && this.#spec.role === "analyst" && this.verdict ? undefined : fault;
  }

  /** The cheapest evidence first. */
  async #examine(): Promise<Objection | undefined> {
    const { project, edits } = this.#ports;
    this.#verifiedBy = [];
    const objection = firstObjection({
      spec: this.#spec,
      project,
      replies: this.#runs.map(({ state }) => state.reply?.text ?? ""),
      history: this.#tools.history,
      unresolvedEdits: await edits.unresolved(),
      verdict: this.verdict,
    });
    return objection ?? (await this.#check()) ?? (await this.#review()) ?? (await this.#deliver());
  }

  async #check(): Promise<Objection | undefined> {
    const result = await this.#ports.check();
    if (result?.kind === "denied") return { ...result, kind: "check_denied" };
    if (result?.kind === "failed") return { ...result, kind: "check_failed" };
    if (result) this.#verifiedBy.push("check");
    return undefined;
  }

  async #review(): Promise<Objection | undefined> {
    const review = this.#ports.halt.isDecided ? undefined : await this.#ports.review();
    if (!review) return undefined;
    this.verdict = review.kind === "verdict" ? review.verdict : undefined;
    if (review.kind === "no_verdict") return { kind: "analyst_silent", notice: review.notice };
    if (review.verdict.verdict !== "done") return { kind: "analyst_objects", verdict: review.verdict };
    this.#verifiedBy.push("analyst");
    return undefined;
  }

  async #deliver(): Promise<Objection | undefined> {
    const why = this.#ports.halt.isDecided ? undefined : await this.#ports.deliver(this.steps.filesEdited);
    return why === undefined ? undefined : { kind: "undelivered", why };
  }

  /** Gives the text to send, unless the objection has had all its follow-ups. */
  #followUp(objection: Objection): string | undefined {
    const { session, budget } = this.#ports;
    const followUp = followUpOn(objection, this.#ports.settings());
    const sent = this.#followUpsSent.get(objection.kind) ?? 0;
    if (!followUp || sent >= followUp.times || this.#spec.terminal?.oneShot || !budget.allowsMore()) return undefined;
    this.#followUpsSent.set(objection.kind, sent + 1);
    if (objection.kind === "check_failed" || objection.kind === "analyst_objects") {
      session.append({ type: "message", from: "aos", text: followUp.text });
    } else {
      session.append({ type: "repair", kind: "nudge", message: describeCause(objection).message });
      session.countRepair("nudge");
    }
    return followUp.text;
  }
}

import type { Steps, Verdict } from "@aos/protocol";
import { type Cause, type Objection, STOPPED } from "./endings/cause.ts";
import type { EndingFacts } from "./endings/compose.ts";
import { followUpOn } from "./endings/follow-ups.ts";
import { replyAfterFollowUp } from "./endings/reply.ts";
import { describeCause } from "./endings/wording.ts";
import { type Examination, examine } from "./examine.ts";
import { gatherFacts, type ModelStop } from "./gates/gather.ts";
import type { TurnPorts, TurnSpec } from "./ports.ts";
import { announcementIsAnswer } from "./reading/announcement.ts";
import { readReport } from "./reading/report.ts";
import { readRequest, type UserRequest, wantsAnswer } from "./reading/request.ts";
import { Supervision } from "./run/supervision.ts";
import { mayChangeFiles, wasDenied } from "./tools/step.ts";
import { ToolSteps } from "./tools/tool-steps.ts";

/** One prompt: a run of the agent, and another for each follow-up that the facts call for. */
export class Turn {
  /** The verdict that the model gave, if this turn is an analyst's. */
  verdict: Verdict | undefined;
  readonly #spec: TurnSpec;
  readonly #ports: TurnPorts;
  readonly #tools: ToolSteps;
  readonly #stops: ModelStop[] = [];
  readonly #followUpsSent = new Map<Objection["kind"], number>();
  #request: UserRequest | undefined;
  #isSteered = false;
  #run: Supervision | undefined;
  #examination: Examination = {};
  /** What the user gets as the model's reply. */
  #reply = "";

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
      const { objection } = await this.#examine();
      if (!objection || halt.isDecided) return objection;
      followUp = this.#followUp(objection);
      if (followUp === undefined) return objection;
      // The check or the tests have run the model's code since its last call.
      await this.#ports.permitInstructions();
    } while (!halt.isDecided);
    return STOPPED;
  }

  async steer(text: string): Promise<boolean> {
    const { halt, session } = this.#ports;
    if (halt.isDecided || (await this.#run?.steer(text)) !== true) return false;
    session.append({ type: "message", from: "user", text });
    // The user may have called off what the prompt asked for, so only the latest word is held against the model.
    const latest = readRequest(text, this.#spec.expect);
    const earlier = this.#asked;
    const mayRemove = latest.mayRemove === "nothing" ? earlier.mayRemove : latest.mayRemove;
    // A question or a ban on changes holds until the user orders a change.
    const staysAnswer = wantsAnswer(earlier) && latest.intent !== "change" && !latest.forbidsChange;
    if (!staysAnswer && !this.#spec.terminal?.plansOnly) this.#request = { ...latest, mayRemove };
    this.#isSteered = true;
    return true;
  }

  /** Closes what is still open, once the ending is decided. */
  async close(): Promise<EndingFacts> {
    const { changes } = this.#ports;
    // A file that a killed agent left cut short is put back before the record is closed.
    const unfinished = this.#tools.closeOpen();
    await changes.close();
    const { verdict = this.verdict, verifiedBy, warnings = [] } = this.#examination;
    return {
      text: this.#reply,
      finishReason: this.#run?.state.finishReason,
      steps: this.steps,
      verdict,
      verifiedBy,
      warnings: [...warnings, ...changes.warnings],
      unfinished,
    };
  }

  /** Read on first use, so that it never delays the first request. */
  get #asked(): UserRequest {
    const { prompt, expect, continues, role, terminal } = this.#spec;
    this.#request ??= terminal?.plansOnly
      ? { ...readRequest("", "answer"), intent: "proposal" }
      : readRequest(continues?.prompt ?? prompt, role === "analyst" ? "answer" : (expect ?? continues?.expect));
    return this.#request;
  }

  async #runAgent(followUp: string | undefined): Promise<Cause | undefined> {
    const stepsBefore = this.#tools.history.length;
    const { objection } = this.#examination;
    const run = new Supervision(this.#spec, this.#ports, this.#tools, {
      followUp: followUp === undefined ? undefined : { text: followUp, objection, onReply: this.#reply },
      isAnswer: (reply) => announcementIsAnswer(this.#asked, reply),
      asked: { request: () => this.#asked, isSteered: () => this.#isSteered },
    });
    this.#run = run;
    const fault = await run.watch();
    const didWork = this.#tools.history.slice(stepsBefore).some(mayChangeFiles);
    this.#reply = didWork || !objection ? run.reply : replyAfterFollowUp(this.#reply, run.reply, objection);
    // An analyst's result is its verdict, whether or not it then sums it up.
    const isSilent = fault !== undefined && describeCause(fault).reason === "empty";
    return isSilent && this.#spec.role === "analyst" && this.verdict ? undefined : fault;
  }

  async #examine(): Promise<Examination> {
    const { history } = this.#tools;
    const reply = this.#run?.reply ?? "";
    const latest = { reply, report: readReport(reply), steps: history.length };
    this.#stops.push(latest);
    const record = {
      spec: this.#spec,
      request: this.#asked,
      history,
      stops: this.#stops,
      latest,
      verdict: this.verdict,
    };
    this.#examination = await examine(await gatherFacts(record, this.#ports), this.#ports);
    return this.#examination;
  }

  /**
   * A follow-up never asks for a change that the user forbade or has just denied. After a question it asks for one only
   * if the model has changed files of its own accord.
   */
  get #mayAskForChange(): boolean {
    if (this.#asked.forbidsChange || wasDenied(this.#tools.history.at(-1))) return false;
    return !wantsAnswer(this.#asked) || this.#ports.changes.filesEdited.length > 0;
  }

  /** Gives the text to send, unless the objection has had all its follow-ups. */
  #followUp(objection: Objection): string | undefined {
    const { session, budget } = this.#ports;
    const followUp = followUpOn(objection, this.#ports.settings());
    if (!followUp || this.#spec.terminal?.oneShot) return undefined;
    if (followUp.asksForChange && !this.#mayAskForChange) return undefined;
    const sent = this.#followUpsSent.get(objection.kind) ?? 0;
    if (sent >= followUp.times || !budget.allowsMore()) return undefined;
    this.#followUpsSent.set(objection.kind, sent + 1);
    if (objection.kind === "check_failed" || objection.kind === "analyst_objects") {
      session.append({ type: "message", from: "aos", text: followUp.text });
    } else {
      session.append({ type: "repair", kind: "nudge", message: `Told the model: ${followUp.fact}` });
      session.countRepair("nudge");
    }
    return followUp.text;
  }
}

import type { AgentEvent } from "@aos/drivers";
import type { Steps, ToolCall, ToolResult } from "@aos/protocol";
import { LoopDetector } from "@aos/replies";
import { detailOf, titleOf } from "../approvals/describe-call.ts";
import { type Bounds, concernAbout, onlyLooks } from "../approvals/policy.ts";
import { privatePlaces, withoutEnvFiles } from "../approvals/private-files.ts";
import { EditGuard } from "../edits/index.ts";
import { shorten } from "../shorten.ts";
import { NO_RESULT } from "./ending.ts";
import type { Turn } from "./turn.ts";

const SHOWN_OUTPUT_CHARACTERS = 16_000;

/** All that the shell printed, and then Pi's line with the exit code. */
const NO_SUCH_COMMAND =
  /^\S*sh: .{1,300}: (?:command not found|No such file or directory)\s*(?:Command exited with code 127\s*)?$/;

const OVER = "The turn is over, so this call was not run.";
const DENIED =
  "The user did not allow this call, so it was not run. Do not send it again. Do without it, or say what you need.";
const READ_ONLY = "You are an analyst, and may only read, list and search. This call was not run.";
const LOOP_WARNING =
  "Not run: you are in a loop. You keep repeating the same call and getting the same result. " +
  "Do something different, or say what is in the way. If you repeat it again, the turn is stopped.";

/** A turn's tool calls: each is checked against the limits, for loops and by the mode, and edits are guarded. */
export class ToolSteps {
  readonly guard: EditGuard;
  /** Some call ran, or was kept from it by the user. */
  acted = false;
  /** Some call came to nothing: it was broken, cut off, or named a command that does not exist. */
  misfired = false;
  /** How the model's latest call was lost before it reached the agent, if it has made none since. */
  lost: "cut" | "broken" | undefined;
  readonly #turn: Turn;
  readonly #privatePlaces: string[];
  readonly #loops: LoopDetector;
  readonly #open = new Map<string, { call: ToolCall; title: string; running: boolean }>();
  readonly #cutShort: string[] = [];
  #finished = 0;
  /** The request whose reply was last told of a loop. The user hears of each warning once. */
  #warnedAt: number | undefined;

  constructor(turn: Turn) {
    const { cwd: project, mode } = turn.session.record;
    const { home, checker } = turn.services;
    this.#turn = turn;
    this.#loops = new LoopDetector(turn.message.prompt);
    this.#privatePlaces = privatePlaces(home.root, turn.message.env);
    this.guard = new EditGuard({ project, checker, useProjectTypescript: mode === "full" });
  }

  get bounds(): Bounds {
    return { mode: this.#turn.mode, project: this.#turn.session.record.cwd, privatePlaces: this.#privatePlaces };
  }

  get steps(): Steps {
    return {
      toolCalls: this.#finished,
      filesEdited: [...this.guard.filesEdited],
      editsFailed: [...this.guard.editsFailed],
    };
  }

  lose(how: "cut" | "broken"): void {
    this.misfired = true;
    this.lost = how;
  }

  /** Gives the refusal that the model is to see, if the call may not run. */
  async before(call: ToolCall, request: number): Promise<string | undefined> {
    const turn = this.#turn;
    if (!turn.budget.allowsStep() || turn.signal.aborted) return OVER;
    const step = { call, title: this.#start(call), running: false };
    this.#open.set(call.callId, step);
    const refusal = this.#refuseLoop(call, request) ?? (await this.#refuseByMode(call, step.title));
    if (refusal === undefined && call.action.kind === "edit") await this.guard.before(call.callId, call.action.changes);
    if (refusal === undefined && !turn.signal.aborted) {
      step.running = true;
      return undefined;
    }
    this.guard.forget(call.callId);
    this.acted ||= refusal === DENIED;
    if (refusal === DENIED || refusal === READ_ONLY) this.#loops.record({ ...call, name: call.tool }, refusal);
    const output = turn.signal.aborted ? OVER : (refusal ?? OVER);
    this.#finish(call.callId, { ok: false, output });
    return output;
  }

  /** Gives the text that the model is to see instead of the tool's own. */
  async after(callId: string, result: ToolResult): Promise<string | undefined> {
    const { call } = this.#open.get(callId) ?? {};
    if (!call) return undefined;
    const edit = call.action.kind === "edit" ? await this.guard.after(callId, result) : undefined;
    const hidesEnv = call.action.kind === "search" && this.#turn.mode !== "full";
    const output = edit?.output ?? (hidesEnv ? withoutEnvFiles(result.output) : result.output);
    // A command that was killed may still be reported as complete.
    const ok = result.ok && (edit !== undefined || !this.#turn.signal.aborted);
    if (ok || !this.#turn.signal.aborted) this.#finished++;
    if (call.action.kind === "shell" && NO_SUCH_COMMAND.test(result.output)) this.misfired = true;
    else this.acted = true;
    this.#loops.record({ ...call, name: call.tool }, result.output);
    this.#finish(callId, { ok, output, diff: edit?.diff, problems: edit?.problems });
    return output === result.output ? undefined : output;
  }

  /** The agent has already answered such a call, so a warning has to go as a message. Gives that message. */
  rejected(
    { callId, tool, input, output }: AgentEvent & { type: "tool.rejected" },
    request: number,
  ): string | undefined {
    const call: ToolCall = { callId, tool, input, action: { kind: "other" } };
    this.#turn.budget.allowsStep();
    this.#open.set(callId, { call, title: this.#start(call), running: false });
    this.misfired = true;
    const warning = this.#refuseLoop(call, request);
    this.#loops.record({ name: tool, input }, output);
    this.#finish(callId, { ok: false, output });
    return warning;
  }

  /** Closes the steps that have no result, and gives the titles of all that the turn's end cut short. */
  closeOpen(): string[] {
    for (const [callId, { running }] of this.#open) {
      const output = running ? NO_RESULT : OVER;
      this.guard.forget(callId);
      this.#finish(callId, { ok: false, output }, true);
    }
    return this.#cutShort;
  }

  #start(call: ToolCall): string {
    this.lost = undefined;
    const { session, services } = this.#turn;
    const title = titleOf(call, session.record.cwd, (text) => services.secrets.mask(text));
    session.journal.append({ type: "tool.started", callId: call.callId, tool: call.tool, title, input: call.input });
    return title;
  }

  #finish(
    callId: string,
    result: ToolResult & { diff?: string; problems?: string[] },
    cutShort = this.#turn.signal.aborted,
  ): void {
    const { session, services } = this.#turn;
    const step = this.#open.get(callId);
    if (!step) return;
    this.#open.delete(callId);
    if (cutShort && !result.ok) this.#cutShort.push(step.title);
    const output = shorten(services.secrets.mask(result.output), SHOWN_OUTPUT_CHARACTERS);
    session.record.underWay &&= this.#turn.steps;
    session.journal.append({ type: "tool.finished", callId, ...result, output });
  }

  #refuseLoop(call: ToolCall, request: number): string | undefined {
    const verdict = this.#loops.check({ ...call, name: call.tool }, request);
    if (verdict === "fine") return undefined;
    if (verdict === "warn" && this.#warnedAt !== request) {
      this.#warnedAt = request;
      this.#turn.repaired("loop_warning", "Warned the model that it is repeating itself.");
    }
    if (verdict === "stop") {
      const message = "The model kept making the same calls and getting the same results, also after a warning.";
      this.#turn.halt({ reason: "loop", message: `${message} Tell it what to try instead.` });
    }
    return LOOP_WARNING;
  }

  async #refuseByMode(call: ToolCall, title: string): Promise<string | undefined> {
    const { session, toolNames } = this.#turn;
    if (session.record.role === "analyst" && !onlyLooks(call.action) && !toolNames.includes(call.tool))
      return READ_ONLY;
    const concern = concernAbout(call, this.bounds);
    if (!concern) return undefined;
    const detail = await detailOf(call, session.record.cwd);
    return (await this.#turn.ask({ callId: call.callId, title, ...concern, ...detail })) ? undefined : DENIED;
  }
}

import { type AgentEvent, shorten, type Steps, type ToolCall, type ToolResult } from "@aos/protocol";
import { LoopDetector } from "@aos/replies";
import type { Permission, TurnPorts, TurnSpec } from "../ports.ts";
import { NO_RESULT, refusalText, RUN, type ToolDecision, type ToolRefusal } from "./decision.ts";
import { onlyLooks, ranStep, type ToolStep } from "./step.ts";

const SHOWN_OUTPUT_CHARACTERS = 16_000;
const TURN_OVER: ToolRefusal = { kind: "turn_over" };

/** A turn's tool calls: each is checked against the limits, for loops and by the mode, and edits are guarded. */
export class ToolSteps {
  /** What became of each call that the model meant, in order. */
  readonly history: ToolStep[] = [];
  readonly #spec: TurnSpec;
  readonly #ports: TurnPorts;
  readonly #loops: LoopDetector;
  readonly #open = new Map<string, { call: ToolCall; title: string; running: boolean }>();
  readonly #cutShort: string[] = [];
  #finished = 0;
  #requests = 0;
  /** The request whose reply was last told of a loop. The user hears of each warning once. */
  #warnedAt: number | undefined;

  constructor(spec: TurnSpec, ports: TurnPorts) {
    this.#spec = spec;
    this.#ports = ports;
    this.#loops = new LoopDetector(spec.prompt);
  }

  get steps(): Steps {
    const { changes, edits } = this.#ports;
    return { toolCalls: this.#finished, filesEdited: [...changes.filesEdited], editsFailed: [...edits.editsFailed] };
  }

  /** A request to the model is on its way. */
  requested(): void {
    if (++this.#requests === 1) this.#ports.changes.prepare();
  }

  /** A call was broken or cut off before it reached the agent. */
  lose(how: "cut" | "broken"): void {
    this.history.push({ kind: "lost", how });
  }

  async before(sent: ToolCall): Promise<ToolDecision> {
    const { budget, halt, edits, changes } = this.#ports;
    if (sent.control === "none") return this.#witness(sent);
    if (!budget.allowsStep() || halt.isDecided) return TURN_OVER;
    // From here on only the mended call counts: the policy judges it, and the user approves it.
    const mend = await edits.mend(sent, this.#requests);
    if (halt.isDecided) return TURN_OVER;
    const call = mend ? { ...sent, action: mend.action } : sent;
    for (const message of mend?.repairs ?? []) this.#tellRepair("mended_call", message, call.callId);
    const step = this.#start(call);
    const ruling = this.#refuseLoop(call) ?? (await this.#applyRules(call, step.title));
    if (ruling.kind !== "allowed" && ruling.kind !== "confined") {
      return this.#refuse(call, halt.isDecided ? TURN_OVER : ruling);
    }
    await changes.before(call);
    if (halt.isDecided) return this.#refuse(call, TURN_OVER);
    step.running = true;
    if (ruling.kind === "confined") return { kind: "mended", action: { kind: "shell", command: ruling.command } };
    return mend ? { kind: "mended", action: mend.action } : RUN;
  }

  /** Gives the text that the model is to see instead of the tool's own. */
  async after(callId: string, result: ToolResult): Promise<string | undefined> {
    const { halt, edits, changes, policy } = this.#ports;
    const { call } = this.#open.get(callId) ?? {};
    if (!call) return undefined;
    edits.settle(callId, result.ok);
    if (!result.ok && edits.wroteNothing(callId, result.output)) changes.disown(callId);
    // This comes first, because the sandbox removes forbidden files here, and those must not enter the record of changes.
    const shown = await policy.present(call, result);
    await changes.after(callId);
    const { output = shown, diff, problems } = await edits.after(callId, { ...result, output: shown });
    // A command that was killed may still be reported as complete.
    const ok = result.ok && (call.action.kind === "edit" || !halt.isDecided);
    if (ok || !halt.isDecided) this.#finished++;
    this.history.push(ranStep(call, { ok, output }));
    this.#loops.record({ ...call, name: call.tool }, result.output);
    this.#finish(callId, { ok, output, diff, problems });
    // The call may have made a link, and some agents read their instructions anew for each request.
    if (!onlyLooks(call) && !halt.isDecided) await this.#ports.permitInstructions();
    return output === result.output ? undefined : output;
  }

  /** The agent turned a call down itself. Gives the warning that is due, if any. */
  rejected({ callId, tool, input, output }: AgentEvent & { type: "tool.rejected" }): ToolRefusal | undefined {
    const call: ToolCall = { callId, tool, input, action: { kind: "other" } };
    this.#ports.budget.allowsStep();
    this.#start(call);
    this.history.push({ kind: "rejected" });
    const warning = this.#refuseLoop(call);
    this.#loops.record({ name: tool, input }, output);
    this.#finish(callId, { ok: false, output });
    return warning;
  }

  /** Closes the steps that have no result, and gives the titles of all that the turn's end cut short. */
  closeOpen(): string[] {
    const { edits, changes } = this.#ports;
    for (const [callId, { running }] of this.#open) {
      edits.settle(callId, false);
      if (edits.wroteNothing(callId)) changes.disown(callId);
      edits.forget(callId);
      this.#finish(callId, { ok: false, output: running ? NO_RESULT : refusalText(TURN_OVER) }, true);
    }
    return this.#cutShort;
  }

  /** It is too late to refuse this call, but it still counts against the limits and as a part of a loop. */
  async #witness(call: ToolCall): Promise<ToolDecision> {
    const { budget, halt, edits, policy } = this.#ports;
    const step = this.#start(call);
    step.running = true;
    budget.allowsStep();
    const verdict = this.#loops.check({ ...call, name: call.tool }, this.#requests);
    if (verdict === "stop") halt.decide({ kind: "loop", wasWarned: false });
    await policy.witness(call, step.title);
    // The guard notes what the model has seen. It must not touch a file that is being written.
    if (call.action.kind !== "edit") {
      await edits.mend(call, this.#requests);
      await edits.before(call.callId);
    }
    return RUN;
  }

  #start(call: ToolCall): { title: string; running: boolean } {
    const { callId, tool, input, action } = call;
    const step = { call, title: this.#ports.policy.titleOf(call), running: false };
    this.#open.set(callId, step);
    const edits = action.kind === "edit" ? action.changes.map(({ path }) => path) : undefined;
    const command = action.kind === "shell" ? action.command : undefined;
    const reads = action.kind === "read" ? action.path : undefined;
    const searches = action.kind === "list" || action.kind === "search" ? action.path : undefined;
    const subject = { edits, command, reads, searches };
    this.#ports.session.append({ type: "tool.started", callId, tool, title: step.title, input, ...subject });
    return step;
  }

  #refuse(call: ToolCall, refusal: ToolRefusal): ToolRefusal {
    const output = refusalText(refusal);
    this.#ports.edits.forget(call.callId);
    this.history.push({ kind: "refused", call, refusal });
    if (refusal.kind !== "loop") this.#loops.record({ ...call, name: call.tool }, output);
    this.#finish(call.callId, { ok: false, output });
    return refusal;
  }

  #finish(
    callId: string,
    result: ToolResult & { diff?: string; problems?: string[] },
    cutShort = this.#ports.halt.isDecided,
  ): void {
    const { session } = this.#ports;
    const step = this.#open.get(callId);
    if (!step) return;
    this.#open.delete(callId);
    if (cutShort && !result.ok) this.#cutShort.push(step.title);
    const output = shorten(session.mask(result.output), SHOWN_OUTPUT_CHARACTERS);
    session.append({ type: "tool.finished", callId, ...result, output });
  }

  #refuseLoop(call: ToolCall): ToolRefusal | undefined {
    const { halt } = this.#ports;
    const verdict = this.#loops.check({ ...call, name: call.tool }, this.#requests);
    if (verdict === "fine") return undefined;
    if (verdict === "warn" && this.#warnedAt !== this.#requests) {
      this.#warnedAt = this.#requests;
      this.#tellRepair("loop_warning", "Warned the model that it is repeating itself.");
    }
    if (verdict === "stop") halt.decide({ kind: "loop", wasWarned: true });
    return { kind: "loop" };
  }

  #tellRepair(kind: string, message: string, callId?: string): void {
    const { session } = this.#ports;
    session.append({ type: "repair", kind, message, callId });
    session.countRepair(kind);
  }

  async #applyRules(call: ToolCall, title: string): Promise<ToolRefusal | Permission> {
    const { policy, edits } = this.#ports;
    const { role, ownTools, expect } = this.#spec;
    if (role === "analyst" && !onlyLooks(call) && !ownTools.includes(call.tool)) return { kind: "analyst_only_looks" };
    if (expect === "answer" && call.action.kind === "edit") return { kind: "answer_expected" };
    const early = edits.check(call.callId);
    if (early !== undefined) return { kind: "guarded", reason: early };
    const permission = await policy.permit(call, title);
    const reason = permission.kind === "denied" ? undefined : await edits.before(call.callId);
    return reason === undefined ? permission : { kind: "guarded", reason };
  }
}

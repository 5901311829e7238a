import { existsSync } from "node:fs";
import type { AgentRun, RunHost } from "@aos/drivers";
import { Refusal } from "@aos/protocol";
import { concernAboutInstructions } from "../approvals/policy.ts";
import { foldersOf } from "../approvals/trust.ts";
import { equipment } from "../tasks/tools.ts";
import { commitWorktree } from "../tasks/worktree.ts";
import { type Gate, GATES, type Objection } from "./gates.ts";
import { type Cause, STOPPED } from "./judge.ts";
import type { Plan } from "./plan.ts";
import { Supervision } from "./supervision.ts";
import type { Turn } from "./turn.ts";

/** Works once an agent may start. Stopping ends the wait for that at once, but work that has begun is waited for. */
export async function workInSlot(turn: Turn, plan: Plan): Promise<Cause | undefined> {
  const { agentSlots, settings } = turn.services;
  // Whoever works for another turn takes no slot, or a full house would wait for itself.
  if (turn.message.parent || turn.message.terminal) return work(turn, plan);
  agentSlots.concurrency = settings.current.tasks.maxAgents;
  if (agentSlots.pending >= agentSlots.concurrency) turn.show("queued");
  let begun: Promise<Cause | undefined> | undefined;
  await agentSlots.add(() => (begun = work(turn, plan)), { signal: turn.signal }).catch(() => {});
  return begun ?? STOPPED;
}

/** Runs the agent, and again for each follow-up that a gate asks for. Gives nothing if the turn is Done. */
async function work(turn: Turn, plan: Plan): Promise<Cause | undefined> {
  const concern = plan.trusted
    ? undefined
    : concernAboutInstructions(foldersOf(turn.session.record.cwd), turn.tools.bounds);
  if (
    concern &&
    !(await turn.ask({ title: "Read the project's instructions", ...concern, detail: "", detailKind: "text" }))
  ) {
    return { reason: "stopped", message: `${concern.why} Remove that link first.` };
  }
  const start = await starterFor(turn, plan);
  const followUps = new Map<Gate, number>();
  turn.budget.startClock();
  for (let followUp: string | undefined; ;) {
    // A run that the user began at a terminal must be taken over even to stop it.
    if (turn.signal.aborted && (!turn.message.terminal || followUp)) return STOPPED;
    const supervision = new Supervision(turn, plan.model);
    turn.runs.push(supervision);
    const cause = await supervision.watch((host) => start(host, followUp));
    // An analyst's result is its verdict, whether or not it then sums it up.
    const hasAnswered = turn.session.record.role === "analyst" && turn.verdict && cause?.reason === "empty";
    if (cause && !hasAnswered) return cause;

    const [gate, objection] = (await firstObjection(turn)) ?? [];
    if (!gate || !objection) break;
    if (turn.message.terminal?.oneShot) return objection;
    const sent = followUps.get(gate) ?? 0;
    if (!objection.followUp || sent >= objection.followUp.times || !turn.budget.allowsMore()) return objection;
    followUps.set(gate, sent + 1);
    followUp = objection.followUp.text;
    if (objection.followUp.repair) turn.repaired("nudge", objection.followUp.repair);
    else turn.session.journal.append({ type: "message", from: "aos", text: followUp });
  }
  if (!turn.signal.aborted) await commitWorktree(turn);
  return undefined;
}

async function firstObjection(turn: Turn): Promise<[Gate, Objection] | undefined> {
  for (const gate of GATES) {
    const objection = turn.signal.aborted ? undefined : await gate(turn);
    if (objection) return [gate, objection];
  }
  return undefined;
}

async function starterFor(
  turn: Turn,
  { model, trusted }: Plan,
): Promise<(host: RunHost, followUp?: string) => AgentRun> {
  const { terminal, prompt, env } = turn.message;
  if (terminal) return (host, followUp) => terminal.run(host, followUp);
  const { record } = turn.session;
  const { catalog } = turn.services;
  const { sessionId, cwd, role } = record;
  const driver = await turn.services.driver(record.agent);
  const { tools, instructions } = equipment(turn);
  turn.toolNames = tools;
  const spec = { sessionId, cwd, model, trusted, tools, instructions, readOnly: role === "analyst" };
  return (host, followUp) => {
    if (!existsSync(cwd)) throw new Refusal(`The project folder ${cwd} no longer exists.`);
    const launch = { env: catalog.withoutKeys(env), models: catalog.agentModels() };
    return driver.run({ ...spec, ...launch, state: record.agentState, prompt: followUp ?? prompt }, host);
  };
}

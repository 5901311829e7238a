import { type Ending, modelName, NEXT_STEP, Refusal, type ToolResult } from "@aos/protocol";
import PQueue from "p-queue";
import * as z from "zod";
import { cloudQuestion } from "../approvals/cloud.ts";
import { planTurn } from "../sessions/plan.ts";
import { defineTool, type ToolGroup } from "./tool-group.ts";
import type { Task } from "./task.ts";

const DELEGATE = "delegate_task_to_member";
/** Each is an agent of its own, beside those that `tasks.maxAgents` counts. */
const MEMBERS_AT_ONCE = 4;
const memberSlots = new WeakMap<Task, PQueue>();

const Delegation = z.object({
  member: z.string().describe("Its name, as listed"),
  task: z.string().min(1).describe("The whole task: the member sees nothing of this conversation"),
});

export const teamTools: ToolGroup = {
  tools: () => [defineTool(DELEGATE, "Hand a task to a team member, and get its result.", Delegation, delegate)],
  offer(task) {
    const members = task.session.record.role === "coder" ? teamOf(task) : [];
    if (members.length === 0) return undefined;
    const lines = members.map(({ name, roleHint }) => `- ${name}${roleHint ? `: ${roleHint}` : ""}`);
    const lead = `You lead a team. Do the work yourself, or call ${DELEGATE} for a part that suits a member better.`;
    return {
      tools: [DELEGATE],
      instructions: [`${lead} Several such calls in one reply run at once. Members:`, ...lines].join("\n"),
    };
  },
};

function teamOf({ plan, services }: Task): ReturnType<Task["services"]["catalog"]["teamOf"]> {
  return plan ? services.catalog.teamOf(modelName(plan.model)) : [];
}

async function delegate(
  { member: wanted, task }: z.infer<typeof Delegation>,
  leader: Task,
  callId: string,
): Promise<ToolResult> {
  const { services, message, session } = leader;
  const team = teamOf(leader);
  const typed = wanted.trim().toLowerCase();
  const matches = team.filter(({ name }) => name.toLowerCase() === typed || name.toLowerCase().endsWith(`/${typed}`));
  const [member] = matches;
  if (!member || matches.length > 1) {
    throw new Refusal(`There is no member "${wanted}". The members are ${team.map(({ name }) => name).join(", ")}.`);
  }
  if (leader.plan?.local && !member.local && !(await leader.ask(cloudQuestion(member.name, "a task", task)))) {
    return { ok: false, output: `The user does not want this work sent to ${member.name}. Do it yourself.` };
  }

  const { sessionId, project, cwd, mode, agent: leaderAgent } = session.record;
  const plan = await planTurn(services, { project, role: "member" }, message.env, member.name);
  const agent = plan.agents.includes(leaderAgent) ? leaderAgent : plan.agent;
  const slots = memberSlots.get(leader) ?? new PQueue({ concurrency: MEMBERS_AT_ONCE });
  memberSlots.set(leader, slots);
  return slots.add(async () => {
    if (leader.signal.aborted) return { ok: false, output: "The turn is over, so the member was not started." };
    const own = services.sessions.create({ project, cwd, mode, agent, role: "member", parentId: sessionId });
    const { ending } = own.send({
      prompt: task,
      env: message.env,
      approvals: message.approvals,
      plan,
      attachedTo: leader.signal,
      parent: { turn: leader, callId },
    });
    if (own.turn) leader.members.push(own.turn);
    const ended = await ending;
    if (session.turn === leader) session.journal.append({ type: "member.ended", ...ended }, callId);
    return resultOf(member.name, ended);
  });
}

/** What the leader's call gives it. */
export function resultOf(member: string, { outcome, reason, notice, text, steps }: Ending): ToolResult {
  if (outcome !== "done") {
    // The notice may end by telling a user how to go on, which a leader cannot do.
    const account = notice?.replace(`\n${NEXT_STEP}`, "");
    return { ok: false, output: `${member} did not finish the task (${reason ?? outcome}). ${account}` };
  }
  const edited = steps.filesEdited.length > 0 ? `\n\nFiles that it edited: ${steps.filesEdited.join(", ")}` : "";
  return { ok: true, output: text + edited };
}

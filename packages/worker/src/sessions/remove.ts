import { type Environment, messageOf, type Output, Refusal, stillAtWork } from "@aos/protocol";
import { removeWorktree, riskOfRemoving } from "@aos/workspace";
import type { Services } from "../services.ts";
import type { SessionRecord } from "../store/store.ts";
import { removalOf } from "../tasks/worktree.ts";
import type { LiveSession } from "./session.ts";

/** Deletes a session, its worktree, and its analysts and members. With `force` it stops them first, and keeps no work. */
export async function removeSession(
  services: Services,
  session: LiveSession,
  force: boolean,
  env: Environment,
): Promise<Output<"sessions.remove">> {
  const removed = await removeUnscrubbed(services, session, force, env);
  services.store.scrub();
  return removed;
}

/** Deletes the sessions that were last used before a time, apart from those that are at work or hold unmerged work. */
export async function pruneSessions(
  services: Services,
  before: number,
  dryRun: boolean,
  env: Environment,
): Promise<Output<"sessions.prune">> {
  const result: Output<"sessions.prune"> = { removed: [], kept: [] };
  for (const record of services.store.unusedSince(before)) {
    const session = services.sessions.find(record.sessionId);
    if (!session || session.record.updatedAt >= before) continue;
    const { sessionId, title, worktree } = session.record;
    try {
      refuseIfAtWork(familyOf(services, session));
      const risk = worktree && (await riskOfRemoving(removalOf(session, worktree, env)));
      if (risk) throw new Refusal(risk.why);
      if (!dryRun) await removeUnscrubbed(services, session, false, env);
      result.removed.push({ sessionId, title });
    } catch (error) {
      result.kept.push({ sessionId, title, why: messageOf(error) });
    }
  }
  if (!dryRun) services.store.scrub();
  return result;
}

/** Deletes all that aos and the agents keep of these sessions, apart from their usage. */
export async function eraseSessions(services: Services, records: SessionRecord[], env: Environment): Promise<void> {
  const { sessions } = services;
  for (const [agent, own] of Map.groupBy(records, (record) => record.agent)) {
    const states = own.flatMap(({ agentState = [], pastAgentStates = [] }) => pastAgentStates.concat(agentState));
    // An agent that has left the settings cannot be asked any more.
    if (states.length === 0 || !services.agents.find(agent)) continue;
    await (await services.agents.driver(agent)).forget(states, env).catch((error: unknown) => {
      throw new Refusal(`The history that ${agent} keeps could not be deleted: ${messageOf(error)}`, "unavailable");
    });
  }
  await Promise.all(records.map((record) => services.changes.remove(record)));
  for (const record of records) sessions.remove(sessions.load(record));
}

async function removeUnscrubbed(
  services: Services,
  session: LiveSession,
  force: boolean,
  env: Environment,
): Promise<Output<"sessions.remove">> {
  const { sessionId, worktree, parentId } = session.record;
  using _ = session.closeToMessages("is being deleted");
  if (force && !session.inTerminal) await Promise.all(familyOf(services, session).map((each) => each.stop()));
  const family = familyOf(services, session);
  refuseIfAtWork(family);
  const keptFolder = worktree ? await removeWorktree(removalOf(session, worktree, env), force) : undefined;
  for (const { approvalId } of session.approvals.waiting) session.approvals.answer(approvalId, "deny");
  await eraseSessions(
    services,
    family.map(({ record }) => record),
    env,
  );
  const coder = services.sessions.find(parentId);
  if (coder?.record.analystId === sessionId) {
    coder.record.analystId = null;
    coder.journal.saveRecord();
  }
  return { sessionId, keptFolder };
}

function familyOf({ sessions, store }: Services, session: LiveSession): LiveSession[] {
  return [...store.childrenOf(session.record).map((child) => sessions.load(child)), session];
}

function refuseIfAtWork(family: LiveSession[]): void {
  const busy = family.findLast(({ turn, inTerminal }) => turn ?? inTerminal);
  if (busy) throw stillAtWork(busy.record.sessionId);
}

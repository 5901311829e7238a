import type { Resolution } from "@aos/models";
import { type AgentName, type Environment, foldersToRoot, modelName, Refusal, type Role } from "@aos/protocol";
import { inspectTrust } from "../approvals/trust.ts";
import type { Resources } from "../resources.ts";
import type { SessionRecord } from "../store/store.ts";
import { resolveLogin } from "./login-model.ts";

/** What a turn will run on. Making one is the last point at which a message can be refused. */
export interface Plan extends Resolution {
  agent: AgentName;
  trusted: boolean;
}

type PlanSubject = Pick<SessionRecord, "project" | "role"> &
  Partial<Pick<SessionRecord, "sessionId" | "agent" | "model" | "turns">>;

export async function planTurn(
  resources: Resources,
  subject: PlanSubject,
  env: Environment,
  requested?: string,
): Promise<Plan> {
  const { project, role, sessionId } = subject;
  const notices = resources.settings.refuseIfUnusable();
  if (subject.agent) resources.agents.refuseUnenforceable(subject.agent, { role });
  const { trusted } = inspectTrust(resources.store, project, env.HOME);
  const roleModels = modelsOfRole(resources, role, env, trusted ? project : undefined, notices);
  const previous = subject.model ?? undefined;
  const request = { env, role, agent: subject.agent, requested, sessionId, roleModels, previous };
  const resolution = (await resolveLogin(resources, request)) ?? (await resources.catalog.resolve(request));
  const agents = resolution.agents.filter(
    (name) => role !== "analyst" || !resources.agents.find(name)?.cannotEnforce.analyst,
  );
  const agent = subject.agent ?? agents[0];
  if (!agent || !agents.includes(agent)) {
    const remedy = role === "analyst" ? "start a new analyst" : "start a new session";
    throw new Refusal(`${modelName(resolution.model)} cannot run on ${agent}: ${remedy} for it.`, "conflict", "model");
  }
  // Throws if the agent is not installed.
  const { installation } = resources.agents.profile(agent);
  if (!installation.isBundled) installation.versionCommand(env);
  if (!subject.turns && role !== "member") notices.unshift(...firstTurnNotices(resources, project, agent, env));
  return { ...resolution, agent, agents, trusted: trusted === true, notices: [...notices, ...resolution.notices] };
}

function firstTurnNotices({ store, agents }: Resources, project: string, agent: AgentName, env: Environment): string[] {
  const { trusted, files } = inspectTrust(store, project, env.HOME, agent);
  const { caveats } = agents.profile(agent);
  if (trusted !== null || files.length === 0) return caveats;
  return [`This project's own ${files.join(", ")} will not apply until you run \`aos trust\`.`, ...caveats];
}

/** A model that is to take over is checked with the message, so that a mistake in it does not show only hours later. */
export function planEscalation(
  resources: Resources,
  subject: PlanSubject,
  env: Environment,
  model: string,
): Promise<Plan> {
  return planTurn(resources, subject, env, model).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`Cannot escalate to ${model}. ${error.message}`, error.kind, "escalate");
  });
}

/** From a trusted project's settings, and then from the user's. */
export function modelsOfRole(
  { settings }: Resources,
  role: Role,
  env: Environment,
  trustedProject?: string,
  notices: string[] = [],
): string[] {
  if (role === "member") return [];
  const folders = trustedProject ? foldersToRoot(trustedProject).filter((folder) => folder !== env.HOME) : [];
  const own = folders.map((folder) => settings.ofProject(folder));
  notices.push(...own.flatMap((each) => each.notices));
  return [...own, settings.current].flatMap(({ roles }) => roles[role] ?? []);
}

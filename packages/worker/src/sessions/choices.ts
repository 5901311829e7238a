import {
  type Caller,
  isWider,
  type Limits,
  modelName,
  type ParsedInput,
  Refusal,
  refuseWiderMode,
} from "@aos/protocol";
import type { Services } from "../services.ts";
import { attachAnalyst, review } from "../tasks/analyst.ts";
import { holdForReview } from "../tasks/late-review.ts";
import { type Plan, planEscalation, planTurn } from "./plan.ts";
import type { LiveSession, Message } from "./session.ts";

/** A session's model, mode, limits and the like. They can be given alone, or along with a message. */
type Choices = Omit<ParsedInput<"sessions.update">, "sessionId">;
type Plans = { own?: Plan; analyst?: Plan; escalate?: Plan[] };

/** Changes a session's choices. An analyst that joins after the coder has stopped reviews its work at once. */
export async function choose(
  services: Services,
  session: LiveSession,
  choices: Choices,
  caller: Caller,
): Promise<void> {
  if (choices.mode) {
    refuseWiderMode(choices.mode, caller);
    services.agents.refuseUnenforceable(session.record.agent, { mode: choices.mode });
  }
  await refuseUnusableRules(services, choices, session.record.cwd, caller);
  const plans = await planChoices(services, session.record, choices, caller, choices.model !== undefined);
  // It may have been deleted while the model was chosen, and storing its record would bring it back.
  services.sessions.get(session.record.sessionId).refuseIfClosed();
  const analyst = applyChoices(services, session, choices, plans, caller);
  if (analyst && !analyst.turn && session.record.ending) {
    void holdForReview(session, analyst, review(analyst, session, caller.env).ending);
  }
}

/** Refuses `auto` where no sandbox can start, and an allow rule that could never match. */
export async function refuseUnusableRules(
  services: Services,
  { mode, allow = [], mcpServers }: Choices & Pick<Message, "mcpServers">,
  project: string,
  caller: Caller,
): Promise<void> {
  // A rule lets commands run unconfined, and a server is such a command.
  if (allow.length > 0 || mcpServers) refuseWiderMode("full", caller);
  const rules = [...allow, ...(mode === "edits" ? services.settings.current.commands.allow : [])];
  if (rules.length > 0) {
    const { ruleProblem } = await import("@aos/sandbox/commands");
    const problem = rules.map(ruleProblem).find(Boolean);
    if (problem) throw new Refusal(problem, "invalid", "allow");
  }
  if (mode !== "auto") return;
  const { refuseWithoutSandbox } = await import("../confinement/availability.ts");
  await refuseWithoutSandbox(services, project, services.catalog.withoutKeys(caller.env));
}

export async function planChoices(
  services: Services,
  subject: Parameters<typeof planTurn>[1],
  { model, analyst, escalate }: Choices,
  { env }: Caller,
  needsOwn: boolean,
): Promise<Plans> {
  if (analyst && subject.role !== "coder")
    throw new Refusal("Only a coding session can have an analyst.", "invalid", "analyst");
  const own = needsOwn ? await planTurn(services, subject, env, model) : undefined;
  const sameAgent = { ...subject, agent: own?.agent ?? subject.agent };
  // A coder that runs on its agent's own login may have no other model for its analyst.
  const loginAgent = own?.model.provider === own?.agent ? own?.agent : undefined;
  return {
    own,
    escalate: escalate && (await Promise.all(escalate.map((next) => planEscalation(services, sameAgent, env, next)))),
    analyst:
      analyst &&
      (await planTurn(services, { project: subject.project, role: "analyst", agent: loginAgent }, env, analyst.model)),
  };
}

/** Gives the analyst, if one was asked for. */
export function applyChoices(
  services: Services,
  session: LiveSession,
  choices: Choices,
  plans: Plans,
  caller: Caller,
): LiveSession | undefined {
  const { record } = session;
  const { model, mode = record.mode, limits, modelTools = record.modelTools, check } = choices;
  if (model !== undefined && plans.own) services.catalog.setPin(record.sessionId, modelName(plans.own.model));
  if (check !== undefined) Object.assign(record, { check, checkIsUntrusted: caller.maxMode !== undefined });
  if (choices.attempts !== undefined) record.attempts = choices.attempts;
  if (plans.escalate) record.escalate = plans.escalate.map((plan) => modelName(plan.model));
  // What was allowed for good under a wider mode does not outlast it.
  if (isWider(record.mode, mode)) Object.assign(record, { allowed: [], allow: undefined });
  if (choices.allow) record.allow = choices.allow;
  Object.assign(record, { mode, modelTools, limits: changedLimits(record.limits, limits) });
  session.journal.saveRecord();
  return plans.analyst && attachAnalyst(services, session, plans.analyst, choices.analyst?.model !== undefined);
}

function changedLimits(limits: Limits, changes: Choices["limits"]): Limits {
  return Object.fromEntries(Object.entries({ ...limits, ...changes }).filter(([, amount]) => amount !== null));
}

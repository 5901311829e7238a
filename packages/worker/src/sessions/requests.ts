import {
  type CallContext,
  type Caller,
  DEFAULT_AGENT,
  firstMode,
  isWider,
  type Limits,
  modelName,
  type Output,
  type ParsedInput,
  Refusal,
  refuseWiderMode,
} from "@aos/protocol";
import { locateProject } from "../approvals/trust.ts";
import type { Services } from "../services.ts";
import { attachAnalyst, review } from "../tasks/analyst.ts";
import { loadsProjectCode } from "../tasks/call-policy.ts";
import { holdForReview } from "../tasks/late-review.ts";
import { createWorktree } from "../tasks/worktree.ts";
import { checkImages, storeImages } from "./images.ts";
import { type Plan, planEscalation, planTurn } from "./plan.ts";
import type { LiveSession, Message } from "./session.ts";
import { newSessionId } from "./sessions.ts";

// Each request is checked whole before anything is stored, so that a refused one leaves no trace.

type Choices = Omit<ParsedInput<"sessions.update">, "sessionId">;
type Sent = Output<"sessions.send">;
type Plans = { own?: Plan; analyst?: Plan; escalate?: Plan[] };

export async function createSession(
  services: Services,
  input: ParsedInput<"sessions.create">,
  context: CallContext,
): Promise<Sent> {
  const { caller } = context;
  const { role, prompt } = input;
  const project = locateProject(input.project, caller);
  const mode = firstMode(input.mode, caller, services.settings.current.mode);
  await refuseUnusableRules(services, { ...input, mode }, project, caller);
  // The driver's code loads while the model is chosen.
  void services.agents.driver(input.agent ?? DEFAULT_AGENT).catch(() => {});
  const plans = await planChoices(services, { project, role, agent: input.agent }, input, caller, true);
  const { agent = DEFAULT_AGENT } = plans.own ?? {};
  services.agents.refuseUnenforceable(agent, { mode });
  if (prompt === undefined && input.images?.length) throw new Refusal("Images need a prompt.", "invalid", "prompt");
  const checked = checkImages(input.images, plans.own);
  const { sessionId = newSessionId() } = input;
  if (services.sessions.find(sessionId)) throw new Refusal(`Session ${sessionId} exists.`, "conflict", "sessionId");
  const env = services.catalog.withoutKeys(caller.env);
  const place = input.worktree ? await createWorktree(project, sessionId, services.home.worktrees, env) : {};
  const session = services.sessions.create({
    sessionId,
    project,
    role,
    agent,
    mode,
    isInteractive: isInteractive(input),
    ...place,
  });
  apply(services, session, input, plans, caller);
  const images = storeImages(services.store, sessionId, checked);
  if (prompt !== undefined)
    return session.send({ ...messageFrom({ ...input, prompt }, context, plans.own), images }).sent;
  (await services.agents.driver(agent)).warm({
    cwd: session.record.cwd,
    env,
    trusted: loadsProjectCode({ plan: plans.own, mode }),
    models: services.catalog.agentModels(),
    model: plans.own?.model,
    mcpServers: input.mcpServers,
  });
  return { sessionId, after: 0, turn: 0 };
}

export async function sendMessage(
  services: Services,
  input: ParsedInput<"sessions.send">,
  context: CallContext,
): Promise<Sent> {
  const { caller } = context;
  const session = services.sessions.get(input.sessionId);
  const { record, journal } = session;
  const { sessionId } = record;
  refuseIfClosedToMessages(session, input.agent);
  refuseWiderMode(input.mode ?? record.mode, caller);
  services.agents.refuseUnenforceable(record.agent, { mode: input.mode ?? record.mode });
  if (input.steer && input.images) throw new Refusal("Only text can steer a turn.", "invalid", "images");
  locateProject(record.cwd, caller);
  await refuseUnusableRules(services, { ...input, mode: input.mode ?? record.mode }, record.cwd, caller);
  // A turn whose start is not on disk could not be told from a finished one after a crash.
  services.store.save(record, []);
  const plans = await planChoices(services, record, input, caller, true);
  // It may have been deleted while the model was chosen.
  refuseIfClosedToMessages(services.sessions.get(sessionId));
  const images = storeImages(services.store, sessionId, checkImages(input.images, plans.own));
  // A message ahead in the queue may widen the session's mode past this caller's bound.
  const choices = caller.maxMode ? { ...input, mode: input.mode ?? record.mode } : input;
  const prepare = (): void => void apply(services, session, choices, plans, caller);
  const after = journal.lastSeq;
  record.isInteractive ||= isInteractive(input);
  if (input.steer) prepare();
  if (input.steer && (await session.turn?.steer(input.prompt))) return { sessionId, after, turn: 0 };
  if (session.turn) for (const text of plans.own?.notices ?? []) journal.append({ type: "notice", text });
  return session.send({ ...messageFrom(input, context, plans.own), images, prepare }).sent;
}

function isInteractive({ interactive, attached }: { interactive?: boolean; attached: boolean }): boolean {
  return interactive ?? attached;
}

function refuseIfClosedToMessages(session: LiveSession, wanted = session.record.agent): void {
  const { agent, role, parentId } = session.record;
  if (wanted !== agent) session.refuse(`runs on ${agent}, and its history cannot move to ${wanted}`);
  if (role === "member") session.refuse(`is a team member's. Write to its leader, ${parentId}`);
  session.refuseIfClosed();
  if (session.inTerminal) session.refuse(`is open in ${agent}'s own interface. Write to it there`);
}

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
  const analyst = apply(services, session, choices, plans, caller);
  if (analyst && !analyst.turn && session.record.ending) {
    void holdForReview(session, analyst, review(analyst, session, caller.env).ending);
  }
}

/** Refuses `auto` where no sandbox can start, and an allow rule that could never match. */
async function refuseUnusableRules(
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

async function planChoices(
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
function apply(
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

function messageFrom(
  { prompt, expect, approvals, attached, mcpServers }: Omit<ParsedInput<"sessions.send">, "sessionId" | "steer">,
  { caller, closed }: CallContext,
  plan: Plan | undefined,
): Message {
  return { prompt, expect, approvals, mcpServers, plan, env: caller.env, attachedTo: attached ? closed : undefined };
}

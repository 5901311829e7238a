import {
  type CallContext,
  DEFAULT_AGENT,
  firstMode,
  type Output,
  type ParsedInput,
  Refusal,
  refuseWiderMode,
} from "@aos/protocol";
import { locateProject } from "../approvals/trust.ts";
import type { Services } from "../services.ts";
import { loadsProjectCode } from "../tasks/call-policy.ts";
import { createWorktree } from "../tasks/worktree.ts";
import { applyChoices, planChoices, refuseUnusableRules } from "./choices.ts";
import { checkImages, storeImages } from "./images.ts";
import type { Plan } from "./plan.ts";
import type { LiveSession, Message } from "./session.ts";
import { newSessionId } from "./sessions.ts";

// Each request is checked whole before anything is stored, so that a refused one leaves no trace.

type Sent = Output<"sessions.send">;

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
  applyChoices(services, session, input, plans, caller);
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
  if (input.steer && input.expect && session.turn) {
    throw new Refusal("A running turn keeps what it expects. Queue the message instead.", "invalid", "expect");
  }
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
  const prepare = (): void => void applyChoices(services, session, choices, plans, caller);
  const after = session.senderSeq;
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

function messageFrom(
  { prompt, expect, approvals, attached, mcpServers }: Omit<ParsedInput<"sessions.send">, "sessionId" | "steer">,
  { caller, closed }: CallContext,
  plan: Plan | undefined,
): Message {
  const { env, outputs } = caller;
  return { prompt, expect, approvals, mcpServers, plan, env, outputs, attachedTo: attached ? closed : undefined };
}

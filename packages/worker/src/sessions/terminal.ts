import type { TerminalTurn } from "@aos/drivers";
import {
  type CallContext,
  type Ending,
  newToken,
  type Output,
  type ParsedInput,
  Refusal,
  splitModelName,
} from "@aos/protocol";
import type { Restoration, RestoreCommand } from "@aos/protocol";
import { inspectTrust, locateProject } from "../approvals/trust.ts";
import { restoreIfIdle } from "../changes/undo.ts";
import type { Services } from "../services.ts";
import { gatewayClient } from "../gateway-client.ts";
import { resolutionOf } from "./login-model.ts";
import { findSessionToResume, refuseIfBusy } from "./resume.ts";
import { type Plan, planTurn } from "./plan.ts";
import type { LiveSession } from "./session.ts";

/** Supervises an agent's own interface, with a session for each conversation in it, until the caller goes. */
export async function openTerminal(
  services: Services,
  { agent, args, check }: ParsedInput<"terminals.open">,
  { caller, closed }: CallContext,
): Promise<Output<"terminals.open">> {
  if (!closed) throw new Refusal("A terminal can only be opened over the worker's socket.");
  const { catalog, sessions, store } = services;
  const { env } = caller;
  const { title, terminal: profile } = services.agents.profile(agent);
  if (!profile) throw new Refusal(`aos cannot supervise ${title}'s own interface.`, "invalid", "agent");
  const here = locateProject(".", caller);
  const driver = await services.agents.driver(agent);
  const picked = await findSessionToResume(services, { agent, terminal: profile, args, project: here, env });
  const project = picked?.session.record.project ?? here;
  const cwd = picked ? locateProject(picked.session.record.cwd, caller) : here;
  const subject = { project, agent, role: "coder" } as const;
  const trusted = inspectTrust(store, project, env.HOME).trusted === true;
  services.settings.refuseIfUnusable();
  const open = new Set<LiveSession>();
  const nameOf = (state: string): string => `terminal ${agent} ${state}`;
  closed.throwIfAborted();
  closed.addEventListener("abort", () => {
    for (const session of open) session.inTerminal = false;
  });
  if (picked) hold(picked.session, picked.state);
  // With no model to offer, the agent still opens: its user may have come to log in.
  const preferred = await planTurn(services, picked?.session.record ?? subject, env).catch(() => undefined);

  /** The agent's own list of conversations also offers those that aos began. */
  function knownSession(state: string): LiveSession | undefined {
    const remembered = sessions.find(store.recall<string>(nameOf(state)));
    if (remembered) return remembered;
    const record = store.withAgentState(project, state);
    return record?.role === "coder" && record.cwd === cwd ? sessions.load(record) : undefined;
  }

  function hold(session: LiveSession, state: string): void {
    if (!session.inTerminal) refuseIfBusy(session);
    store.remember(nameOf(state), session.record.sessionId);
    session.inTerminal = true;
    open.add(session);
  }

  function sessionFor(state: string): LiveSession {
    const session =
      knownSession(state) ?? sessions.create({ ...subject, cwd, mode: "edits", terminal: true, agentState: state });
    hold(session, state);
    session.record.isInteractive = true;
    if (check !== undefined) Object.assign(session.record, { check, checkIsUntrusted: false });
    return session;
  }

  async function supervise(terminal: TerminalTurn): Promise<Ending> {
    const session = sessionFor(terminal.state);
    const plan = await planTurn(services, subject, env, terminal.model).catch(() => agentsOwnChoice(terminal.model));
    const message = { prompt: terminal.prompt, env, terminal, attachedTo: closed, approvals: "wait" } as const;
    return session.send({ ...message, plan: { ...plan, notices: [] } }).ending;
  }

  async function restore({ state, ...request }: RestoreCommand): Promise<Restoration> {
    const session = knownSession(state);
    if (!session) throw new Refusal(`There is nothing to ${request.action}.`, "conflict");
    return restoreIfIdle(services, session, { ...request, env });
  }

  /** A model that only the agent knows, as from one of its extensions, is judged from the driver's events alone. */
  function agentsOwnChoice(name: string): Plan {
    const unknown = { upstreamUrl: "", contextWindow: 0, maxTokens: 0, reasoning: false, vision: false, native: {} };
    const model = {
      ...unknown,
      ...splitModelName(name),
      name,
      protocol: "openai",
      direct: true,
      local: false,
    } as const;
    return { ...resolutionOf(model, agent, "pin"), agent, trusted };
  }

  const gatewayToken = newToken();
  const account = { sessionId: null, turn: null, role: "coder" } as const;
  closed.throwIfAborted();
  const revoke = services.gateway.grant(
    gatewayToken,
    gatewayClient(services, { supervised: true, env, account, signal: closed }),
  );
  closed.addEventListener("abort", () => revoke());
  const launch = { cwd, env: { ...catalog.withoutKeys(env), PWD: cwd }, trusted, models: catalog.agentModels() };
  const command = await driver.openTerminal(
    { ...launch, args: picked?.args ?? args, model: preferred?.model, gatewayToken },
    { supervise, restore, models: () => catalog.agentModels() },
    closed,
  );
  return { ...command, cwd };
}

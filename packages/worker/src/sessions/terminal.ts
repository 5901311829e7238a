import type { TerminalTurn } from "@aos/drivers";
import { type CallContext, type Ending, type Output, type ParsedInput, Refusal, splitModelName } from "@aos/protocol";
import type { Restoration, RestoreCommand } from "@aos/protocol";
import { inspectTrust, locateProject } from "../approvals/trust.ts";
import { restoreAtRest } from "../changes/undo.ts";
import type { Services } from "../services.ts";
import { gatewayClient, newToken } from "../gateway-client.ts";
import { type Plan, planTurn } from "./plan.ts";
import type { LiveSession } from "./session.ts";

/** Supervises an agent's own interface, with a session for each conversation in it, until the caller goes. */
export async function openTerminal(
  services: Services,
  { agent, args }: ParsedInput<"terminals.open">,
  { caller, closed }: CallContext,
): Promise<Output<"terminals.open">> {
  if (!closed) throw new Refusal("A terminal can only be opened over the worker's socket.");
  const { catalog, sessions, store } = services;
  const { env } = caller;
  const project = locateProject(".", caller);
  const subject = { project, agent, role: "coder" } as const;
  const trusted = inspectTrust(store, project, env.HOME).trusted === true;
  services.settings.vouch();
  // With no model to offer, the agent still opens: its user may have come to log in.
  const preferred = await planTurn(services, subject, env).catch(() => undefined);
  const open = new Set<LiveSession>();
  const nameOf = (state: string): string => `terminal ${agent} ${state}`;

  function sessionFor(state: string): LiveSession {
    const name = nameOf(state);
    const session =
      sessions.find(store.recall<string>(name)) ??
      sessions.create({ ...subject, mode: "edits", terminal: true, isInteractive: true, agentState: state });
    store.remember(name, session.record.sessionId);
    session.inTerminal = true;
    open.add(session);
    return session;
  }

  async function supervise(terminal: TerminalTurn): Promise<Ending> {
    const session = sessionFor(terminal.state);
    const plan = await planTurn(services, subject, env, terminal.model).catch(() => agentsOwnChoice(terminal.model));
    const message = { prompt: terminal.prompt, env, terminal, attachedTo: closed, approvals: "wait" } as const;
    return session.send({ ...message, plan: { ...plan, notices: [] } }).ending;
  }

  async function restore({ state, ...request }: RestoreCommand): Promise<Restoration> {
    const session = sessions.find(store.recall<string>(nameOf(state)));
    if (!session) throw new Refusal(`There is nothing to ${request.action}.`, "conflict");
    return restoreAtRest(services, session, { ...request, env });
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
    return {
      model,
      agent,
      agents: [agent],
      trusted,
      local: false,
      movesToCloud: false,
      assist: "off",
      chosenAs: "pin",
      skipped: [],
      notices: [],
    };
  }

  const gatewayToken = newToken();
  const account = { sessionId: null, turn: null, role: "coder" } as const;
  const driver = await services.driver(agent);
  closed.throwIfAborted();
  const revoke = services.gateway.grant(
    gatewayToken,
    gatewayClient(services, { supervised: true, env, account, signal: closed }),
  );
  closed.addEventListener("abort", () => {
    revoke();
    for (const session of open) session.inTerminal = false;
  });
  const launch = { cwd: project, env: catalog.withoutKeys(env), trusted, models: catalog.agentModels() };
  return driver.openTerminal(
    { ...launch, args, model: preferred?.model, gatewayToken },
    { supervise, restore, models: () => catalog.agentModels() },
    closed,
  );
}

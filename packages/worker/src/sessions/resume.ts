import type { TerminalProfile } from "@aos/drivers";
import { type AgentName, type Environment } from "@aos/protocol";
import type { Services } from "../services.ts";
import type { LiveSession } from "./session.ts";

/** A shorter start of an id is too likely to be the start of one of the agent's own as well. */
const SESSION_ID = /^[0-9a-f]{4,12}$/i;
const CONTINUE = /^(-c|--continue)$/;

interface Opening {
  agent: AgentName;
  terminal: TerminalProfile;
  args: string[];
  project: string;
  env: Environment;
}

/**
 * The session that `--session` or `--continue` means, with the arguments that make the agent open its history. Gives
 * nothing where the agent finds the conversation itself.
 */
export async function findSessionToResume(
  services: Services,
  opening: Opening,
): Promise<{ session: LiveSession; state: string; args: string[] } | undefined> {
  const { agent, terminal, args, project } = opening;
  const [resumeOption] = terminal.resumeOptions;
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const options = args.slice(0, end);
  const names = options.map((word) => word.split("=", 1).join());
  if (names.some((name) => terminal.resumesElsewhere.includes(name))) return undefined;
  const at = names.findIndex((name) => terminal.resumeOptions.includes(name));
  if (at === -1) {
    const continueAt = options.findIndex((word) => CONTINUE.test(word));
    return continueAt === -1 ? undefined : replace(continueAt, 1, await latestSession(services, opening));
  }
  const joined = /=(.*)/s.exec(options[at] ?? "")?.[1];
  return replace(at, joined === undefined ? 2 : 1, namedSession(services, project, joined ?? options[at + 1] ?? ""));

  function replace(index: number, count: number, session: LiveSession | undefined) {
    if (!session) return undefined;
    const { agent: own, role, agentState: state } = session.record;
    if (own !== agent) {
      const [option] = services.agents.find(own)?.terminal?.resumeOptions ?? [];
      const command = option ? `aos ${own} ${option}` : "aos send";
      session.refuse(`runs on ${own}. Open it with \`${command}\``);
    }
    if (role !== "coder") session.refuse(`has the role ${role}, and only a coder's can be picked up`);
    refuseIfBusy(session);
    if (session.inTerminal) session.refuse("is already open in another terminal");
    if (!state) return session.refuse("has no conversation yet. Begin it with `aos send`");
    return { session, state, args: args.toSpliced(index, count, resumeOption, state) };
  }
}

/** Two agents must never write one history at once. */
export function refuseIfBusy(session: LiveSession): void {
  session.refuseIfClosed();
  if (session.turn || session.lateReviewer) session.refuse("is still at work. Wait for it, or end it with `aos stop`");
}

function namedSession({ sessions, store }: Services, project: string, name: string): LiveSession | undefined {
  // `get` refuses the start of an id that several sessions share.
  if (SESSION_ID.test(name)) return sessions.find(name.toLowerCase()) && sessions.get(name);
  const record = store.withAgentState(project, name);
  return record?.role === "coder" && !record.terminal ? sessions.load(record) : undefined;
}

async function latestSession(services: Services, { agent, project, env }: Opening): Promise<LiveSession | undefined> {
  const { sessions, store } = services;
  const record = store.latestConversation(project, agent);
  if (!record || record.terminal) return undefined;
  // The user may have worked with the bare agent since.
  const own = (await services.agents.driver(agent)).latestConversation(project, env);
  const isOwnLater = own && own.usedAt > record.updatedAt && !store.withAgentState(project, own.state);
  return isOwnLater ? undefined : sessions.load(record);
}

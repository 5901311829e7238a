import type { AgentModel, Ending, Environment, Home, McpServers, Peer, Settings } from "@aos/protocol";
import type { Restoration, RestoreCommand } from "@aos/protocol";
import type { AgentRun, AttachedImage, GatewayAdapter, RunHost, ToolDefinition } from "@aos/protocol";

export type { AgentEvent, AgentRun, ReplyStop, RunEnd, RunHost } from "@aos/protocol";

/** Runs one kind of agent. It owns that agent's processes, keeps one warm, and lets idle ones go. It holds no policy. */
export interface Driver {
  /** Starts a process ahead of need, so that it boots while the worker does other things. */
  warm(launch: Launch & { model?: AgentModel }): void;
  /** Returns at once. Every failure, one to start included, arrives through `finished`. */
  run(spec: RunSpec, host: RunHost): AgentRun;
  /** Says how to start the agent's own interface. `closed` aborts when that has exited. */
  openTerminal(spec: TerminalSpec, host: TerminalHost, closed: AbortSignal): Promise<TerminalCommand>;
  /** Answers the harness. Its methods on the worker's socket start with the agent's name: "pi.hello". */
  serve(method: string, params: unknown, peer: Peer): unknown;
  /** Deletes what the agent keeps of these conversations, each given as `saveState` had it: history and saved output. */
  forget(states: string[], env: Environment): Promise<void>;
  /** The one that the agent's own `--continue` would take in this folder. */
  latestConversation(cwd: string, env: Environment): Conversation | undefined;
  /** Ends every process that it started, and their tools. */
  close(): Promise<void>;
}

export interface Conversation {
  /** In the form that `saveState` takes. */
  state: string;
  usedAt: number;
}

export interface DriverOptions {
  home: Home;
  /** The build folder, which holds the bundled harness. */
  assetsDir: string;
  gatewayOrigin: string;
  /** Lets a process that outlives its runs use one token, which stands for a run's until the returned function is called. */
  aliasToken(alias: string, token: string, adapter?: GatewayAdapter): () => void;
  /** Every tool that the worker can run. A session has only those that its spec names. */
  tools: ToolDefinition[];
  settings(): Settings;
  log(message: string, fields?: Record<string, unknown>): void;
}

/** What an agent's process depends on. */
export interface Launch {
  cwd: string;
  /** The caller's, without keys. Tools get exactly this, also from a process that was started for another caller. */
  env: Environment;
  /** Whether the project's own plugins, extensions and MCP servers may load. */
  trusted: boolean;
  /** Every usable model, for the generated config. The same array until something changes. */
  models: readonly AgentModel[];
  /** The caller's own, beside those of the settings. */
  mcpServers?: McpServers;
}

export interface RunSpec extends Launch {
  sessionId: string;
  /** What `saveState` was last given for this session. With it, the conversation goes on whole. */
  state: string | undefined;
  prompt: string;
  /** The session's, with no key in it. */
  title: string;
  images: AttachedImage[];
  model: AgentModel;
  /** Offer only the tools that read, list and search, and those named in `tools`. */
  readOnly: boolean;
  /** The worker's own tools that this session has. */
  tools: string[];
  /** Added to the end of the system prompt. */
  instructions: string | undefined;
}

export interface TerminalSpec extends Launch {
  /** The user's own arguments. */
  args: string[];
  /** The model to start with if neither the arguments nor the agent's own settings name one. */
  model: AgentModel | undefined;
  /** For requests outside any turn, such as a manual compaction. */
  gatewayToken: string;
}

export interface TerminalCommand {
  command: string;
  args: string[];
  env: Environment;
  /** For a one-shot run whose exit code aos cannot set. If the turn ends early, its notice is in this file. */
  noticeFile?: string;
}

export interface TerminalHost {
  /** Supervises a turn that the user began in the agent's interface. The driver shows the ending's notice there. */
  supervise(turn: TerminalTurn): Promise<Ending>;
  /** Undoes or redoes a turn, or rejects with the reason. */
  restore(command: RestoreCommand): Promise<Restoration>;
  /** Every usable model as of now, for an agent that can read its config again. */
  models(): readonly AgentModel[];
}

export interface TerminalTurn {
  /** The agent exits when this run ends, so it takes no follow-up. */
  oneShot?: boolean;
  /** The agent keeps `news` in its history, so the prompt's files can go there too. */
  keepsNews?: boolean;
  /** The user has switched the agent to planning, so whatever the prompt says, no change is due. */
  plansOnly?: boolean;
  /** The agent's own name for the conversation, in the form that `saveState` takes. */
  state: string;
  prompt: string;
  /** As `provider/model`. */
  model: string;
  /**
   * Called first without a message, to take over the user's run, then again for each follow-up that aos sends. `news` is
   * what the model must hear from aos along with the user's message.
   */
  run(host: RunHost, followUp?: string, news?: string): AgentRun;
  /** Tells the user of a repair, retry or nudge. */
  showRepair?(message: string): void;
}

import type { AgentModel, AgentName, Environment, Mode } from "@aos/protocol";
import type { Driver, DriverOptions } from "./driver.ts";

/** All that the rest of aos knows of one agent. Every command loads the profiles, so they import little. */
export interface Profile {
  name: AgentName;
  title: string;
  /** Where they are unknown, its edits in any hidden folder need approval, since one of them will be its config. */
  files: AgentFiles | "unknown";
  /** Whether its model can be given the worker's own tools, such as those of a team. */
  takesWorkerTools: boolean;
  /** aos does not know its tools, and may hear of a call only after it has run, or never. */
  hasUnknownTools?: true;
  /** The modes and roles that aos cannot hold it to, and so refuses. Each says why, in a sentence. */
  cannotEnforce: Partial<Record<Mode | "analyst", string>>;
  /** What else aos cannot promise for it, in sentences. A session's first turn shows them. */
  caveats: string[];
  /** Set if `aos NAME` opens its own interface. */
  terminal?: TerminalProfile;
  installation: Installation;
  /** For an agent with a login that the catalog does not know: the model of this id, or its usual one, if logged in. */
  loginModel?(env: Environment, id?: string): Promise<AgentModel | undefined>;
  /** Starts a process while the worker itself is still loading. */
  headStart?(assetsDir: string, env: Environment): Promise<void>;
  loadDriver(options: DriverOptions): Promise<Driver>;
}

/** These are protected in every agent's sessions, since the user may run another agent in the same project next. */
export interface AgentFiles {
  /** The files and folders that set its policy or hold code that it runs, at any depth of a project. */
  guarded: string[];
  /** Those in a project that it loads only once the project is trusted. */
  needTrust: string[];
  /** The JSON files that name programs for it to start: those in a project, and the user's own. */
  projectConfigs: string[];
  userConfigs(env: Environment): string[];
  credentials(env: Environment): string[];
  /** Finds where a result says that the rest of a long output was saved. The path is the first group. */
  savedOutput: RegExp;
}

export interface TerminalProfile {
  /** The options that take a conversation to open. aos itself passes the first. */
  resumeOptions: [string, ...string[]];
  /** With one of these arguments, the agent looks for its conversation somewhere else. */
  resumesElsewhere: string[];
  /** For an agent that takes its working folder as an argument. Gives that folder, and the other arguments. */
  takeFolder?(args: string[], cwd: string): { cwd: string; args: string[] };
}

export interface Installation {
  /** A command that prints the agent's version. Throws if the agent cannot be found. */
  versionCommand(env: Environment): [string, ...string[]];
  /** What to do if that fails. */
  fix: string;
  /** Whether it comes with aos, so that it is a problem if it does not start. */
  isBundled: boolean;
}

export const REINSTALL = "Install aos again, or run this in its folder: npm rebuild node opencode-ai";

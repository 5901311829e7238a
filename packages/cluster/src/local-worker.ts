import type { DatabaseSync } from "node:sqlite";
import type { Caller, Client, Ending, Environment, Home, Model, Session, SessionEvent, Settings } from "@aos/protocol";

/** What the cluster needs of this machine's worker. Whatever an operation can do goes through `client`. */
export interface LocalWorker {
  home: Home;
  database: DatabaseSync;
  client(caller: Caller): Client;
  /** Small things that outlive the worker. */
  facts: { recall<Value>(name: string): Value | undefined; remember(name: string, value: unknown): void };
  settings: { current(): Settings; refuseIfUnusable(): void };
  warn(message: string, problem: string): void;
  /** How many requests the model's server works on at once, if it says. */
  slotsOf(model: Model, env: Environment): Promise<number | undefined>;
  secrets: KeyMasking;
  sessions: LocalSessions;
  endings: Endings;
  git: Git;
}

interface KeyMasking {
  /** This also makes the keys that it takes out known, so that they are masked from then on. */
  withoutKeys(env: Environment): Environment;
  add(secret: string): void;
  maskAll<Value>(value: Value): Value;
}

interface LocalSessions {
  /** Wakes whoever waits for the list of sessions to change. */
  announce(): void;
  idsStartingWith(start: string): string[];
  running(): Pick<Session, "project" | "parentId">[];
  /** Deletes the sessions that ran in a folder or below it. Their usage stays. */
  removeWithin(folder: string, env: Environment): Promise<void>;
  newId(): string;
  titleOf(prompt: string): string;
  locateProject(project: string, caller: Caller): string;
  transcript(events: SessionEvent[], maxCharacters: number): string;
}

export type TaskFailure = { kind: "stopped"; by: "user" } | { kind: "error" | "crashed"; message: string };

export interface Endings {
  /** Words an ending that is not Done. It keeps what the `turn` that it overrules had finished. */
  compose(cause: TaskFailure, turn?: Ending): Ending;
  /** Replaces the notice's advice on how to go on. */
  withNextStep(ending: Ending, nextStep: string): Ending;
}

export interface Git {
  run(args: string[], options: { cwd: string; env: Environment; cancelSignal?: AbortSignal }): Promise<string>;
  /** Whether the path is outside the folder once its links are followed. */
  leadsOutOf(folder: string, path: string): boolean;
  /** Commits a session's work on the checkout's branch, and gives the diff from `base`. Throws if it cannot. */
  commitWork(
    sessionId: string,
    checkout: { path: string; branch: string; base: string },
    env: Environment,
  ): Promise<string>;
}

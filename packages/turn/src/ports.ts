// All that a turn needs of the world. The worker wires the real things, and the tests pass fakes.
import type {
  Activity,
  AgentRun,
  Assistant,
  EventBody,
  Expectation,
  GatewayReport,
  Role,
  RunHost,
  Settings,
  ToolAction,
  ToolCall,
  ToolResult,
  Usage,
  Verdict,
} from "@aos/protocol";
import type { Budget } from "./budget.ts";
import type { Clock } from "./clock.ts";
import type { Objection } from "./endings/cause.ts";
import type { UserRequest } from "./reading/request.ts";
import type { Halt } from "./halt.ts";
import type { UnresolvedEdit } from "./tools/unresolved-edit.ts";

export type { UnresolvedEdit };

export interface TurnSpec {
  prompt: string;
  role: Role;
  /** What the user said that the turn must yield. Without it, that is inferred from the prompt. */
  expect?: Expectation;
  /** No turn of the session came before it. */
  isFirst: boolean;
  /** An analyst is only asked about its work, and so owes no verdict. */
  isFollowUp?: boolean;
  /** Set if the prompt is only "continue". That turn's request then holds, and its changes count. */
  continues?: UnfinishedWork;
  /** `direct` if the agent reaches it without the gateway. */
  model: { name: string; contextWindow: number; direct: boolean };
  /** The worker's own tools that the turn has. */
  ownTools: string[];
  /** Set for a run that the user began in the agent's own interface. A one-shot run takes no follow-up. */
  terminal?: { oneShot: boolean; plansOnly: boolean };
}

/** What is kept of a turn that is not Done. */
export interface UnfinishedWork {
  prompt: string;
  expect?: Expectation;
  isFollowUp?: boolean;
  /** The number of the turn that began it. */
  firstTurn?: number;
  filesEdited: string[];
  leftBroken: boolean;
  /** Where its prompt was taken apart for a small model, the places of the parts that left no change. */
  partsLeft?: number[] | undefined;
}

export interface TurnPorts {
  clock: Clock;
  halt: Halt;
  budget: Budget;
  settings(): Settings;
  session: SessionLog;
  agent: Agent;
  policy: CallPolicy;
  /** Halts the turn if the agent must not read the project's instructions as they are now. */
  permitInstructions(): Promise<void>;
  edits: EditGuard;
  changes: ChangeRecorder;
  project: Project;
  /** Runs the user's check command. Gives nothing if the session has none. */
  check(): Promise<CheckResult | undefined>;
  /** Runs the test command of the model or the prompt. Gives nothing where that would need approval. */
  runTests(command: string): Promise<CheckResult | undefined>;
  /** Has the analyst judge the work. Gives nothing if the session has none. */
  review(): Promise<Review | undefined>;
  /** Commits a worktree's finished work. Gives why its branch cannot hold that, if so. */
  deliver(files: string[]): Promise<string | undefined>;
}

/** Where a turn tells what happens. */
export interface SessionLog {
  append(event: EventBody): void;
  /** `until` is the time of day, in milliseconds, at which a retry's wait is over. */
  show(activity: Activity, until?: number): void;
  /** Counts a repair that the turn made itself. The gateway counts its own. */
  countRepair(kind: string): void;
  /** Counts a direct model's request, which the gateway never saw. */
  countUsage(usage: Usage | null): void;
  saveAgentState(state: string): void;
  /** Hides known keys. */
  mask(text: string): string;
}

export interface Agent {
  /** Lets one run use the gateway, until it is revoked. */
  admit(listener: GatewayListener): { token: string; revoke(): void };
  /** Starts a run on the user's prompt, or on a follow-up. */
  start(host: RunHost, followUp?: string): AgentRun;
  /** Who helps the model with a run on the prompt, or with one that follows this objection. */
  assistantOf: (objection: Objection | undefined, asked: Asked) => Assistant | undefined;
  /** The prompt's orders that the assistant put to the model one by one, and that have left no change. */
  undoneParts: () => string[];
  callOwnTool(call: ToolCall): Promise<ToolResult>;
}

export interface GatewayListener {
  report(report: GatewayReport, model: string, contextWindow: number | undefined): void;
  /** Whether a reply that ends by announcing an action is what the user asked for, and needs no nudge. */
  isAnswer(reply: string): boolean;
  assistant: Assistant | undefined;
}

/** The session's mode, and the user behind it. */
export interface CallPolicy {
  /** One line for people: "Edit src/cart.ts". */
  titleOf(call: ToolCall): string;
  /** Asks the user where the mode requires it. */
  permit(call: ToolCall, title: string): Promise<Permission>;
  /** The agent runs the call without asking. Tells the user, or ends the turn, where it should have asked. */
  witness(call: ToolCall, title: string): Promise<void>;
  /** The call has run. Gives its output without what the mode hides, and with what the sandbox blocked. */
  present(call: ToolCall, result: ToolResult): Promise<string>;
}

export type Permission =
  | { kind: "allowed" }
  /** The agent is to run `command` in place of the model's. Nobody else sees it. */
  | { kind: "confined"; command: string }
  | { kind: "denied"; reason?: string };

/** Keeps calls from spoiling files, explains edits that miss, and checks those that land. It never throws. */
export interface EditGuard {
  /** The action as `mend` would give it now. Nothing is recorded. */
  preview(action: ToolAction): Promise<ToolAction>;
  /** Every call comes here first. `reply` counts the model's replies. Gives nothing if the call is right as it is. */
  mend(call: ToolCall, reply: number): Promise<Mend | undefined>;
  /** Gives a refusal, so that the user is not asked about a call that would not run. */
  check(callId: string): string | undefined;
  /** The call is approved. Waits until no other call is at its files, and gives a refusal if it may no longer run. */
  before(callId: string): Promise<string | undefined>;
  /** The agent is about to write `diff`. Gives a refusal if that is not the edit that the model asked for. */
  review(callId: string, diff: string): string | undefined;
  /** The agent is through with the call. After this its files are final, and still held. */
  settle(callId: string, ok: boolean): void;
  /** Of an edit that reported no success: whether its files hold nothing that it wrote. `error` is the agent's. */
  wroteNothing(callId: string, error?: string): boolean;
  after(callId: string, result: ToolResult): Promise<EditFindings>;
  /** The call never ran, or has no result. A file that it left cut short is put back. */
  forget(callId: string): void;
  /** The model was shown this text of a file, as with one that is attached to the prompt. `path` is absolute. */
  markRead(path: string, shown: string): void;
  /** Whether a line such as "// ... rest unchanged" now stands where a text had real lines. */
  leavesPlaceholder(before: string, after: string): boolean;
  readonly editsFailed: string[];
  unresolved(): UnresolvedEdit[];
}

export interface Mend {
  action: ToolCall["action"];
  /** A sentence for each mistake of the model's. There is none if the call was only fitted to its file's bytes. */
  repairs: string[];
}

export interface EditFindings {
  /** The full text that the model gets in place of the agent's. */
  output?: string;
  /** What changed, for people. */
  diff?: string;
  /** The new syntax errors. */
  problems?: string[];
}

/** Knows which files the turn's calls changed, by whatever means. */
export interface ChangeRecorder {
  /** The first request is on its way, which is a good time for work in the background. */
  prepare(): void;
  /** Around each call that runs. An edit names its paths, while a command or a foreign tool may change anything. */
  before(call: ToolCall): Promise<void>;
  after(callId: string): Promise<void>;
  /** The edit wrote nothing, so whatever its files show when it ends is someone else's work. */
  disown(callId: string): void;
  /** Relative to the project, as of the last finished call. A file that was put back as it was is not listed. */
  readonly filesEdited: string[];
  revisions(): Promise<Revision[]>;
  /** A file's text before the unfinished work that this turn continues. */
  textBeforeWork(name: string): Promise<string | undefined>;
  /** Sentences on what the record lacks, when that matters to this turn. */
  readonly warnings: string[];
  /** Ends the steps that were cut short, and stores the record. */
  close(): Promise<void>;
}

/** A file as the turn found it and as it left it. There is no text of a binary, huge or missing file. */
export interface Revision {
  name: string;
  kind: "added" | "modified" | "deleted";
  before(): Promise<string | undefined>;
  after(): Promise<string | undefined>;
}

/** The project's folder as it stands. */
export interface Project {
  readonly path: string;
  /** Takes a path as a user would type it there. */
  has(path: string): boolean;
  /** Source files, the shallowest first. A large project's list is cut short. */
  list(): string[];
  /** Gives nothing for a binary, huge or missing file. */
  read(path: string): Promise<string | undefined>;
  newSyntaxErrors(name: string, before: string, after: string): Promise<string[]>;
}

export type CheckResult =
  | { kind: "passed" }
  | { kind: "denied"; command: string }
  /** `how` completes a sentence on the command: "exited with code 1". With `lacksProgram`, its first word is not installed. */
  | { kind: "failed"; command: string; how: string; output: string; lacksProgram: boolean };

export type Review = { kind: "verdict"; verdict: Verdict } | { kind: "no_verdict"; notice: string };

/** What the user wants of the turn by now. */
export interface Asked {
  request: () => UserRequest;
  isSteered: () => boolean;
}

import type { AgentEvent, RunEnd } from "./agent-event.ts";
import type { ToolAction, ToolCall, ToolResult, ToolVerdict } from "./tool-call.ts";

export interface AttachedImage {
  name: string;
  mimeType: string;
  /** In base64. */
  data: string;
}

/** The agent at work on one prompt. */
export interface AgentRun {
  /** Hands the model a message at its next step. False if the run was over first. */
  steer(text: string): Promise<boolean>;
  /** Ends the run and its tools' processes, by force if need be. No call that is waiting may run after this. */
  abort(): void;
  /** Settles after the last event, and never rejects. */
  readonly finished: Promise<RunEnd>;
}

/** The worker's side of a run. */
export interface RunHost {
  /** Names this session at the gateway. */
  readonly gatewayToken: string;
  report(event: AgentEvent): void;
  saveState(state: string): void;
  /** For an agent that may run a call unasked: every file that changes from now until the run ends is its change. */
  watchWorkspace(): Promise<void>;
  /** What `beforeTool` would make of an action now, for an agent that checks a call before any hook. It records nothing. */
  previewMend(action: ToolAction): Promise<ToolAction>;
  /** Gates every call, a subagent's too, and may wait for a person. */
  beforeTool(call: ToolCall): Promise<ToolVerdict>;
  /** For an agent that shows what its matcher made of an edit before it writes. Gives a refusal. */
  reviewEdit(callId: string, diff: string): Promise<string | undefined>;
  /**
   * Called once for each call that `beforeTool` let through, failed or not, before the next model request. Gives the
   * text that the model is to see instead, in this and all later requests.
   */
  afterTool(callId: string, result: ToolResult): Promise<string | undefined>;
  /** Runs one of the worker's own tools, between `beforeTool` and `afterTool`. It may take as long as a whole turn. */
  callTool(call: ToolCall): Promise<ToolResult>;
}

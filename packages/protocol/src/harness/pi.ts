// What the Pi driver and the harness inside Pi say to each other on the worker's socket.
import type { AgentEvent, RunEnd } from "../agent-event.ts";
import type { AttachedImage } from "../agent-run.ts";
import type { Ending } from "../ending.ts";
import type { Restoration, RestoreCommand } from "../file-changes.ts";
import type { Environment } from "../home.ts";
import type { McpServer } from "../settings.ts";
import type { ToolCall, ToolDefinition, ToolResult, ToolVerdict } from "../tool-call.ts";

/** What Pi is built from each time that it opens a conversation. */
export interface PiWorkspace {
  cwd: string;
  env: Environment;
  /** Holds the generated models.json and routes.json. */
  configDir: string;
  mcpServers: Record<string, McpServer>;
}

/** routes.json, for what models.json has no field for. */
export interface PiRoutes {
  /** By `provider/model`. */
  gateway: Record<string, PiRoute>;
  directProviders: string[];
}

export interface PiRoute {
  upstreamUrl: string;
  reserveTokens: number;
  keepRecentTokens: number;
}

export interface PiSetup {
  workspace: PiWorkspace;
  gatewayOrigin: string;
  tools: ToolDefinition[];
  /** Set when Pi runs in the user's own terminal. */
  terminal?: { gatewayToken: string; trusted: boolean; model?: { provider: string; id: string } };
}

export interface PiRun {
  workspace: PiWorkspace;
  /** Unset for a new conversation. */
  sessionFile?: string;
  gatewayToken: string;
  prompt: string;
  images: AttachedImage[];
  model: { provider: string; id: string };
  readOnly: boolean;
  tools: string[];
  instructions?: string;
}

/** What the worker wants next of a turn in the terminal. */
export type PiTurnStep =
  | { gatewayToken: string; followUp?: string; news?: string }
  | { ending: Ending }
  | { refusal: string };

/** The requests that the driver sends. */
export interface PiHarnessMethods {
  /** Opens a new conversation ahead of need. */
  "pi.prepare"(workspace: PiWorkspace): Promise<void>;
  "pi.run"(run: PiRun): Promise<RunEnd>;
  "pi.steer"(message: { text: string }): Promise<boolean>;
  "pi.abort"(nothing: object): void;
  "pi.showRepair"(repair: { message: string }): void;
}

/** The requests that the harness sends. A text that one gives back is for the model. */
export interface PiDriverMethods {
  "pi.hello"(from: { id: string }): PiSetup;
  "pi.event"(event: AgentEvent): void;
  /** The agent has taken the prompt. */
  "pi.started"(state: { sessionFile: string }): void;
  /** A tool started a process, which leads a group of its own. */
  "pi.spawned"(child: { pid: number }): void;
  "pi.beforeTool"(call: ToolCall): Promise<ToolVerdict>;
  "pi.afterTool"(call: { callId: string; result: ToolResult }): Promise<string | null>;
  "pi.callTool"(call: ToolCall): Promise<ToolResult>;
  // The rest are sent only by Pi's own interface.
  /** Gives the folder with the latest models. */
  "pi.configDir"(nothing: object): string;
  "pi.turnBegan"(turn: { state: string; prompt: string; model: string }): Promise<PiTurnStep>;
  "pi.runEnded"(end: RunEnd): Promise<PiTurnStep>;
  "pi.restore"(command: RestoreCommand): Promise<Restoration>;
}

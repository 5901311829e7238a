import type { Environment } from "../home.ts";
import type { ToolDefinition, ToolResult } from "../tool-call.ts";

/** What the plugin is started with. */
export interface PluginOptions {
  socket: string;
  /** Names the OpenCode process to the driver. */
  processId: string;
}

/** How the plugin is to set up one folder of an OpenCode process. */
export interface PluginSetup {
  /** In OpenCode's own interface, where the user's tools, questions and undo all stay. */
  terminal: boolean;
  /** `opencode run`, which refuses whatever asks, and exits with the model's first stop. */
  oneShot?: boolean;
  trusted: boolean;
  fullPrompt: boolean;
  /** The whole `provider` section, which no other config may add to. */
  providers: Record<string, object>;
  /** Those of them that are reached through the gateway. */
  atGateway: string[];
  /** The model to start with, unless the config names one. */
  model?: string;
  tools: ToolDefinition[];
  /** The values of MCP servers, by the placeholder that the generated config has instead. */
  mcpValues: Record<string, string>;
  /** Variables that OpenCode needed only to start, with the values that its children are to see. Null unsets one. */
  restore: Record<string, string | null>;
}

/** What the user picked for a message, and what a follow-up to it keeps. */
export interface MessageChoice {
  agent: string;
  model: { providerID: string; modelID: string };
  variant?: string;
}

/** A call that is to run gets `args` laid over its own. */
export type HookVerdict = { kind: "run"; args: HookedCall["args"] } | { kind: "refused"; reason: string };

export interface HookedCall {
  sessionID: string;
  callID: string;
  tool: string;
  args: Record<string, unknown>;
}

/** The plugin's requests, each as `opencode.NAME`. */
export interface PluginRequests {
  hello(params: { processId: string; directory: string }): PluginSetup;
  /** The config is applied. Until then the folder is not used. */
  ready(params: { mcpServers: string[] }): void;
  /** OpenCode lets the folder go, as when the user quits. Gives the notice of a one-shot run that ended early. */
  leaving(params: object): string | null;
  event(params: { sessionID: string; event: OpenCodeEvent }): void;
  /** A user's message is about to be stored. */
  message(params: { sessionID: string; id: string; text: string; choice: MessageChoice }): void;
  /** A request is being put together. Gives the new text of failed calls that it may have read too early, by part. */
  request(params: { sessionID: string; userMessages: string[] }): Record<string, string>;
  instructions(params: { sessionID: string }): string | null;
  headers(params: { sessionID: string; agent: string; providerID: string }): Record<string, string>;
  /** Whether the model is to be asked again after a compaction. */
  resumes(params: { sessionID: string }): boolean;
  environment(params: { sessionID: string }): Environment;
  beforeTool(params: HookedCall): HookVerdict;
  /** Gives the text to put in the result's place. */
  afterTool(params: HookedCall & ToolResult): string | null;
  callTool(params: HookedCall): ToolResult;
}

/** The driver's requests to the plugin. */
export interface DriverRequests {
  /** Calls OpenCode's HTTP API for the plugin's folder. A terminal's OpenCode has no port of its own. */
  api(params: { method: string; url: string; body?: object }): unknown;
  residentBytes(params: object): number;
}

export interface OpenCodeError {
  name: string;
  data?: { message?: string };
}

export interface OpenCodeMessage {
  id: string;
  role: "user" | "assistant";
  time: { completed?: number };
  /** True for a compaction's summary. A user's message keeps other data under this name. */
  summary?: unknown;
  finish?: string;
  error?: OpenCodeError;
  tokens?: { input: number; output: number; reasoning: number; cache: { read: number; write: number } };
}

export interface OpenCodePart {
  id: string;
  messageID: string;
  type: string;
  callID?: string;
  state?: { status: string; error?: string; input?: Record<string, unknown> };
  metadata?: Record<string, unknown>;
}

export interface PermissionAsk {
  id: string;
  permission: string;
  tool?: { callID: string };
  metadata: { diff?: string };
  /** Added by the plugin: the user's own rules would have let this through. */
  onlyForReview: boolean;
}

/** Those of OpenCode's events that the plugin passes on, with the fields that the driver reads. */
export type OpenCodeEvent =
  | { type: "session.created"; properties: { info: { parentID?: string } } }
  | { type: "session.status"; properties: { status: { type: "busy" | "idle" } | { type: "retry"; next: number } } }
  | { type: "session.error"; properties: { error?: OpenCodeError } }
  | { type: "message.updated"; properties: { info: OpenCodeMessage } }
  | { type: "message.part.updated"; properties: { part: OpenCodePart } }
  | { type: "message.part.delta"; properties: { partID: string; delta: string } }
  | { type: "permission.asked"; properties: PermissionAsk }
  | { type: "permission.replied"; properties: { requestID: string; reply: string } }
  | { type: "question.rejected"; properties: object };

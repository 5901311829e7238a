import type { OpenCodeError, OpenCodePart } from "@aos/protocol";

// The parts of OpenCode's plugin interface that aos uses. Its published types lag behind the binary.

export type Action = "allow" | "ask" | "deny";

/** Rules by permission, then by pattern. Both may hold wildcards, and the last match wins. */
export type Permissions = Record<string, Action | Record<string, Action>>;

export interface AgentConfig {
  prompt?: string;
  permission?: Permissions;
}

export interface Config {
  provider?: Record<string, object>;
  enabled_providers?: string[];
  disabled_providers?: string[];
  model?: string;
  agent?: Record<string, AgentConfig>;
  permission?: Permissions;
  instructions?: string[];
  mcp?: Record<string, unknown>;
  snapshot?: boolean;
  formatter?: unknown;
  lsp?: unknown;
}

export interface PluginInput {
  directory: string;
  /** The repository's root, or "/" outside one. */
  worktree: string;
  client: { _client: { request(options: object): Promise<{ data?: unknown; error?: OpenCodeError }> } };
}

export interface StoredMessage {
  info: { id: string; sessionID: string; role: string };
  parts: OpenCodePart[];
}

/** An MCP tool has `content`, and any other has `output`. */
export interface ToolOutput {
  output?: string;
  content?: { type: string; text?: string }[];
  /** A command's exit code, which is null if it was killed. */
  metadata?: { exit?: number | null };
}

export interface ToolText {
  description: string;
  jsonSchema?: object;
}

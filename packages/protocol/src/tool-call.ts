/** With neither `edits` nor `content`, a patch changes or deletes the file. */
export interface FileChange {
  path: string;
  edits?: { oldText: string; newText: string; replaceAll?: boolean }[];
  content?: string;
  /** A patch moves that file here. */
  movedFrom?: string;
}

/** What a call would do, in the same words for every agent. Paths are absolute, as the agent itself resolves them. */
export type ToolAction =
  | { kind: "read"; path: string }
  | { kind: "list"; path: string; pattern?: string }
  /** Reads the contents of the files under `path`, or of those that match `include`. */
  | { kind: "search"; path: string; pattern: string; include?: string }
  | { kind: "edit"; changes: FileChange[]; patch?: string }
  /** It starts in the project, unless the call names a `cwd`. */
  | { kind: "shell"; command: string; cwd?: string }
  /** Touches nothing outside the conversation, or is one of aos's own tools, which see to their approvals. */
  | { kind: "internal" }
  /** MCP, network and unknown tools. */
  | { kind: "other" };

export interface ToolCall {
  callId: string;
  tool: string;
  input: unknown;
  action: ToolAction;
  /** Set where aos cannot mend it. It may "refuse" it, or have "none", since the agent runs it without asking. */
  control?: "refuse" | "none";
}

/** The worker's answer to a call. A mended one is to run with `action`'s paths, texts or command in place of its own. */
export type ToolVerdict =
  | { kind: "run" }
  | { kind: "mended"; action: ToolAction }
  /** The model is to see `reason` as the call's error. */
  | { kind: "refused"; reason: string };

export interface ToolResult {
  ok: boolean;
  output: string;
}

/** A tool that the worker runs. */
export interface ToolDefinition {
  name: string;
  description: string;
  /** JSON Schema. */
  parameters: Record<string, unknown>;
}

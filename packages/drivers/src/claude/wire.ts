// What Claude Code sends, as far as the driver reads it. The Agent SDK's sdk.d.ts describes all of it.

export type Arguments = Record<string, unknown>;

/** A block of a message, in Anthropic's Messages API. */
export interface Block {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
  content?: string | Block[];
}

export interface TokenCounts {
  input_tokens?: number;
  cache_creation_input_tokens?: number;
  cache_read_input_tokens?: number;
  output_tokens?: number;
}

export interface HookedCall {
  tool_name: string;
  tool_input: Arguments;
  tool_use_id: string;
  tool_response?: unknown;
}

export interface HookContext {
  session_id: string;
  transcript_path: string;
  cwd: string;
  permission_mode?: string;
  /** Set inside a subagent. */
  agent_id?: string;
}

export type ToolHookInput = HookContext &
  (
    | ({ hook_event_name: "PreToolUse" | "PostToolUse" } & HookedCall)
    | ({ hook_event_name: "PostToolUseFailure"; error: string } & HookedCall)
    | { hook_event_name: "PostToolBatch"; tool_calls: HookedCall[] }
  );

export type HookInput =
  | ToolHookInput
  | (HookContext &
      (
        | { hook_event_name: "UserPromptSubmit"; prompt: string }
        | { hook_event_name: "Stop" | "StopFailure"; last_assistant_message?: string }
        | { hook_event_name: "PostModelSwitch"; to_model: string }
        | { hook_event_name: "PreCompact" | "PostCompact" | "Interrupt" | "SessionEnd" }
      ));

export interface HookOutput {
  continue?: false;
  stopReason?: string;
  decision?: "block";
  reason?: string;
  /** Shown to the user. */
  systemMessage?: string;
  hookSpecificOutput?: {
    hookEventName: HookInput["hook_event_name"];
    permissionDecision?: "allow" | "ask" | "deny";
    permissionDecisionReason?: string;
    updatedInput?: Arguments;
    updatedToolOutput?: unknown;
    additionalContext?: string;
  };
}

export interface McpMessage {
  id?: number | string;
  method: string;
  params?: { protocolVersion?: string; _meta?: { "claudecode/toolUseId"?: string } };
}

/** What a headless Claude Code asks of its host. */
export type ControlRequest =
  | { subtype: "hook_callback"; input: HookInput }
  | { subtype: "can_use_tool"; tool_use_id: string }
  | { subtype: "mcp_message"; message: McpMessage };

export type StreamEvent =
  | { type: "message_start"; message: { usage?: TokenCounts } }
  | { type: "content_block_delta"; delta: { text?: string; thinking?: string } }
  | { type: "message_delta"; delta: { stop_reason?: string }; usage?: TokenCounts };

export interface ResultMessage {
  type: "result";
  is_error: boolean;
  result?: string;
  errors?: string[];
  /** The prompts that this result answers. */
  user_message_uuids?: string[];
  /** Set for a slash command that asked no model. */
  local_command?: string;
}

export type OutputMessage =
  | { type: "stream_event"; event: StreamEvent; parent_tool_use_id: string | null }
  | { type: "assistant"; message: { content: Block[] }; error?: string; parent_tool_use_id: string | null }
  | { type: "system"; subtype: "status"; status: string | null; compact_result?: string; compact_error?: string }
  | { type: "system"; subtype: "api_retry"; retry_delay_ms: number }
  | { type: "system"; subtype: "informational"; content: string; level: string }
  | { type: "system"; subtype: "task_progress" }
  | ResultMessage;

/** The text of a message's content, or of a tool's result. */
export function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : "";
  return (content as Block[]).flatMap(({ text }) => text ?? []).join("\n");
}

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is. */
  arguments: unknown;
}

/** What the scripted model does with one request. */
export interface ScriptedReply {
  text?: string;
  reasoning?: string;
  calls?: ScriptedCall[];
  /** "tool_calls" with calls, and otherwise "stop". */
  finish?: string;
  /** Null reports none. */
  usage?: { input: number; output: number } | null;
  /** In chat completions, the usage comes with the finish reason, as Mistral sends it, and not in a chunk after it. */
  usageWithFinish?: boolean;
  /** An HTTP error instead of a reply. */
  error?: { status: number; body: unknown; headers?: Record<string, string> };
  /** After the text, the stream is reset, closed, or left open and silent. */
  cut?: "reset" | "close" | "silence";
  /** The pause between the pieces of a stream. */
  pauseMs?: number;
}

export interface ChatMessage {
  role: string;
  content?: unknown;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

export interface ChatRequest {
  model: string;
  stream?: boolean;
  messages: ChatMessage[];
  tools?: { function: { name: string; description?: string; parameters?: { properties?: object } } }[];
  [field: string]: unknown;
}

export const DEFAULT_USAGE = { input: 100, output: 10 };

/** Cuts text small enough that every marker is split. */
export function pieces(text = ""): string[] {
  return text.match(/.{1,4}/gsu) ?? [];
}

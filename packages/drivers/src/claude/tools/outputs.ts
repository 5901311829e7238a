// A hook gets a tool's result as data, in a shape of that tool's own, and can change it only in that shape.
import { fitOutput } from "@aos/protocol/agents";
import { tailOf } from "../tail.ts";
import { type HookedCall, textOf } from "../wire.ts";

const TAIL_BYTES = 20_000;

interface Response {
  stdout?: string;
  stderr?: string;
  file?: { content?: string; startLine?: number; numLines?: number };
  filenames?: string[];
  content?: unknown;
  result?: unknown;
  filePath?: string;
  persistedOutputPath?: string;
}

export interface ToolOutput {
  /** About what the model would see. */
  text: string;
  /** The result with another text, for a tool whose result can hold one. */
  replacedBy?(text: string): unknown;
}

export function outputOf({ tool_name: tool, tool_response: given }: HookedCall): ToolOutput {
  const response = Object(given) as Response;
  const { stdout, stderr, file, filenames = [], content, result, filePath } = response;
  switch (tool) {
    case "Bash":
      return {
        text: [stdout, stderr].filter(Boolean).join("\n"),
        replacedBy: (text) => ({ ...response, stdout: text, stderr: "" }),
      };
    case "Read":
      return { text: file?.content ?? "" };
    case "Glob":
    case "Grep":
      return {
        text: textOf(content) || filenames.join("\n"),
        replacedBy: (text) =>
          tool === "Grep" ? { ...response, mode: "content", content: text } : { ...response, filenames: [text] },
      };
    case "Edit":
    case "Write":
      return { text: `Saved ${filePath}.` };
    default:
      return { text: textOf(given) || textOf(content ?? result) || JSON.stringify(given ?? "") };
  }
}

/**
 * The result as the model should get it, if that is another. A file is cut to fit a small window. Of a command's long
 * output Claude Code would show only the start, though its result and its errors come last.
 */
export async function fittedResponse(
  { tool_name: tool, tool_response: given }: HookedCall,
  contextWindow: number,
): Promise<object | undefined> {
  const { file, persistedOutputPath: saved } = Object(given) as Response;
  if (tool === "Bash" && saved) {
    const stdout = `${await tailOf(saved, TAIL_BYTES)}\n(This is only the end. Full output saved to: ${saved})`;
    return { ...(given as object), stdout, persistedOutputPath: undefined };
  }
  if (tool !== "Read" || file?.content === undefined) return undefined;
  const content = fitOutput("read", file.content, contextWindow, file.startLine ?? 1);
  if (content === file.content) return undefined;
  return { ...(given as object), file: { ...file, content, numLines: content.split("\n").length } };
}

/** Claude Code's words for a call that failed before it ran, without their markup. */
export function errorOf({ tool_response: response }: HookedCall): string {
  return textOf(response).replaceAll(/<\/?tool_use_error>/g, "");
}

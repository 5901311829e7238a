import type { AgentModel } from "@aos/protocol";
import { type Note, takeNotes } from "../tools/notes.ts";
import { type Block, textOf } from "../wire.ts";
import { leanTool, type ToolSchema } from "./lean.ts";

interface Message {
  role: string;
  content: string | Block[];
}

export interface MessagesRequest {
  system?: string | Block[];
  messages?: Message[];
  tools?: ToolSchema[];
  output_config?: { format?: unknown };
  [field: string]: unknown;
}

const HOOK_ERROR = /^PreToolUse:\S+ hook error: /;
const SELF_DESCRIPTION = /^(x-anthropic-billing-header:|You are (a Claude agent|Claude Code), )[^\n]*\s*$/;

export function isClaude({ id, protocol }: Pick<AgentModel, "id" | "protocol">): boolean {
  return protocol === "anthropic" && /claude/i.test(id);
}

/**
 * Claude Code's request as another model is to get it: without what only Anthropic's API knows, and for a local model
 * in few words. The same history always gives the same text, which keeps the server's prompt cache valid.
 */
export function plainRequest(request: MessagesRequest, model: Pick<AgentModel, "local" | "vision">): MessagesRequest {
  const { thinking: _thinking, context_management: _management, metadata: _metadata, ...rest } = request;
  const { messages, opening } = foldSystemMessages(request.messages ?? []);
  const system = blocksOf(request.system ?? []).flatMap(({ text = "" }) => (SELF_DESCRIPTION.test(text) ? [] : text));
  const format = request.output_config?.format;
  return {
    ...rest,
    system: [...system, opening].filter(Boolean).join("\n\n"),
    messages: model.vision ? messages : messages.map((each) => ({ ...each, content: withoutImages(each.content) })),
    tools: model.local ? request.tools?.map(leanTool) : request.tools,
    // It asks every model for a high effort, which one that does not reason refuses.
    output_config: format ? { format } : undefined,
  };
}

/**
 * Claude Code follows a user's message or a tool's result with a system message, which few chat templates allow. The
 * first of them describes the project, and joins the system prompt. The others join the message before them.
 */
function foldSystemMessages(given: Message[]): { messages: Message[]; opening: string } {
  const messages: { role: string; content: Block[] }[] = [];
  let opening = "";
  for (const { role, content } of given) {
    if (role !== "system") {
      messages.push({ role, content: withoutClear(blocksOf(content)).map(withoutHookPrefix) });
      continue;
    }
    const { notes, rest } = takeNotes(textOf(content));
    const isOpening = messages.length <= 1;
    if (isOpening) opening += rest;
    else if (rest) notes.push({ replaces: false, text: `<system-reminder>\n${rest}\n</system-reminder>` });
    if (notes.length > 0 && messages.at(-1)?.role !== "user") messages.push({ role: "user", content: [] });
    for (const note of notes) place(note, messages.at(-1)?.content ?? []);
  }
  return { messages, opening };
}

function place({ callId, replaces, text }: Note, blocks: Block[]): void {
  const index = blocks.findIndex((block) => callId !== undefined && block.tool_use_id === callId);
  const result = blocks[index];
  if (!result) return void blocks.push({ type: "text", text });
  const { content = "" } = result;
  if (replaces) blocks[index] = { ...result, content: text };
  else if (typeof content === "string") blocks[index] = { ...result, content: `${content}\n\n${text}` };
  else blocks[index] = { ...result, content: [...content, { type: "text", text }] };
}

/** A conversation that began with /clear opens with three blocks on that command: a caveat, its name and its output. */
function withoutClear(blocks: Block[]): Block[] {
  const at = blocks.findIndex(({ text }) => text?.startsWith("<command-name>/clear</command-name>"));
  const isOnClear = ({ text = "" }: Block, index: number): boolean =>
    index === at || (Math.abs(index - at) === 1 && text.startsWith("<local-command-"));
  return at === -1 ? blocks : blocks.filter((block, index) => !isOnClear(block, index));
}

/** Claude Code words the worker's refusal as a fault of its hook. */
function withoutHookPrefix(block: Block): Block {
  return typeof block.content === "string" ? { ...block, content: block.content.replace(HOOK_ERROR, "") } : block;
}

/** Claude Code takes every model to read images. */
function withoutImages(content: string | Block[]): string | Block[] {
  if (typeof content === "string") return content;
  return content.map((block) => {
    if (block.type === "image") return { type: "text", text: "[An image, which this model cannot read.]" };
    return block.content ? { ...block, content: withoutImages(block.content) } : block;
  });
}

function blocksOf(content: string | Block[]): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

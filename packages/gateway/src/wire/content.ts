import { type JsonObject, numberOf, stringOf } from "../json.ts";
import { argumentsObject, isSystem, partsOf, runsOf, textOf } from "../neutral/messages.ts";
import type { CallPart, Message, OpaquePart, Part, Tool } from "../neutral/request.ts";
import type { Tokens } from "../neutral/stream.ts";

// What several protocols have in common.

/** One string where the content came as one, or is aos's own text. Otherwise a list. */
export function writeContent<Block>(parts: Part[], writePart: (part: Part) => Block | []): string | Block[] {
  const plain = parts.every((part) => part.type === "text" && !part.native);
  return plain ? textOf(parts) : parts.flatMap((part) => writePart(part) as Block);
}

/** A file or a recording, which a model of another protocol is at least told of. */
export function attachment(native: JsonObject): OpaquePart {
  return { type: "opaque", native, text: "[An attachment was left out, because this model's API cannot take it.]" };
}

export function dataUrl(mediaType: unknown, data: unknown): string {
  return `data:${String(mediaType)};base64,${String(data)}`;
}

export function readDataUrl(url: string): { mediaType: string; data: string } | undefined {
  const [head, mediaType = ""] = /^data:([^;,]*)[^,]*,/.exec(url) ?? [];
  return head ? { mediaType, data: url.slice(head.length) } : undefined;
}

/** Where results come inside the user's message, they get messages of their own. All keep the one `native`. */
export function splitResults(message: Message): Message[] {
  if (message.role !== "user" || !message.parts.some(({ type }) => type === "result")) return [message];
  return runsOf(message.parts, (one, next) => (one.type === "result") === (next.type === "result")).map((parts) => ({
    ...message,
    role: parts[0].type === "result" ? "tool" : "user",
    parts,
  }));
}

/** Undoes `splitResults`, and joins aos's own messages to a neighbour of their role. */
export function joinResults(messages: Message[]): Message[] {
  const turns = messages.map((message) => (message.role === "tool" ? { ...message, role: "user" } : message));
  const together = (one: Message, next: Message): boolean =>
    one.role === next.role && (!next.native || one.native === next.native);
  return runsOf(turns, together).map((run) => (run.length === 1 ? run[0] : { ...run[0], parts: partsOf(run) }));
}

/** For a protocol with a field for the system prompt. A system message that the client put in its list stays there. */
export function splitSystem(messages: Message[]): [system: Part[], rest: Message[]] {
  const found = messages.findIndex((message) => !isSystem(message) || message.native);
  const start = found === -1 ? messages.length : found;
  return [partsOf(messages.slice(0, start)), messages.slice(start)];
}

const FREEFORM_SCHEMA = { type: "object", properties: { input: { type: "string" } }, required: ["input"] };
export const NO_ARGUMENTS = { type: "object", properties: {} };

export function freeformTool({ name, description }: JsonObject, native: JsonObject): Tool {
  return {
    kind: "freeform",
    name: stringOf(name) ?? "",
    description: stringOf(description),
    parameters: FREEFORM_SCHEMA,
    native,
  };
}

export function freeformInput(call: CallPart): string {
  return stringOf(argumentsObject(call).input) ?? "";
}

/** Nothing where the server did not count the input. */
export function tokensOf(counts: Partial<Record<keyof Tokens, unknown>>): Tokens | undefined {
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens } = counts;
  if (typeof inputTokens !== "number") return undefined;
  return {
    inputTokens,
    outputTokens: numberOf(outputTokens) ?? 0,
    ...(typeof cachedInputTokens === "number" && { cachedInputTokens }),
    ...(typeof cacheWriteTokens === "number" && { cacheWriteTokens }),
  };
}

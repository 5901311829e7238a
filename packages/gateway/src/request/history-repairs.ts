import { hash } from "node:crypto";
import { parseObject } from "../json.ts";
import {
  callsIn,
  isSystem,
  joinTexts,
  mapParts,
  mergeNeighbours,
  ofType,
  textMessage,
  textOf,
  textPart,
} from "../neutral/messages.ts";
import type { CallPart, Message, Native, Part, ReasoningPart } from "../neutral/request.ts";

// Each repair gives the same result for the same start of a conversation, so the server's prompt cache stays valid.

/** llama.cpp and Ollama refuse every request whose history holds a call that does not parse. */
export function mendBrokenCalls(messages: Message[]): Message[] {
  const parses = ({ arguments: given }: CallPart): boolean => typeof given !== "string" || Boolean(parseObject(given));
  if (callsIn(messages).every((call) => call.name && parses(call))) return messages;
  return mapParts(messages, (part) =>
    part.type === "call"
      ? { ...part, name: part.name || "unknown", arguments: parses(part) ? part.arguments : {} }
      : part,
  );
}

/** Gives each call a result, and turns a result without a call into the user's words. */
export function pairCalls(messages: Message[]): Message[] {
  const paired: Message[] = [];
  const open = new Set<string>();
  const strays: Message[] = [];
  const closeOpen = (): void => {
    const content = [textPart("No result was recorded.")];
    for (const callId of open) paired.push({ role: "tool", parts: [{ type: "result", callId, content }] });
    open.clear();
    paired.push(...strays.splice(0));
  };
  for (const message of messages) {
    if (message.role === "tool") {
      const parts = ofType(message.parts, "result").filter(({ callId, content }) => {
        if (!open.has(callId)) strays.push(textMessage("user", `A tool's result:\n${textOf(content)}`));
        return open.delete(callId);
      });
      if (parts.length > 0) paired.push({ ...message, parts });
      continue;
    }
    // In the Responses API each call of a reply is a message of its own.
    const furtherCall = paired.at(-1)?.role === "assistant" && message.parts[0]?.type === "call" && !message.native;
    if (!furtherCall) closeOpen();
    for (const { id } of ofType(message.parts, "call")) open.add(id);
    paired.push(message);
  }
  closeOpen();
  return paired;
}

export function renameDeveloper(messages: Message[]): Message[] {
  return messages.map((message) => (message.role === "developer" ? { ...message, role: "system" } : message));
}

export function gatherSystem(messages: Message[], role = "system"): Message[] {
  const parts = joinTexts(messages.filter(isSystem).flatMap((message) => message.parts));
  if (parts.length === 0) return messages;
  return [{ role, parts }, ...messages.filter((message) => !isSystem(message))];
}

export function systemAsUser(messages: Message[]): Message[] {
  return mergeNeighbours(gatherSystem(messages, "user"));
}

/** Mistral's templates also want the user to speak first, and the assistant between a result and the user. */
export function alternateRoles(messages: Message[]): Message[] {
  return mergeNeighbours(gatherSystem(messages)).flatMap((message, index, all) => {
    const before = all[index - 1]?.role ?? "system";
    if (message.role === "user" && before === "tool") return [textMessage("assistant", "I have the result."), message];
    if (message.role === "assistant" && before === "system") return [textMessage("user", "Go on."), message];
    return [message];
  });
}

/** Mistral takes only nine letters and digits. */
export function shortenCallIds(messages: Message[]): Message[] {
  const shorten = (id: string): string => (/^[a-z\d]{9}$/i.test(id) ? id : hash("sha1", id).slice(0, 9));
  return mapParts(messages, (part) => {
    if (part.type === "call") return { ...part, id: shorten(part.id) };
    return part.type === "result" ? { ...part, callId: shorten(part.callId) } : part;
  });
}

/** The Responses API refuses an item whose id ties it to reasoning that is gone, so the ids go too. */
export function dropReasoning(messages: Message[]): Message[] {
  if (!messages.some(hasReasoning)) return messages;
  const withoutId = <Node extends Native>(node: Node): Node =>
    node.native ? { ...node, native: { ...node.native, id: undefined } } : node;
  const change = (part: Part): Part | undefined => (part.type === "call" ? withoutId(part) : part);
  return withoutParts(mapParts(messages, change), ({ type }) => type === "reasoning").map(withoutId);
}

/** A stream that broke, or another vendor's model, leaves Anthropic's client with such blocks. */
export function dropUnsignedReasoning(messages: Message[]): Message[] {
  return withoutParts(messages, ({ type, native }) => type === "reasoning" && native?.signature === "");
}

/** Kimi takes an empty text for none. */
export const NO_REASONING: ReasoningPart = { type: "reasoning", field: "reasoning_content", text: " " };

export function fillReasoning(messages: Message[]): Message[] {
  return messages.map((message) => {
    const [given] = ofType(message.parts, "reasoning");
    if (message.role !== "assistant" || (given?.text && given.field !== "reasoning")) return message;
    const reasoning = given?.text ? { ...NO_REASONING, text: given.text } : NO_REASONING;
    return { ...message, parts: [reasoning, ...message.parts.filter((part) => part !== given)] };
  });
}

/** Gemini 3 wants a signature on a reply's first call, and documents this value for calls that it did not make. */
export function signCalls(messages: Message[]): Message[] {
  return messages.map((message) => {
    const [first] = ofType(message.parts, "call");
    if (!first || first.native?.thoughtSignature) return message;
    const signed = { ...first, native: { ...first.native, thoughtSignature: "skip_thought_signature_validator" } };
    return { ...message, parts: message.parts.map((part) => (part === first ? signed : part)) };
  });
}

function hasReasoning({ parts }: Message): boolean {
  return parts.some(({ type }) => type === "reasoning");
}

/** A message that had nothing else goes too. */
function withoutParts(messages: Message[], unwanted: (part: Part) => boolean): Message[] {
  return messages.flatMap((message) => {
    const parts = message.parts.filter((part) => !unwanted(part));
    return parts.length === 0 && message.parts.length > 0 ? [] : { ...message, parts };
  });
}

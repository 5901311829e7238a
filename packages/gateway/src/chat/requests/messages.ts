import { isObject, type JsonObject, parseObject } from "../../json.ts";
import type { HistoryCall, Message, Part } from "./chat-request.ts";

type Content = Message["content"];

export function textOf(content: Content): string {
  return partsOf(content)
    .flatMap(({ text }) => text ?? [])
    .join("\n");
}

export function partsOf(content: Content): Part[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

/** Plain text where it can be, since some templates take nothing else. */
export function joinContents(contents: Content[]): string | Part[] {
  const parts = contents.flatMap(partsOf).filter(({ text }) => text !== "");
  return parts.every(({ type }) => type === "text") ? parts.map(({ text }) => text).join("\n\n") : parts;
}

export function isSystem({ role }: Message): boolean {
  return role === "system" || role === "developer";
}

/** Undefined where they are no JSON object. */
export function argumentsOf({ function: { arguments: written } }: HistoryCall): JsonObject | undefined {
  return isObject(written) ? written : parseObject(String(written));
}

export function mapCalls(messages: Message[], change: (call: HistoryCall) => HistoryCall): Message[] {
  return messages.map((message) =>
    message.tool_calls ? { ...message, tool_calls: message.tool_calls.map(change) } : message,
  );
}

/** Joins each run of user messages, and of assistant messages, into one. */
export function mergeNeighbours(messages: Message[]): Message[] {
  const runs: [Message, ...Message[]][] = [];
  for (const message of messages) {
    const run = runs.at(-1);
    if (run?.[0].role === message.role && message.role !== "tool") run.push(message);
    else runs.push([message]);
  }
  return runs.map((run) => {
    if (run.length === 1) return run[0];
    const calls = run.flatMap((message) => message.tool_calls ?? []);
    return {
      ...run[0],
      content: joinContents(run.map(({ content }) => content)),
      ...(calls.length > 0 && { tool_calls: calls }),
    };
  });
}

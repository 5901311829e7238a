import { randomUUID } from "node:crypto";
import { type ChatRequest, DEFAULT_USAGE, type ScriptedReply } from "../reply.ts";

/** A ScriptedReply with its defaults filled in. */
export interface FullReply {
  model: string;
  text: string;
  reasoning: string;
  calls: { id: string; name: string; json: string }[];
  /** In the words of chat completions. */
  finish: string;
  usage: { input: number; output: number } | null;
  usageWithFinish?: boolean;
}

/** One wire format. Scripts see every request as a chat completion, so one script plays in all of them. */
export interface Protocol<Request = never> {
  path: RegExp;
  contentType?: string;
  read(request: Request, path: string): ChatRequest;
  /** The stream's frames up to where it can be cut, and those that close it. */
  stream(reply: FullReply): { content: string[]; closing: string[] };
  whole(reply: FullReply): object;
}

export function fillIn(reply: ScriptedReply, model: string): FullReply {
  const { text = "", reasoning = "", usage = DEFAULT_USAGE } = reply;
  const calls = (reply.calls ?? []).map(({ name, arguments: input }) => ({
    id: `call_${randomUUID().slice(0, 8)}`,
    name,
    json: typeof input === "string" ? input : JSON.stringify(input),
  }));
  const finish = reply.finish ?? (calls.length > 0 ? "tool_calls" : "stop");
  return { model, text, reasoning, calls, finish, usage, usageWithFinish: reply.usageWithFinish };
}

export function dataEvent(data: object): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

export function namedEvent(type: string, fields: object = {}): string {
  return `event: ${type}\n${dataEvent({ type, ...fields })}`;
}

/** Content that is a string, or parts of which some hold text. */
export function textOf(content: string | { text?: string }[] = ""): string {
  return typeof content === "string" ? content : content.map(({ text = "" }) => text).join("");
}

// Dialects that give the name between special tokens, and then the arguments as one object.
import type { ToolSchema, WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { fenced, readArguments, readJsonCalls } from "./json-calls.ts";

const CALL_ID = /[\w-]*/y;
const HARMONY_WORDS = ["<|channel|>", "<|constrain|>", "commentary", "analysis", "json", "code"];

/** `read[ARGS]{…}`, perhaps with `[CALL_ID]…` in between. Some servers drop the `[ARGS]` token. */
export function readMistralCall(cursor: Cursor): WrittenCall[] | undefined {
  cursor.peek();
  const name = cursor.name();
  if (cursor.take("[CALL_ID]")) cursor.match(CALL_ID);
  return name && (cursor.take("[ARGS]") || cursor.sees("{")) ? readArguments(cursor, name) : undefined;
}

/** A server that looks for `[TOOL_CALLS]` may swallow it and pass the rest on. */
export function readBareMistralCall(cursor: Cursor, tools: ToolSchema[]): WrittenCall[] | undefined {
  return tools.some(({ name }) => cursor.sees(`${name}[ARGS]`)) ? readMistralCall(cursor) : undefined;
}

/** `to=functions.read`, before or after the channel, then `<|message|>{…}`. */
export function readHarmonyCall(cursor: Cursor): WrittenCall[] | undefined {
  let name = "";
  while (!cursor.token("<|message|>")) {
    if (cursor.take("to=")) name = cursor.name();
    else if (!cursor.take(...HARMONY_WORDS)) return undefined;
  }
  return name ? readArguments(cursor, name.replace(/^functions\./, "")) : undefined;
}

/** V3.1 writes `read<｜tool▁sep｜>{…}`. V3 and R1 write `function<｜tool▁sep｜>read` and a JSON fence. */
export function readDeepSeekCall(cursor: Cursor): WrittenCall[] | undefined {
  cursor.peek();
  const first = cursor.name();
  if (!first || !cursor.token("<｜tool▁sep｜>")) return undefined;
  const name = (first === "function" && cursor.name()) || first;
  return fenced(cursor, () => readArguments(cursor, name));
}

/** `functions.read:0<|tool_call_argument_begin|>{…}` */
export function readKimiCall(cursor: Cursor): WrittenCall[] | undefined {
  cursor.peek();
  const name = cursor.name().replace(/^functions\.|:\d+$/g, "");
  return name && cursor.token("<|tool_call_argument_begin|>") ? readArguments(cursor, name) : undefined;
}

/** Phi-4-mini and Firefunction write `functools[{…}]`. */
export function readFunctoolsCalls(cursor: Cursor): WrittenCall[] | undefined {
  return cursor.take("functools") && cursor.peek() === "[" ? readJsonCalls(cursor) : undefined;
}

/** `function call<|role_sep|>{…}`. A server that hides special tokens leaves only the words. */
export function readGigaChatCall(cursor: Cursor): WrittenCall[] | undefined {
  return cursor.token("function call<|role_sep|>", "function call") ? readJsonCalls(cursor) : undefined;
}

/** `read<|content_invoke_tool_json|>{…}`, where the object names the tool again. */
export function readInklingCall(cursor: Cursor): WrittenCall[] | undefined {
  cursor.name();
  return cursor.take("<|content_invoke_tool_json|>") ? readJsonCalls(cursor) : undefined;
}

/** `call:read{…}` */
export function readGemmaCall(cursor: Cursor): WrittenCall[] | undefined {
  return cursor.token("call:") ? readNamedObject(cursor) : undefined;
}

/** `read{…}`, or `read>{…}` after Llama's `<function=`. */
export function readNamedObject(cursor: Cursor): WrittenCall[] | undefined {
  const name = cursor.name();
  cursor.take(">");
  return name && cursor.peek() === "{" ? readArguments(cursor, name) : undefined;
}

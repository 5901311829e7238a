import { isRecord } from "../is-record.ts";
import type { WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { type KeyValue, readKey, readValue } from "./values.ts";

const NAME_KEYS = ["name", "tool", "tool_name", "function"];
const ARGUMENT_KEYS = ["arguments", "parameters", "args", "input"];
const CALL_KEYS = [...NAME_KEYS, ...ARGUMENT_KEYS, "id", "type", "index", "tool_call_id"];

/** Call objects after a marker: one, or a list. */
export function readJsonCalls(cursor: Cursor): WrittenCall[] | undefined {
  cursor.peek();
  const start = cursor.at;
  cursor.take("[");
  if (!cursor.token("{") || cursor.peek() === "." || cursor.peek() === "…") return undefined;
  cursor.at = start;
  cursor.committed = true;
  return toCalls(readValue(cursor), true);
}

/** Call objects with no marker. Any JSON answer looks much the same, so only the exact shape of a call counts. */
export function readBareJsonCalls(cursor: Cursor): WrittenCall[] | undefined {
  cursor.peek();
  const start = cursor.at;
  cursor.take("[");
  const firstKey = cursor.token("{") && readKey(cursor);
  if (!firstKey || !CALL_KEYS.includes(firstKey)) return undefined;
  if (NAME_KEYS.includes(firstKey) && cursor.token(":") && readKey(cursor) && cursor.token(",")) {
    cursor.committed = ARGUMENT_KEYS.includes(readKey(cursor) ?? "");
  }
  cursor.at = start;
  const value = readValue(cursor);
  if (value !== undefined) cursor.committed = false;
  return toCalls(value, false);
}

/** Apertus makes the name the key: `[{"read": {…}}]`. */
export function readKeyedCalls(cursor: Cursor): WrittenCall[] | undefined {
  if (cursor.peek() !== "[") return undefined;
  cursor.committed = true;
  const items = readValue(cursor);
  if (!Array.isArray(items) || !items.every(isRecord)) return undefined;
  const calls = items.flatMap(Object.entries).map(([name, given]: KeyValue) => ({ name, arguments: given }));
  return calls.length > 0 && calls.length === items.length ? calls : undefined;
}

/** The arguments of a call whose name the dialect has already given. */
export function readArguments(cursor: Cursor, name: string): WrittenCall[] | undefined {
  cursor.committed = true;
  const value = readValue(cursor);
  return value === undefined ? undefined : [{ name, arguments: value }];
}

/** Reads a body that may stand in a JSON fence inside the dialect's own tokens, where the fence quotes nothing. */
export function fenced(cursor: Cursor, read: (cursor: Cursor) => WrittenCall[] | undefined): WrittenCall[] | undefined {
  const { at } = cursor;
  const fence = cursor.token("```json", "```");
  const calls = read(cursor);
  if (calls && fence) cursor.token("```");
  // A fence around anything else must still be seen as one.
  if (!calls && fence && !cursor.committed) cursor.at = at;
  return calls;
}

function toCalls(value: unknown, marked: boolean): WrittenCall[] | undefined {
  const calls = (Array.isArray(value) ? value : [value]).map((item) => toCall(item, marked));
  return calls.length > 0 && calls.every((call) => call !== undefined) ? calls : undefined;
}

function toCall(value: unknown, marked: boolean): WrittenCall | undefined {
  if (!isRecord(value)) return undefined;
  const others = Object.entries(value).filter(([key]) => !CALL_KEYS.includes(key));
  if (!marked && others.length > 0) return undefined;
  if (isRecord(value.function)) return toCall(value.function, marked);
  const name = NAME_KEYS.map((key) => value[key]).find((item) => typeof item === "string");
  const [key, second] = ARGUMENT_KEYS.filter((candidate) => candidate in value);
  // A call with no name is passed on as one to an unknown tool, so that the model is told which tools there are.
  if (name === undefined && marked && key) return { name: "", arguments: value[key] };
  if (name === undefined || second) return undefined;
  if (!key) return marked ? { name, arguments: Object.fromEntries(others) } : undefined;
  const given = value[key];
  const isDefinition = key === "parameters" && isRecord(given) && given.type === "object" && "properties" in given;
  const isData = !marked && !isRecord(given) && !(typeof given === "string" && given.startsWith("{"));
  return isDefinition || isData ? undefined : { name, arguments: given };
}

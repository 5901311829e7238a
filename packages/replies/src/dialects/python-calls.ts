import { findTool } from "../calls/names.ts";
import type { ToolSchema, WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { readEntries, readList, readValue } from "./values.ts";

/** `[read(path="a"), bash(command="b")]`. Only literals by keyword: anything else is code. */
export function readPythonCalls(cursor: Cursor): WrittenCall[] | undefined {
  const calls = cursor.token("[") ? readList(cursor, "]", () => readPythonCall(cursor)) : undefined;
  return calls?.length ? calls : undefined;
}

/** A list of Python objects is a fair answer too, so with no marker the first name must be a tool's. */
export function readBarePythonCalls(cursor: Cursor, tools: ToolSchema[]): WrittenCall[] | undefined {
  const start = cursor.at;
  if (!cursor.take("[") || !cursor.peek() || !findTool(cursor.name(), tools)) return undefined;
  cursor.at = start;
  return readPythonCalls(cursor);
}

/** One call a line, up to a closing tag. */
export function readPythonLines(cursor: Cursor): WrittenCall[] | undefined {
  const calls: WrittenCall[] = [];
  do {
    cursor.peek();
    const call = readPythonCall(cursor);
    if (!call) return undefined;
    calls.push(call);
  } while (cursor.peek() !== "<");
  return calls;
}

function readPythonCall(cursor: Cursor): WrittenCall | undefined {
  const name = cursor.name();
  if (!name || !cursor.take("(")) return undefined;
  const given = readEntries(cursor, "=", ")", () => {
    cursor.committed ||= cursor.peek() === '"' || cursor.peek() === "'";
    return readValue(cursor, "python");
  });
  return given && { name, arguments: given };
}

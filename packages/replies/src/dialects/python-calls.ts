import type { WrittenCall } from "../types.ts";
import type { Cursor } from "./cursor.ts";
import { readEntries, readList, readValue } from "./values.ts";

/** `[read(path="a"), bash(command="b")]`. Only literals by keyword: anything else is code. */
export function readPythonCalls(cursor: Cursor): WrittenCall[] | undefined {
  const calls = cursor.token("[") ? readList(cursor, "]", () => readPythonCall(cursor)) : undefined;
  return calls?.length ? calls : undefined;
}

export function readPythonCall(cursor: Cursor): WrittenCall | undefined {
  const name = cursor.name();
  if (!name || !cursor.take("(")) return undefined;
  const given = readEntries(cursor, "=", ")", () => {
    cursor.committed ||= cursor.peek() === '"' || cursor.peek() === "'";
    return readValue(cursor, "python");
  });
  return given && { name, arguments: given };
}

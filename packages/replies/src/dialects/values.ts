// One reader for JSON, Python literals and Gemma's notation. It forgives trailing commas, raw newlines, single quotes
// and bare keys. Unlike a JSON repair library, it never closes what the model left open: failure is `undefined`.
import { isDeepStrictEqual } from "node:util";
import { Cursor } from "./cursor.ts";
import { readNumeral } from "./numerals.ts";
import { readString, seesString, type Syntax } from "./strings.ts";

const MAX_DEPTH = 100;
const WORD = /[\p{L}\p{N}_$.+-]*/uy;
const CONSTANTS = new Map(
  Object.entries({ true: true, false: false, null: null, True: true, False: false, None: null }),
);

export type KeyValue = [key: string, value: unknown];

/** The value that makes up all of `text`. */
export function parseValue(text: string): unknown {
  const cursor = new Cursor(text);
  const value = readValue(cursor);
  return cursor.peek() === "" ? value : undefined;
}

export function readValue(cursor: Cursor, syntax: Syntax = "json", depth = 0): unknown {
  if (depth > MAX_DEPTH) return undefined;
  const item = (): unknown => readValue(cursor, syntax, depth + 1);
  if (cursor.token("{")) return readEntries(cursor, ":", "}", item);
  if (cursor.take("[")) return readList(cursor, "]", item);
  if (seesString(cursor)) return readString(cursor, syntax);
  // A placeholder such as <tool name> or ... shows that this is a description of a call.
  if (cursor.sees("...") || cursor.sees("…") || (cursor.sees("<") && !cursor.sees("</") && !cursor.sees("<|"))) {
    cursor.committed = false;
  }
  const word = cursor.match(WORD);
  if (syntax === "python" && word === "r") return readString(cursor, "raw");
  return readNumeral(word) ?? CONSTANTS.get(word);
}

export function readList<T>(cursor: Cursor, closer: string, readItem: () => T | undefined): T[] | undefined {
  const items: T[] = [];
  while (!cursor.token(closer)) {
    const item = readItem();
    if (item === undefined) return undefined;
    items.push(item);
    if (!cursor.token(",") && !cursor.sees(closer)) return undefined;
  }
  return items;
}

export function readEntries(
  cursor: Cursor,
  separator: string,
  closer: string,
  readItem: () => unknown,
): Record<string, unknown> | undefined {
  const entries = readList(cursor, closer, (): KeyValue | undefined => {
    const key = readKey(cursor);
    const value = key !== undefined && cursor.token(separator) ? readItem() : undefined;
    return key === undefined || value === undefined ? undefined : [key, value];
  });
  return entries && toRecord(entries);
}

export function readKey(cursor: Cursor): string | undefined {
  cursor.peek();
  return seesString(cursor) ? readString(cursor, "json") : cursor.match(WORD) || undefined;
}

/** Fails if one key has two different values. */
export function toRecord(entries: KeyValue[]): Record<string, unknown> | undefined {
  const record = Object.fromEntries(entries);
  return entries.every(([key, value]) => isDeepStrictEqual(record[key], value)) ? record : undefined;
}

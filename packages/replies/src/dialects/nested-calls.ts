// MiniMax M3 names each argument by its tag, and nests tags for lists and objects. A token stands before every tag of
// its own, so a value needs no escapes.
import type { WrittenCall } from "../types.ts";
import { anyOf, type Cursor } from "./cursor.ts";
import { type KeyValue, toRecord } from "./values.ts";

export const MINIMAX = "]<]minimax[>[";
const NEXT_TAG = anyOf([MINIMAX], "g");
const TAG_NAME = /[^\s<>/]*/y;
const MAX_DEPTH = 100;

/** Starts after `<invoke name=`. */
export function readNestedCall(cursor: Cursor): WrittenCall[] | undefined {
  const name = cursor.take('"') && cursor.name();
  if (!name || !cursor.take('">')) return undefined;
  cursor.committed = true;
  const entries = readChildren(cursor, "invoke", 0);
  const given = entries && toRecord(entries);
  return given && [{ name, arguments: given, untyped: true }];
}

function readChildren(cursor: Cursor, parent: string, depth: number): KeyValue[] | undefined {
  const entries: KeyValue[] = [];
  while (!cursor.token(`${MINIMAX}</${parent}>`)) {
    const key = cursor.take(`${MINIMAX}<`) && cursor.match(TAG_NAME);
    const value = key && cursor.take(">") && depth < MAX_DEPTH ? readElement(cursor, key, depth + 1) : undefined;
    if (!key || value === undefined) return undefined;
    entries.push([key, value]);
  }
  return entries;
}

function readElement(cursor: Cursor, tag: string, depth: number): unknown {
  const start = cursor.at;
  const next = cursor.seek(NEXT_TAG);
  if (!next) return undefined;
  const text = cursor.text.slice(start, next.index);
  if (cursor.take(`</${tag}>`)) return text;
  if (text.trim()) return undefined;
  cursor.at = next.index;
  const children = readChildren(cursor, tag, depth);
  if (!children) return undefined;
  const isList = children.every(([key]) => key === "item");
  return isList ? children.map(([, item]) => item) : toRecord(children);
}

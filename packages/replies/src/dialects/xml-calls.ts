// The XML-like dialects escape nothing, so a value may hold the very tags that frame it. A closing tag ends a value
// only if the next parameter or the end of the call follows, and whole calls inside a value are stepped over.
import type { WrittenCall } from "../types.ts";
import { anyOf, type Cursor } from "./cursor.ts";
import { type Entry, parseValue, toRecord } from "./values.ts";

interface Tags {
  call: string;
  key: string;
  /** What stands between a key's `>` or closing tag and the value. */
  keyEnd: string[];
  valueEnd: string;
  callEnds: string[];
  /** The template puts each value on lines of its own. */
  framed?: boolean;
}

const KEY = /[^\s<>"']*/y;
const ATTRIBUTES = /[^<>]*/y;

/** Makes the reader of one XML-like dialect. It starts just after `tags.call`. */
export function xmlCalls(tags: Tags): (cursor: Cursor) => WrittenCall[] | undefined {
  const landmarks = anyOf([tags.valueEnd, tags.call], "g");
  return (cursor) => {
    const name = readName(cursor, tags);
    if (!name) return undefined;
    cursor.committed = true;
    const entries: Entry[] = [];
    while (!cursor.token(...tags.callEnds)) {
      const entry = cursor.take(tags.key) && readEntry(cursor, tags, landmarks);
      if (!entry) return undefined;
      entries.push(entry);
    }
    const given = toRecord(entries);
    return given && [{ name, arguments: given, untyped: true }];
  };
}

/** The name, if a parameter or the end of the call follows it. */
function readName(cursor: Cursor, tags: Tags): string | undefined {
  cursor.take("\r\n", "\n");
  const name = quoted(cursor, () => cursor.name());
  cursor.take(">");
  return name && following(cursor, tags) ? name : undefined;
}

function readEntry(cursor: Cursor, tags: Tags, landmarks: RegExp): Entry | undefined {
  const key = quoted(cursor, () => cursor.match(KEY));
  const isJson = cursor.match(ATTRIBUTES).includes('string="false"');
  if (!key || !tags.keyEnd.every((tag) => cursor.token(tag))) return undefined;
  const text = readText(cursor, tags, landmarks);
  if (text === undefined) return undefined;
  const value = tags.framed ? unframe(text) : text;
  return [key, isJson ? (parseValue(value) ?? value) : value];
}

function readText(cursor: Cursor, tags: Tags, landmarks: RegExp): string | undefined {
  const start = cursor.at;
  let depth = 0;
  for (let found = cursor.seek(landmarks); found; found = cursor.seek(landmarks)) {
    if (found[0] === tags.call) {
      if (readName(cursor, tags) && cursor.sees(tags.key)) depth++;
      continue;
    }
    const next = following(cursor, tags);
    if (next && depth === 0) return cursor.text.slice(start, found.index);
    if (next && next !== tags.key) depth--;
  }
  return undefined;
}

function following(cursor: Cursor, tags: Tags): string | undefined {
  cursor.peek();
  return [tags.key, ...tags.callEnds].find((tag) => cursor.sees(tag));
}

function quoted(cursor: Cursor, read: () => string): string {
  const quote = cursor.take('"', "'");
  const text = read();
  return !quote || cursor.take(quote) ? text : "";
}

/** Drops the template's own line break on each side. The first shows whether the last includes a carriage return. */
function unframe(text: string): string {
  if (text.startsWith("\r\n")) return text.slice(2).replace(/\r?\n$/, "");
  return text.startsWith("\n") ? text.slice(1).replace(/\n$/, "") : text;
}

// The XML-like dialects escape nothing, so a value may hold the very tags that frame it. A closing tag ends a value
// only if the next parameter or the end of the call follows, and whole calls inside a value are stepped over.
import { findTool, isSynonym } from "../calls/names.ts";
import { Schema } from "../calls/schema.ts";
import type { ToolSchema, WrittenCall } from "../types.ts";
import { anyOf, Cursor } from "./cursor.ts";
import { type KeyValue, parseValue, toRecord } from "./values.ts";

interface Tags {
  call: string;
  /** Ends the call's opening tag, if that has further attributes. */
  nameEnd?: string;
  /** May stand between the name and the first key. */
  separator?: string;
  key: string;
  /** What stands between a key and its value. */
  keyEnd: string[];
  valueEnd: string;
  callEnds: string[];
  /** The template puts each value on lines of its own. */
  framed?: boolean;
  /** The template puts a value with markup or line breaks in a CDATA section. */
  cdata?: boolean;
}

const KEY = /[^\s<>"']*/y;
const ATTRIBUTES = /[^<>]*/y;
const QWEN_CALL_END = /^\n<\/function>\s*(?:<\/tool_call>\s*)?$/;
const GARBLED_VALUE_END = /<\/[^\s<>]{0,10} ?(?:param|arg_|invoke|function|tool_call)[^\n]{0,20}$/;
const QUOTE_MARK = /["'`]/;
const CDATA_START = "<![CDATA[";
const CDATA_END = /\]\]>/g;

/** Makes the reader of one XML-like dialect. It starts just after `tags.call`. */
export function xmlCalls(tags: Tags): (cursor: Cursor, tools: ToolSchema[]) => WrittenCall[] | undefined {
  const anyTag = anyOf([tags.valueEnd, tags.call, tags.key], "g");
  return (cursor, tools) => {
    const name = readName(cursor, tags);
    if (!name) return undefined;
    cursor.committed = true;
    let pendingKeys = new Schema(findTool(name, tools)?.parameters).properties;
    const entries: KeyValue[] = [];
    while (!cursor.token(...tags.callEnds)) {
      const key = cursor.take(tags.key) && readKey(cursor);
      const isJson = cursor.match(ATTRIBUTES).includes('string="false"');
      if (!key || !tags.keyEnd.every((tag) => cursor.token(tag))) return undefined;
      pendingKeys = pendingKeys.filter((property) => !isSynonym(key, property));
      const text =
        tags.cdata && cursor.take(CDATA_START)
          ? readCdata(cursor, tags)
          : readText(cursor, tags, anyTag, key, pendingKeys);
      if (text === undefined) return undefined;
      const value = tags.framed ? unframe(text) : text;
      const decoded = isJson ? parseValue(value) : undefined;
      entries.push([key, decoded === undefined ? value : decoded]);
    }
    const given = toRecord(entries);
    return given && [{ name, arguments: given, untyped: true }];
  };
}

/** The name, if a parameter or the end of the call follows it. */
function readName(cursor: Cursor, tags: Tags): string | undefined {
  cursor.take("\r\n", "\n");
  const name = quoted(cursor, () => cursor.name());
  if (tags.nameEnd) cursor.match(ATTRIBUTES);
  cursor.take(tags.nameEnd ?? ">");
  if (tags.separator) cursor.token(tags.separator);
  return name && following(cursor, tags) ? name : undefined;
}

/** The section may hold any tag, and ends where the value does. */
function readCdata(cursor: Cursor, tags: Tags): string | undefined {
  const start = cursor.at;
  for (let end = cursor.seek(CDATA_END); end; end = cursor.seek(CDATA_END)) {
    if (cursor.token(tags.valueEnd)) return cursor.text.slice(start, end.index);
    if (following(cursor, tags)) return undefined;
  }
  return undefined;
}

/** `pendingKeys` are the tool's parameters that have not come yet, which tells the call's own keys from a value's. */
function readText(cursor: Cursor, tags: Tags, anyTag: RegExp, key: string, pendingKeys: string[]): string | undefined {
  const { text, at: start } = cursor;
  let openCalls = 0;
  let openKeys = 0;
  /** Where the outermost key inside the value stands. */
  let innerKey = start;
  for (let found = cursor.seek(anyTag); found; found = cursor.seek(anyTag)) {
    if (found[0] === tags.call) {
      if (readName(cursor, tags) && cursor.sees(tags.key)) openCalls++;
    } else if (found[0] === tags.key) {
      cursor.at = found.index;
      // Over a long context Qwen drops the closing tag before the next parameter.
      const dropped = tags.framed && text[found.index - 1] === "\n" && openCalls + openKeys === 0;
      if (dropped && seesKey(cursor, tags, pendingKeys)) return unlessGarbled(text.slice(start, found.index), key);
      if (openKeys === 0) innerKey = found.index;
      cursor.take(tags.key);
      openKeys++;
    } else {
      const next = following(cursor, tags);
      const ours = next !== tags.key || openKeys === 0 || seesKey(cursor, tags, pendingKeys);
      if (next && ours && openCalls === 0) {
        return openKeys > 0 && isNextKey(cursor, tags, innerKey, pendingKeys)
          ? readUpToKey(cursor, start, innerKey, key)
          : text.slice(start, found.index);
      }
      if (next && next !== tags.key) openCalls--;
      openKeys = Math.max(0, openKeys - 1);
    }
  }
  return tags.framed && openCalls + openKeys === 0 ? readUnclosedText(cursor, start, key) : undefined;
}

/** An unclosed key inside a value is the call's next one if the tool still lacks it, unless it is quoted as in a search. */
function isNextKey({ text }: Cursor, tags: Tags, at: number, pendingKeys: string[]): boolean {
  return !QUOTE_MARK.test(text.charAt(at - 1)) && seesKey(new Cursor(text, at), tags, pendingKeys);
}

/** The end of a value whose closing tag was dropped is sure only if the next key begins a line. */
function readUpToKey(cursor: Cursor, start: number, end: number, key: string): string | undefined {
  const value = cursor.text.slice(start, end);
  cursor.at = end;
  return value.endsWith("\n") ? unlessGarbled(value.replace(/\r?\n$/, ""), key) : undefined;
}

/** Qwen also drops the last closing tag. The value is whole if the end of the call ends the reply. */
function readUnclosedText(cursor: Cursor, start: number, key: string): string | undefined {
  const rest = cursor.text.slice(start);
  const end = rest.lastIndexOf("\n</function>");
  if (end < 0 || !QWEN_CALL_END.test(rest.slice(end)) || rest.includes("</parameter>")) return undefined;
  const value = unlessGarbled(rest.slice(0, end + 1), key);
  if (value !== undefined) cursor.at = start + end;
  return value;
}

/** Refuses a value that ends in a misspelt closing tag, which would otherwise be taken for part of it. */
function unlessGarbled(value: string, key: string): string | undefined {
  const text = value.trimEnd();
  return GARBLED_VALUE_END.test(text) || text.endsWith(`</${key}>`) ? undefined : value;
}

function seesKey(cursor: Cursor, tags: Tags, keys: string[]): boolean {
  const { at } = cursor;
  cursor.take(tags.key);
  const key = readKey(cursor);
  cursor.at = at;
  return keys.some((candidate) => isSynonym(key, candidate));
}

function following(cursor: Cursor, tags: Tags): string | undefined {
  cursor.peek();
  return [tags.key, ...tags.callEnds].find((tag) => cursor.sees(tag));
}

function readKey(cursor: Cursor): string {
  return quoted(cursor, () => cursor.match(KEY));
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

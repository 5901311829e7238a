import type { ToolSchema, WrittenCall } from "../types.ts";
import { anyOf, type Cursor, TokenSet } from "./cursor.ts";
import { type Dialect, DIALECTS } from "./table.ts";
import { CLOSERS, END_TOKENS, opens, WRAPPERS } from "./tokens.ts";

/** Calls that follow one another with nothing but their own tokens between them. */
export interface Markup {
  calls: WrittenCall[];
  /** One of them could not be read. */
  broken: boolean;
}

interface DialectMatch {
  /** The dialect that the text is surely in. Without `calls`, the call is broken. */
  dialect?: Dialect;
  calls?: WrittenCall[];
  /** How far any dialect read. */
  reached: number;
}

const NEXT_CLOSER = anyOf(CLOSERS, "g");
const AFTER_CALL = new TokenSet([...CLOSERS, ...END_TOKENS, ";", ","]);
const WRAPPER = new TokenSet(WRAPPERS);
const OPENERS = DIALECTS.flatMap((dialect) => dialect.openers);
const OPENER = new TokenSet(OPENERS);
const OPENED_BY = new Map(
  OPENERS.map((opener) => [opener, DIALECTS.filter(({ openers }) => openers.includes(opener))]),
);
const BARE = DIALECTS.filter((dialect) => dialect.bare);

/** Reads as far as the markup goes. If there is none, it steps over all that it tried, which keeps scanning linear. */
export function readMarkup(cursor: Cursor, tools: ToolSchema[], allowBare: boolean): Markup {
  const markup: Markup = { calls: [], broken: false };
  while (cursor.peek()) {
    const start = cursor.at;
    const started = markup.calls.length > 0 || markup.broken;
    if (started && cursor.takeOneOf(AFTER_CALL)) continue;
    if (takeDoubledWrapper(cursor)) continue;
    const { dialect, calls, reached } = tryDialects(cursor, tools, allowBare || started);
    if (dialect && calls) {
      for (const call of calls) markup.calls.push({ ...call, dialect: dialect.name });
    } else if (dialect) {
      markup.broken = true;
      cursor.seek(NEXT_CLOSER);
    } else {
      const wrapped = cursor.takeOneOf(WRAPPER) !== undefined;
      if (wrapped && cursor.peek() && reached <= cursor.at) continue;
      cursor.at = Math.max(reached, cursor.at);
      if (!started) break;
      // Either one more call was begun and never finished, or prose starts here.
      if (opens(cursor.text, start) && !cursor.peek()) markup.broken = true;
      else cursor.at = start;
      break;
    }
  }
  return markup;
}

/** A model that is stuck writes its opener over and over. No dialect need try those. */
function takeDoubledWrapper(cursor: Cursor): boolean {
  const { at } = cursor;
  const wrapper = cursor.takeOneOf(WRAPPER);
  if (wrapper && cursor.peek() && cursor.sees(wrapper)) return true;
  cursor.at = at;
  return false;
}

function tryDialects(cursor: Cursor, tools: ToolSchema[], allowBare: boolean): DialectMatch {
  const start = cursor.at;
  let reached = start;
  const opener = cursor.takeOneOf(OPENER) ?? "";
  for (const dialect of OPENED_BY.get(opener) ?? (allowBare ? BARE : [])) {
    cursor.at = start + opener.length;
    cursor.committed = false;
    const calls = dialect.read(cursor, tools);
    if (calls || cursor.committed) return { dialect, calls, reached: cursor.at };
    reached = Math.max(reached, cursor.at);
  }
  cursor.at = start;
  return { reached };
}

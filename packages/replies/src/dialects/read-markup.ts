import type { ToolSchema, WrittenCall } from "../types.ts";
import { anyOf, type Cursor } from "./cursor.ts";
import { type Dialect, DIALECTS } from "./table.ts";
import { CLOSERS, END_TOKENS, opens, WRAPPERS } from "./tokens.ts";

/** Calls that follow one another with nothing but their own tokens between them. */
export interface Markup {
  calls: WrittenCall[];
  /** One of them could not be read. */
  broken: boolean;
}

interface Attempt {
  /** The dialect that the text is surely in. Without `calls`, the call is broken. */
  dialect?: Dialect;
  calls?: WrittenCall[];
  /** How far any dialect read. */
  reached: number;
}

const NEXT_CLOSER = anyOf(CLOSERS, "g");
const AFTER_CALL = [...CLOSERS, ...END_TOKENS, ";", ","];

/** Reads as far as the markup goes. If there is none, it steps over all that it tried, which keeps scanning linear. */
export function readMarkup(cursor: Cursor, tools: ToolSchema[], allowBare: boolean): Markup {
  const markup: Markup = { calls: [], broken: false };
  while (cursor.peek()) {
    const start = cursor.at;
    const started = markup.calls.length > 0 || markup.broken;
    if (started && cursor.take(...AFTER_CALL)) continue;
    if (takeDoubledWrapper(cursor)) continue;
    const { dialect, calls, reached } = attempt(cursor, tools, allowBare || started);
    if (dialect && calls) {
      for (const call of calls) markup.calls.push({ ...call, dialect: dialect.name });
    } else if (dialect) {
      markup.broken = true;
      cursor.seek(NEXT_CLOSER);
    } else {
      const wrapped = cursor.take(...WRAPPERS) !== undefined;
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
  const wrapper = cursor.take(...WRAPPERS);
  if (wrapper && cursor.peek() && cursor.sees(wrapper)) return true;
  cursor.at = at;
  return false;
}

function attempt(cursor: Cursor, tools: ToolSchema[], allowBare: boolean): Attempt {
  const start = cursor.at;
  let reached = start;
  for (const dialect of DIALECTS) {
    if (!cursor.take(...dialect.openers) && !(allowBare && dialect.bare)) continue;
    cursor.committed = false;
    const calls = dialect.read(cursor, tools);
    if (calls || cursor.committed) return { dialect, calls, reached: cursor.at };
    reached = Math.max(reached, cursor.at);
    cursor.at = start;
  }
  return { reached };
}

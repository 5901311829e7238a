import type { WrittenCall } from "../types.ts";
import { anyOf, type Cursor } from "./cursor.ts";
import { type Dialect, DIALECTS, END_TOKENS } from "./table.ts";

/** Calls that follow one another with nothing but their own tokens between them. */
export interface Markup {
  calls: (WrittenCall & { dialect: string })[];
  /** One of them could not be read. */
  broken: boolean;
}

const WRAPPERS = DIALECTS.flatMap((dialect) => dialect.wrappers ?? []);
const CLOSERS = DIALECTS.flatMap((dialect) => dialect.closers ?? []);
const NEXT_CLOSER = anyOf(CLOSERS, "g");
const AFTER_CALL = [...CLOSERS, ...END_TOKENS, ";", ","];

export const OPENERS = [...new Set([...DIALECTS.flatMap((dialect) => dialect.openers), ...WRAPPERS])];

/** Reads as far as the markup goes, never less far than it looked, which keeps scanning linear. */
export function readMarkup(cursor: Cursor, allowBare: boolean): Markup {
  const markup: Markup = { calls: [], broken: false };
  let bare = allowBare;
  while (cursor.peek()) {
    const start = cursor.at;
    const started = markup.calls.length > 0 || markup.broken;
    if (started && cursor.take(...AFTER_CALL)) continue;
    const { dialect, calls, reached } = readCalls(cursor, bare);
    if (dialect && calls) {
      for (const call of calls) markup.calls.push({ ...call, dialect: dialect.name });
      bare = true;
    } else if (dialect) {
      markup.broken = true;
      cursor.seek(NEXT_CLOSER);
    } else if (!cursor.take(...WRAPPERS) || (cursor.peek() && reached > cursor.at)) {
      // After a call, the prose starts where the failed attempt did.
      cursor.at = started ? start : Math.max(reached, cursor.at);
      break;
    }
  }
  return markup;
}

function readCalls(cursor: Cursor, bare: boolean): { dialect?: Dialect; calls?: WrittenCall[]; reached: number } {
  const start = cursor.at;
  let reached = start;
  for (const dialect of DIALECTS) {
    if (!cursor.take(...dialect.openers) && !(bare && dialect.bare)) continue;
    cursor.committed = false;
    const calls = dialect.read(cursor);
    if (calls || cursor.committed) return { dialect, calls, reached: cursor.at };
    reached = Math.max(reached, cursor.at);
    cursor.at = start;
  }
  return { reached };
}

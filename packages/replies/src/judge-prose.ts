import { Cursor } from "./dialects/cursor.ts";
import { readMarkup } from "./dialects/read-markup.ts";
import { QUOTED_CALL, UNKEPT_PROMISE } from "./faults.ts";
import { promisesAction } from "./promises/promises-action.ts";
import type { Fault } from "./types.ts";

const OPENING_FENCE = /^(`{3,}|~{3,})[\w-]*/;

/** What is wrong with a finished reply that has text and no call. */
export function judgeProse(text: string): Fault | undefined {
  if (isFencedCall(text.trim())) return QUOTED_CALL;
  return promisesAction(text) ? UNKEPT_PROMISE : undefined;
}

function isFencedCall(text: string): boolean {
  const [opening, fence] = OPENING_FENCE.exec(text) ?? [];
  if (!opening || !fence) return false;
  const cursor = new Cursor(text.endsWith(fence) ? text.slice(0, -fence.length) : text, opening.length);
  return readMarkup(cursor, true).calls.length > 0 && cursor.peek() === "";
}

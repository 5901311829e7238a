// A parser that misses the end of one argument takes the markup after it for more of the value.
import { isSynonym } from "./names.ts";

/** Leaked markup stands at the end of a value. */
const CONTEXT_LENGTH = 300;
/** An argument's opening tag in any dialect, then its short value and nothing but tags. */
const LAST_ARGUMENT =
  /(?<!["'`])<[^<>\s]{0,12} ?(?:param(?:eter)?(?:=| name=)|arg_key[^<>]*>)["']?(\w+)[^<>]*(?:>|<\/[^<>]*>\s*<[^<>]*>)\s*[^\n<>'"]*\s*(?:<[^<>]*>\s*)*$/;
const CLOSING_TAG = /<\/[^<>\s]{0,12} ?(?:param(?:eter)?|arg_value|invoke|function|tool_call)>\s*$/;
const NEXT_JSON_KEY = /["'],\s*["']?\w+["']?\s*:/;

/** Whether a command or a path runs on into the markup of its call. File contents may hold any markup. */
export function leaksMarkup(key: string, value: unknown): boolean {
  const isPath = isSynonym(key, "path");
  if (typeof value !== "string" || !(isPath || isSynonym(key, "command"))) return false;
  const end = value.slice(-CONTEXT_LENGTH);
  return (
    LAST_ARGUMENT.test(end) || CLOSING_TAG.test(end) || (isPath && NEXT_JSON_KEY.test(value.slice(0, CONTEXT_LENGTH)))
  );
}

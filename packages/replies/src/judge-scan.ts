import { mendCalls, refuse, type Judgement } from "./calls/mend-calls.ts";
import { Cursor } from "./dialects/cursor.ts";
import { readMarkup } from "./dialects/read-markup.ts";
import { CLOSERS } from "./dialects/tokens.ts";
import { introducesExample, stopsInSentence, withoutColon } from "./examples.ts";
import { BROKEN_CALL, ONLY_REASONING, QUOTED_CALL, UNKEPT_PROMISE } from "./faults.ts";
import { findLostCall } from "./lost/lost-call.ts";
import { calledInUnknownMarkup } from "./lost/unknown-markup.ts";
import { promisesAction } from "./promises/promises-action.ts";
import type { TrailingMarkup, ScannedStream } from "./stream/call-scanner.ts";
import { Markdown } from "./stream/markdown.ts";
import type { Fault, ToolSchema } from "./types.ts";

const OPENING_FENCE = /^(`{3,}|~{3,})([\w-]*)/;
/** Gemma 3 has no call tokens, and marks a fence instead. */
const CALL_LANGUAGES = ["tool_code", "tool_call"];
/** A fence in another language is code, whatever its functions are named. */
const MARKUP_LANGUAGES = ["", "json", "xml", "yaml", "text"];
/** Marks of a description of calls: a placeholder or a schema. */
const PLACEHOLDER = /\.\.\.|…|[:=] ?<\w|"properties"/;

/** Decides on a stream that stopped by itself: which of its calls run, or what is wrong with it. */
export function judgeScan(scan: ScannedStream, tools: ToolSchema[]): Judgement {
  const fault = scan.trailing ? judgeTrailingMarkup(scan, scan.trailing, tools) : judgeProse(scan, tools);
  return fault ? refuse(fault) : mendCalls(scan.trailing?.calls ?? [], tools);
}

/** A call that was begun inside a sentence and never closed is only being named there. */
export function isMention({ trailing, closingProse }: ScannedStream): boolean {
  if (!trailing?.broken || trailing.calls.length > 0 || !stopsInSentence(closingProse)) return false;
  return /\p{L}[.?]$/u.test(trailing.source.trimEnd().slice(-2));
}

function judgeTrailingMarkup(scan: ScannedStream, trailing: TrailingMarkup, tools: ToolSchema[]): Fault | undefined {
  const prose = scan.closingProse;
  if (trailing.broken || endsInStrayCloser(prose)) return BROKEN_CALL;
  const doubtful = trailing.doubtful || stopsInSentence(prose) || introducesExample(prose);
  if (doubtful && !promisesAction(withoutColon(prose))) return QUOTED_CALL;
  return findLostCall(scan, trailing.calls, tools);
}

function judgeProse(scan: ScannedStream, tools: ToolSchema[]): Fault | undefined {
  const text = scan.closingProse.trim();
  if (scan.afterReasoning && !text) return ONLY_REASONING;
  if (scan.passed.length === 0 && isFencedCall(text, tools)) return QUOTED_CALL;
  const lost = findLostCall(scan, [], tools);
  if (lost) return lost;
  if (endsInStrayCloser(text)) return BROKEN_CALL;
  return promisesAction(text) ? UNKEPT_PROMISE : undefined;
}

function isFencedCall(text: string, tools: ToolSchema[]): boolean {
  const [opening, fence, language = ""] = OPENING_FENCE.exec(text) ?? [];
  if (!opening || !fence) return false;
  if (CALL_LANGUAGES.includes(language)) return true;
  const closed = text.endsWith(fence);
  const body = text.slice(opening.length, closed ? -fence.length : undefined);
  const cursor = new Cursor(body);
  const { calls, broken } = readMarkup(cursor, tools, true);
  if (calls.length > 0 || broken) return cursor.peek() === "";
  const alone = closed && !body.includes(fence) && MARKUP_LANGUAGES.includes(language);
  return alone && calledInUnknownMarkup(body, tools).length > 0;
}

/** The end of a call that no dialect could read, or whose start the server swallowed. */
function endsInStrayCloser(prose: string): boolean {
  const text = prose.trimEnd();
  const closer = CLOSERS.find((candidate) => text.endsWith(candidate));
  const before = closer ? text.slice(0, -closer.length) : "";
  if (!closer || stopsInSentence(before) || PLACEHOLDER.test(before.slice(-300))) return false;
  const markdown = new Markdown();
  markdown.write(before);
  return !markdown.quoted;
}

import { mendCalls, refuse, type Verdict } from "./calls/mend-calls.ts";
import { Cursor } from "./dialects/cursor.ts";
import { readMarkup } from "./dialects/read-markup.ts";
import { CLOSERS } from "./dialects/tokens.ts";
import { introducesExample } from "./examples.ts";
import { BROKEN_CALL, CALL_WITH_INVENTED_RESULT, ONLY_REASONING, QUOTED_CALL, UNKEPT_PROMISE } from "./faults.ts";
import { promisesAction } from "./promises/promises-action.ts";
import type { Ending, Scan } from "./stream/call-scanner.ts";
import { Markdown } from "./stream/markdown.ts";
import type { Fault, ToolSchema } from "./types.ts";

const OPENING_FENCE = /^(`{3,}|~{3,})([\w-]*)/;
/** Gemma 3 has no call tokens, and marks a fence instead. */
const CALL_LANGUAGES = ["tool_code", "tool_call"];
/** Marks of a description of calls: a placeholder or a schema. */
const PLACEHOLDER = /\.\.\.|…|[:=] ?<\w|"properties"/;
const WORKED = "(?:successfully |now )?(?:created|written|wrote|updated|edited|fixed|added|deleted|removed|ran|run)\\b";
/** How a model goes on that takes its call to have run: with a result of its own making, or a report of success. */
const INVENTED_RESULT = new RegExp(
  `^(?:<\\|?tool_(?:response|result|output)|done[.!]|i(?:['’]ve| have)? ${WORKED}|the file (?:\\S+ )?(?:has been|was) ${WORKED})`,
  "i",
);
const THINK_END = "</think>";

/** Decides on a stream that stopped by itself: which of its calls run, or what is wrong with it. */
export function judgeScan(scan: Scan, tools: ToolSchema[]): Verdict {
  const { ending, closingProse } = scan;
  const fault = ending ? judgeEnding(ending, closingProse) : judgeProse(scan, tools);
  return fault ? refuse(fault) : mendCalls(ending?.calls ?? [], tools);
}

/** A call that was begun inside a sentence and never closed is only being named there. */
export function isMention({ ending, closingProse }: Scan): boolean {
  if (!ending?.broken || ending.calls.length > 0 || !stopsInSentence(closingProse)) return false;
  return /\p{L}[.?]$/u.test(ending.source.trimEnd().slice(-2));
}

function judgeEnding(ending: Ending, prose: string): Fault | undefined {
  if (ending.broken || endsInStrayCloser(prose)) return BROKEN_CALL;
  const doubtful = ending.doubtful || stopsInSentence(prose) || introducesExample(prose);
  return doubtful && !promisesAction(withoutColon(prose)) ? QUOTED_CALL : undefined;
}

function judgeProse({ leadingProse, closingProse }: Scan, tools: ToolSchema[]): Fault | undefined {
  const text = closingProse.trim();
  if (text.startsWith(THINK_END) || text.includes(`\n${THINK_END}`)) {
    // The template opened the think block, so all before its end was reasoning.
    const answer = text.slice(text.lastIndexOf(THINK_END) + THINK_END.length);
    return answer ? judgeProse({ closingProse: answer, rest: "" }, tools) : ONLY_REASONING;
  }
  if (leadingProse === undefined && isFencedCall(text, tools)) return QUOTED_CALL;
  if (endsInStrayCloser(text) || (leadingProse !== undefined && isDebris(text, leadingProse))) return BROKEN_CALL;
  if (promisesAction(text) || promisesAction(withoutColon(leadingProse ?? ""))) return UNKEPT_PROMISE;
  const wasMeant = leadingProse !== undefined && startsLine(leadingProse) && !introducesExample(leadingProse);
  return wasMeant && INVENTED_RESULT.test(text) ? CALL_WITH_INVENTED_RESULT : undefined;
}

function isFencedCall(text: string, tools: ToolSchema[]): boolean {
  const [opening, fence, language = ""] = OPENING_FENCE.exec(text) ?? [];
  if (!opening || !fence) return false;
  if (CALL_LANGUAGES.includes(language)) return true;
  const cursor = new Cursor(text.endsWith(fence) ? text.slice(0, -fence.length) : text, opening.length);
  const { calls, broken } = readMarkup(cursor, tools, true);
  return (calls.length > 0 || broken) && cursor.peek() === "";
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

/** After a call on lines of its own, a stray brace or tag is no prose that would make it an example. */
function isDebris(afterCall: string, beforeCall: string): boolean {
  return startsLine(beforeCall) && !/[\p{L}\d]/u.test(afterCall.replace(/<[^\s<>]*/g, ""));
}

function startsLine(beforeCall: string): boolean {
  return !beforeCall.trim() || beforeCall.endsWith("\n");
}

function stopsInSentence(prose: string): boolean {
  return /\p{Ll} $/u.test(prose.slice(-2));
}

/** A colon before a call is no sign of a missing one. */
function withoutColon(prose: string): string {
  return prose.trimEnd().replace(/[:：]$/, ".");
}

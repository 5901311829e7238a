// The ways in which two steps count as the same, from the strictest to the loosest.
import { hash } from "node:crypto";
import { isRecord } from "../is-record.ts";

/** The part of a tool call that tells whether it repeats another. */
export interface ComparedCall {
  name: string;
  input: unknown;
  action?: { kind: string; command?: string; changes?: { path: string; content?: string }[] };
}

interface Similarity {
  /** How many rounds make a cycle a loop. The looser the similarity, the more are needed. */
  rounds: number;
  /** What is left of a call without the part that may vary. */
  call(call: ComparedCall, previous: ComparedCall | undefined): unknown;
  /** What is left of its result likewise, or undefined if a step with that result never counts as a repeat. */
  result(result: string): string | undefined;
}

/** Arguments in which a model talks about its call. */
const REMARK = /^(?:description|explanation|reason|comment)$/i;
const LIMIT = /limit|max|count|timeout|depth|context|lines|offset|page|attempt|retr/i;
/** Matches a comment. It captures quoted strings too, so that a # inside one is kept. */
const SHELL_COMMENT = /('[^']*'|"[^"]*")|(?<!\S)#.*/g;
const CODE_COMMENT = /(?<!\S)(?:#|\/\/|\/\*|<!--) .*/g;
/** A command that writes a file is an edit, so its numbers are content and not counters. */
const WRITES_FILE = /(?<![\d&=>-])>>? ?[^\s&>](?!dev\/null)|\b(?:sed|perl) -\w*i|\btee /;
/** A number that is no part of a name or a path. */
const LONE_NUMBER = /(?<![\w./]|\w-)(-[A-Za-z])?\d+(?![\d/]|[._-]?[A-Za-z]{2})/g;
const TIMING = /(?<![\d.])\d[\d.]* ?(?:m?s|seconds)\b|\b\d\d:\d\d:\d\d\b|\bduration_ms:? [\d.]+/g;
const ATTEMPT = /\b(?:attempt|try|retry|round|iteration):? #?\d+/gi;
const NOT_THERE = /ENOENT|no such file|not found|does not exist|beyond end of file|out of range/i;
const LONGEST_ERROR = 500;

export const SIMILARITIES: Similarity[] = [
  { rounds: 3, call: withoutRemarks, result: (result) => result },
  { rounds: 6, call: withoutCounters, result: (result) => result.replace(TIMING, "#").replace(ATTEMPT, "#") },
  // Reading file1, file2 and so on is real work, unless none of those files exists.
  {
    rounds: 10,
    call: (call) => withoutDigits(canonical(withoutRemarks(call))),
    result: (result) => (result.length <= LONGEST_ERROR && NOT_THERE.test(result) ? withoutDigits(result) : undefined),
  },
];

export function fingerprint(value: unknown): string {
  return hash("sha1", canonical(value));
}

export function changesFiles({ action }: ComparedCall): boolean {
  return action?.kind === "edit" || WRITES_FILE.test(action?.command ?? "");
}

function withoutRemarks(call: ComparedCall): unknown {
  const { name, input, action } = call;
  if (action?.command === undefined || !isRecord(input)) return [name, input];
  // In a command that writes a file, what looks like a comment may be a line of that file.
  const command =
    changesFiles(call) && action.command.includes("\n") ? action.command : withoutComments(action.command);
  const rest = Object.entries(input).filter(([key, value]) => !REMARK.test(key) && value !== action.command);
  return [name, Object.fromEntries(rest), command];
}

function withoutCounters(call: ComparedCall, previous: ComparedCall | undefined): unknown {
  const { name, input, action } = call;
  if (action?.kind === "edit") {
    const overwritten = rewrittenFile(call);
    // A new number in a file is a new edit, unless it replaces a version that nothing has used.
    if (overwritten && previous && rewrittenFile(previous) === overwritten) {
      return [overwritten, withoutDigits(canonical(input))];
    }
    return canonical([name, input], (text) => text.replace(CODE_COMMENT, withoutDigits));
  }
  const essence = withoutRemarks({ ...call, input: withoutLimits(input) });
  const numbersMayBeCounters = Boolean(action?.command) && !changesFiles(call);
  return numbersMayBeCounters ? canonical(essence, withoutLoneNumbers) : canonical(essence);
}

function withoutLoneNumbers(text: string): string {
  return text.replace(LONE_NUMBER, "$1#");
}

function withoutLimits(input: unknown): unknown {
  if (!isRecord(input)) return input;
  const isLimit = (key: string): boolean => LIMIT.test(key) && typeof input[key] === "number";
  return Object.fromEntries(Object.entries(input).filter(([key]) => !isLimit(key)));
}

function rewrittenFile({ action }: ComparedCall): string | undefined {
  const [change] = action?.changes ?? [];
  return change?.content === undefined ? undefined : change.path;
}

function withoutComments(command: string): string {
  return command.replace(SHELL_COMMENT, "$1").trim();
}

function withoutDigits(text: string): string {
  return text.replace(/\d+/g, "#");
}

/** JSON in which the order of keys plays no part. */
function canonical(value: unknown, mask = (text: string): string => text): string {
  return JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item === "string") return mask(item);
    return isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item;
  });
}

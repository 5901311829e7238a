import { parseJson } from "./json.ts";

// JSON leaves these as they are, and a terminal would act on them.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;
const TIME_AND_NAME = /^(\S+) \[(\w+)\] /;
const START_OF_FIELDS = / \{["}]/;

/** A line of the worker's log: `TIME [chat] MESSAGE {FIELDS}`. */
export function formatLogLine(time: string, message: string, fields: object): string {
  return `${time} [chat] ${message} ${JSON.stringify(fields)}`.replaceAll(UNPRINTABLE, escape);
}

/** Gives the line's fields with its `time`, `name` and `message`. Whatever does not parse stays in the message. */
export function parseLogLine(line: string): { time?: string; name?: string; message: string } {
  const [head, time, name] = TIME_AND_NAME.exec(line) ?? [];
  if (!head) return { message: line };
  const rest = line.slice(head.length);
  const split = rest.search(START_OF_FIELDS);
  // A worker that was killed may have left half a line.
  const fields = split < 0 ? undefined : parseJson(rest.slice(split));
  return fields ? { ...fields, time, name, message: rest.slice(0, split) } : { time, name, message: rest };
}

function escape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

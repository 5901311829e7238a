import type { Route } from "@aos/models";
import { EMPTY, type Fault, type Reply } from "@aos/replies";
import type { Exchange } from "../exchange.ts";
import { ofType, textMessage, textPart } from "../neutral/messages.ts";
import type { Message } from "../neutral/request.ts";
import { NO_REASONING } from "../request/history-repairs.ts";

/** More of a faulty reply would only fill the window. */
const LONGEST_ECHO = 4000;

/** Stands for an empty reply in a follow-up. A weak model copies it. */
export const NO_REPLY = "(no reply)";

/** A follow-up has the user's role, so it must say who is speaking. */
const FROM_AOS = "[aos] ";

export const CARRY_ON =
  "The connection dropped in the middle of your reply. Carry on from where it stops, without repeating it. " +
  "The tool calls that have results are finished: do not redo them. Any call that you had begun must be sent again whole. " +
  "If the reply was complete, say so.";

export const SERVER_FAILED =
  "The server failed each time that you replied, perhaps on a tool call that it could not parse. Nothing ran. " +
  "Send any call in the exact format, with valid JSON arguments, or give your answer.";

export const UNPARSED_CALL: Fault = {
  kind: "parse_failure",
  detail: "the server could not parse the model's tool call",
  nudge:
    "Nothing ran, because your tool call could not be parsed. Send it again in the exact format, with valid JSON arguments. " +
    "If you meant no call, give your answer.",
  lostCall: true,
};

/** Ollama drops a call that its parser cannot use, and what is left looks like an empty reply. */
const SWALLOWED_CALL = "If you wrote a tool call, it was dropped: use a tool's exact name, and valid JSON arguments.";

/** The usual nudge asks for a call or a final answer, and that answer would replace the whole conversation. */
const EMPTY_SUMMARY = "Your reply had no text. Write the text that was asked for above, and call no tool.";

/** What the model wrote, and what it is told of it. `reasoningField` is where the server put that reply's reasoning. */
export function followUp(
  written: string,
  note: string,
  reasoningField: string | undefined,
  history: Message[],
): Message[] {
  const fields = [
    reasoningField,
    ...history.flatMap(({ parts }) => ofType(parts, "reasoning").map(({ field }) => field)),
  ];
  // DeepSeek and Kimi demand this field on every reply of a model that uses it.
  const reasoning = fields.includes(NO_REASONING.field) ? [NO_REASONING] : [];
  const reply = { role: "assistant", parts: [...reasoning, textPart(written.trim() ? written : NO_REPLY)] };
  return [reply, textMessage("user", FROM_AOS + note)];
}

export function nudgeFor({ kind, nudge }: Fault, { route, summary }: Pick<Exchange, "route" | "summary">): string {
  if (kind !== "empty") return nudge;
  if (summary) return EMPTY_SUMMARY;
  return route.protocol === "ollama" ? `${nudge} ${SWALLOWED_CALL}` : nudge;
}

/** An end token or a blank line is a token or two. Any more went into a call that Ollama dropped. */
export function lostCall(fault: Fault, { protocol }: Route, outputTokens = 0): boolean {
  return fault.lostCall ?? (fault === EMPTY && protocol === "ollama" && outputTokens > 4);
}

/** What the model is shown of its faulty reply. Half a call is left out, so that it writes a new one. */
export function echoOf({ raw, text }: Reply, { kind }: Fault): string {
  if (kind === "length") return text;
  if (raw.length <= LONGEST_ECHO) return raw;
  return `${raw.slice(0, LONGEST_ECHO / 2)}\n[…]\n${raw.slice(-LONGEST_ECHO / 2)}`.toWellFormed();
}

import { listed, restorationLabel, type SessionEvent, shorten } from "@aos/protocol";
import { type Cause, describeCause } from "@aos/turn";
import { nextAttemptAfter } from "./next-attempt.ts";
import type { Handover } from "./run-attempts.ts";

const FAILURE_CHARACTERS = 1500;
/** About a quarter of the window, at four characters a token. */
const RECAP_CHARACTERS_PER_TOKEN = 1;
const MAX_RECAP_CHARACTERS = 100_000;
const MIN_ENTRY_CHARACTERS = 200;

/** What a later attempt needs, since its conversation starts empty. */
export interface Briefing {
  /** Follows the user's prompt, which stays first: the agents look for their own commands there. */
  addendum: string;
  /** What the user last said while the task ran, which outranks the prompt. */
  latestMessage: string | undefined;
  isSameModel: boolean;
}

interface RecapEntry {
  from: "user" | "assistant";
  text: string;
}

/** `events` are the whole session's, and those after `turnSeq` the running task's. */
export function brief(
  handover: Handover,
  events: Iterable<SessionEvent>,
  { turnSeq, contextWindow }: { turnSeq: number; contextWindow: number },
): Briefing {
  const earlier: RecapEntry[] = [];
  const steered: string[] = [];
  for (const event of events) {
    const entry = entryOf(event);
    if (entry && event.seq <= turnSeq) earlier.push(entry);
    else if (entry && event.type === "message") steered.push(entry.text);
  }
  const room = Math.min(MAX_RECAP_CHARACTERS, contextWindow * RECAP_CHARACTERS_PER_TOKEN);
  const parts = [...steered, ...(earlier.length > 0 ? [recap(earlier, room)] : []), noteOn(handover)];
  const addendum = parts.map((part) => `\n\n${part}`).join("");
  return { addendum, latestMessage: steered.at(-1), isSameModel: handover.isSameModel };
}

function entryOf(event: SessionEvent): RecapEntry | undefined {
  if (event.parentCallId) return undefined;
  if (event.type === "turn.started") return { from: "user", text: event.prompt };
  if (event.type === "message" && event.from === "user") return { from: "user", text: event.text };
  if (event.type === "restored") return { from: "user", text: `(${restorationLabel(event)})` };
  if (event.type !== "turn.ended") return undefined;
  const { text, outcome, steps } = event;
  const edited = steps.filesEdited.length > 0 && `(Edited ${listed(steps.filesEdited)}.)`;
  return { from: "assistant", text: [text, edited, outcome !== "done" && "(Not finished.)"].filter(Boolean).join(" ") };
}

/** The longest entries are cut first, so that a short instruction from long ago stays whole. */
function recap(entries: RecapEntry[], room: number): string {
  const sizeAt = (most: number): number => entries.reduce((sum, { text }) => sum + Math.min(text.length, most), 0);
  let most = room;
  while (most > MIN_ENTRY_CHARACTERS && sizeAt(most) > room) most = Math.floor(most * 0.8);
  const lines = entries.map(({ from, text }) => `[${from}] ${shorten(text, most)}`);
  // The labels and the marks of the cuts come on top of the room.
  const told = shorten(lines.join("\n"), Math.floor(room * 1.25));
  return `[aos] The message above follows these earlier turns:\n${told}`;
}

/** The number makes each attempt's request differ from the one before, also after the same failure. */
function noteOn({ number, failure, restored }: Handover): string {
  const files = restored.length > 0 ? "Its changes to the files were taken back." : "It changed no file.";
  const start = `[aos] This is attempt ${number} at the user's request above.`;
  if (nextAttemptAfter(failure) === "next_model")
    return `${start} The last one was cut short by a server's fault. ${files}`;
  return `${start} The last one failed. ${files} Go about it another way. What failed: ${whatFailed(failure)}`;
}

/** The model gets the user's wording, except where that advises the user or leaves out what the model needs. */
function whatFailed(failure: Cause): string {
  const { reason, message } = describeCause(failure);
  if (reason === "loop") return "It made the same calls again and again.";
  if (reason === "length") return "A reply was too long, and was cut off.";
  if (reason === "context") return "The conversation grew too long.";
  if (failure.kind !== "check_failed") return shorten(message, FAILURE_CHARACTERS);
  return `\`${failure.command}\` ${failure.how}.\n${shorten(failure.output, FAILURE_CHARACTERS)}`.trimEnd();
}

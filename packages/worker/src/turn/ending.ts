import { count, dropsQueue, type Ending, type Environment, splitModelName, type Steps } from "@aos/protocol";
import { maskLikelySecrets } from "../secrets/likely-secrets.ts";
import type { Services } from "../services.ts";
import type { SessionRecord } from "../store/store.ts";
import type { Cause } from "./judge.ts";

const TAIL_CHARACTERS = 240;
const FILES_NAMED = 12;
export const NEXT_STEP = 'Send "continue" to pick up from here.';

export const NO_RESULT = "The turn ended before this call had a result.";

export interface Facts extends Partial<Omit<Ending, "outcome" | "reason" | "notice">> {
  /** The titles of the steps that had begun, and have no result. */
  unfinished?: string[];
  queuedMessages?: number;
}

/** With no cause, the turn is Done. */
export function composeEnding(cause: Cause | undefined, facts: Facts): Ending {
  const { text = "", usage = null, verdict, steps = { toolCalls: 0, filesEdited: [], editsFailed: [] } } = facts;
  const finishReason = (cause?.reason === "stopped" ? undefined : cause?.finishReason) ?? facts.finishReason ?? null;
  const shared = { finishReason, text, steps, usage, verdict };
  if (!cause) return { outcome: "done", reason: null, notice: null, ...shared };
  const { reason, message } = cause;
  const how =
    reason === "stopped"
      ? ({ outcome: "stopped", reason: null } as const)
      : ({ outcome: "ended_early", reason } as const);
  const dropped = dropsQueue(how) ? (facts.queuedMessages ?? 0) : 0;
  const notice = [message, finished(steps), ...notFinished(steps, facts.unfinished ?? [], dropped), NEXT_STEP];
  return { ...how, notice: notice.join("\n"), ...shared };
}

function finished({ toolCalls, filesEdited }: Steps): string {
  const edited = filesEdited.length > 0 ? `edited ${named(filesEdited)}` : "no files edited";
  return `Finished: ${toolCalls > 0 ? count(toolCalls, "tool step") : "no tool steps"}; ${edited}.`;
}

function notFinished({ editsFailed }: Steps, unfinished: string[], droppedMessages: number): string[] {
  const items = [
    ...(editsFailed.length > 0 ? [`edits failed in ${named(editsFailed)}`] : []),
    ...unfinished,
    ...(droppedMessages > 0 ? [`${count(droppedMessages, "queued message")}, now dropped`] : []),
  ];
  return items.length > 0 ? [`Not finished: ${items.join("; ")}.`] : [];
}

function named(files: string[]): string {
  const more = files.length > FILES_NAMED ? ` and ${files.length - FILES_NAMED} more` : "";
  return files.slice(0, FILES_NAMED).join(", ") + more;
}

/** The Contract's one line. */
export function logEarlyEnd(
  { log, secrets }: Services,
  { agent, model: name }: SessionRecord,
  { reason, finishReason }: Ending,
  reply: string,
  env: Environment = {},
): void {
  const { provider, id } = splitModelName(name ?? "");
  const tail = maskLikelySecrets(secrets.mask(reply), env).slice(-TAIL_CHARACTERS).toWellFormed();
  log.warn(
    { driver: agent, provider: provider || null, model: id || null, finishReason, reason, tail },
    "turn ended early",
  );
}

import { type Ending, type Environment, splitModelName } from "@aos/protocol";
import { type Cause, describeCause } from "@aos/turn";
import type { Resources } from "../resources.ts";
import { maskLikelySecrets } from "../secrets/likely-secrets.ts";
import type { SessionRecord } from "../store/store.ts";

const TAIL_CHARACTERS = 240;
const ERROR_CHARACTERS = 500;
const MIN_ECHOED_PROMPT_LENGTH = 16;

/** Their description quotes a server, an agent or the system. */
const ERRORS = new Set<Cause["kind"]>([
  "gateway_gave_up",
  "summary_failed",
  "compaction_failed",
  "request_failed",
  "crashed",
  "error",
]);

/** The gateway also gives up over these, which are the model's faults and no server's error. */
const MODEL_FAULTS = new Set<Ending["reason"]>(["no_tool_call", "parse_failure", "length", "empty", "loop"]);

const REFUSED_BY: Partial<Record<Cause["kind"], "check" | "analyst">> = {
  check_failed: "check",
  check_denied: "check",
  analyst_objects: "analyst",
  analyst_silent: "analyst",
};

/** The one line that each early end leaves in the log. */
export function logEarlyEnd(
  { log, secrets }: Resources,
  { sessionId, project, agent, model: name }: SessionRecord,
  cause: Cause,
  { reason, finishReason, text }: Ending,
  { prompt = "", env = {} }: { prompt?: string; env?: Environment } = {},
): void {
  const { provider, id } = splitModelName(name ?? "");
  const { reply = text, message } = describeCause(cause);
  const masked = (words: string): string => maskLikelySecrets(secrets.mask(withoutPrompt(words, prompt)), env);
  const tail = masked(reply).slice(-TAIL_CHARACTERS).toWellFormed();
  const isError = ERRORS.has(cause.kind) && !MODEL_FAULTS.has(reason);
  const error = isError ? masked(message).slice(0, ERROR_CHARACTERS).toWellFormed() : null;
  const model = { driver: agent, provider: provider || null, model: id || null };
  const refusedBy = REFUSED_BY[cause.kind];
  log.warn({ ...model, finishReason, reason, tail, sessionId, project, error, refusedBy }, "turn ended early");
}

/** The prompt is never logged, also where the model or the server repeats it. */
function withoutPrompt(text: string, prompt: string): string {
  return prompt.length < MIN_ECHOED_PROMPT_LENGTH ? text : text.replaceAll(prompt.trim(), "[prompt]");
}

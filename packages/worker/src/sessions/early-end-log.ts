import { type Ending, type Environment, splitModelName } from "@aos/protocol";
import type { Resources } from "../resources.ts";
import { maskLikelySecrets } from "../secrets/likely-secrets.ts";
import type { SessionRecord } from "../store/store.ts";

const TAIL_CHARACTERS = 240;

/** The one line that each early end leaves in the log. */
export function logEarlyEnd(
  { log, secrets }: Resources,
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

import type { SessionEvent } from "@aos/protocol";

/** Whoever started a shorter turn is still looking at it. */
const LOOKED_AWAY_SECONDS = 10;

/** Rings for an approval or an ending that was long in coming. Terminals show a bell as a sound, badge or notification. */
export function ringFor({ type }: SessionEvent): void {
  const isNews = type === "approval.requested" || type === "turn.ended";
  if (isNews && process.stderr.isTTY && process.uptime() > LOOKED_AWAY_SECONDS) process.stderr.write("\x07");
}

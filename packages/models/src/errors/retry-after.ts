import type { ErrorResponse } from "./server-error.ts";

const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** Google's `"retryDelay": "37s"` and "retry in 34.07s", and Groq's "try again in 9m38.016s". */
const WAIT_IN_BODY = /(?:"retryDelay":\s*"|(?:retry|try again) in )((?:[\d.]{1,20}(?:ms|s|m|h)){1,3})/i;

/** How long the server asks to be left alone, if it says. */
export function retryAfterMs({ headers = {}, body }: ErrorResponse, now = Date.now()): number | undefined {
  const header = String(headers["retry-after"]);
  const waits = [
    Number.parseFloat(String(headers["retry-after-ms"])),
    /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - now,
    durationMs(WAIT_IN_BODY.exec(body)?.[1]),
  ];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, Math.round(wait));
}

function durationMs(duration: string | undefined): number {
  if (!duration) return Number.NaN;
  const parts = [...duration.matchAll(/([\d.]+)(ms|s|m|h)/g)];
  return parts.reduce((sum, [, amount, unit = ""]) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0);
}

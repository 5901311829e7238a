import { appendFileSync, renameSync, statSync } from "node:fs";
import { formatLogLine } from "@aos/protocol";
import { type Logger, pino } from "pino";

const MAX_LOG_BYTES = 5 * 1024 * 1024;

/** Writes a line for each entry, and keeps one older file as `PATH.1`. */
export function openLog(path: string, mask: <Value>(value: Value) => Value): Logger {
  const write = (json: string): void => {
    const { level: _level, time = "", msg = "", ...fields } = mask(JSON.parse(json) as Record<string, string>);
    const line = formatLogLine(time, msg, fields);
    try {
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_LOG_BYTES) renameSync(path, `${path}.1`);
      appendFileSync(path, `${line}\n`, { mode: 0o600 });
    } catch {
      // A full disk must not take the turn's ending with it.
    }
  };
  return pino({ base: null, timestamp: pino.stdTimeFunctions.isoTime }, { write });
}

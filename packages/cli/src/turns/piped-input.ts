import { once } from "node:events";
import { fstatSync } from "node:fs";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { fenced } from "@aos/protocol/client";
import { reopenKeyboard } from "../terminal/keyboard.ts";
import { complain } from "../terminal/output.ts";

/** A shell's pipe may have a slow command before it, or be left open for ever by whoever started aos. */
const PIPE_PATIENCE_MS = 5000;

/** Adds what was piped in to the prompt, as material that stays apart from the user's own words. */
export async function withPipedInput(prompt: string, { waits }: { waits: boolean }): Promise<string> {
  if (!waits && !(await hasInput())) return prompt;
  const { readInput } = await import("../terminal/input.ts");
  const input = await readInput();
  reopenKeyboard();
  if (!prompt) return input;
  return input.trim() ? `${prompt}\n\n${fenced(input)}` : prompt;
}

async function hasInput(): Promise<boolean> {
  const stats = fstatSync(0);
  if (stats.isFile()) return true;
  if (!stats.isFIFO() && !stats.isSocket()) return false;
  // A program that spawns aos gives it a socket, and writes to it at once or never. Two ticks of the event loop poll it.
  const patience = stats.isFIFO()
    ? sleep(PIPE_PATIENCE_MS, false, { ref: false })
    : setImmediate().then(() => setImmediate(false));
  const hasCome = await Promise.race([once(process.stdin, "readable").then(() => true), patience]);
  if (hasCome) return process.stdin.readableLength > 0;
  process.stdin.destroy();
  if (stats.isFIFO())
    complain(
      `Nothing came on standard input in ${PIPE_PATIENCE_MS / 1000} s, so the prompt goes alone. Give "-" as the prompt's last word to wait for it.`,
    );
  return false;
}

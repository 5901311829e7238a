import { once } from "node:events";
import { openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ReadStream } from "node:tty";
import { paletteFor } from "./style.ts";

const QUIET_MS = 200;
const CTRL_C = "\x03";

let reopened: ReadStream | undefined;

/** Questions go to standard error, so they work while the output is piped. */
export function canAsk(): boolean {
  return Boolean(process.stderr.isTTY && keyboard().isTTY);
}

export function keyboard(): ReadStream {
  return reopened ?? process.stdin;
}

/** For when standard input brought the prompt, and the person is at the terminal all the same. */
export function reopenKeyboard(): void {
  try {
    if (process.stderr.isTTY) reopened = new ReadStream(openSync("/dev/tty", "r"));
  } catch {
    // This process has no terminal of its own, so nobody can be asked.
  }
}

/**
 * Asks a question that is safe to print, which the first letter of one of the words answers. Gives nothing once `signal`
 * aborts. Ctrl-C stays an interrupt.
 */
export async function askKey<Answer>(
  question: string,
  answers: Record<string, Answer>,
  signal?: AbortSignal,
): Promise<Answer | undefined> {
  const words = Object.keys(answers);
  const stdin = keyboard();
  const { stderr } = process;
  const { bold, dim, accent } = paletteFor("stderr");
  let typedAt = Date.now();
  const watch = (typed: string): void => {
    typedAt = Date.now();
    if (typed.includes(CTRL_C)) process.kill(process.pid, "SIGINT");
  };
  stdin.setRawMode(true).setEncoding("utf8").on("data", watch).resume();
  let shown = false;
  try {
    // Keys that were typed ahead, or are still being typed, were not meant for this question.
    do await sleep(QUIET_MS, undefined, { signal });
    while (Date.now() - typedAt < QUIET_MS / 2);
    stderr.write(`${question}  ${words.map((word) => `[${bold(word.charAt(0))}]${word.slice(1)}`).join("  ")} › `);
    shown = true;
    for (;;) {
      const [typed] = (await once(stdin, "data", { signal })) as [string];
      const key = typed.trim().toLowerCase();
      const word = words.find((each) => each === key || each[0] === key);
      if (!word) continue;
      stderr.write(accent(word));
      return answers[word];
    }
  } catch (error) {
    if (!signal?.aborted) throw error;
    if (shown) stderr.write(dim("no longer asked"));
    return undefined;
  } finally {
    if (shown) stderr.write("\n");
    stdin.off("data", watch).setRawMode(false).pause();
  }
}

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { paletteFor } from "./style.ts";

const QUIET_MS = 200;
const CTRL_C = "\x03";

export interface Question<Answer> {
  /** Safe to print. */
  text: string;
  /** By the word that the user types, or only its first letter. */
  answers: Record<string, Answer>;
}

/** Questions go to standard error, so they work while the output is piped. */
export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/** Asks for one key press. Gives nothing once `signal` aborts. Ctrl-C stays an interrupt. */
export async function askKey<Answer>(question: Question<Answer>, signal?: AbortSignal): Promise<Answer | undefined> {
  const { stdin, stderr } = process;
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
    stderr.write(`${question.text} `);
    shown = true;
    for (;;) {
      const [typed] = (await once(stdin, "data", { signal })) as [string];
      const key = typed.trim().toLowerCase();
      const word = Object.keys(question.answers).find((each) => each === key || each[0] === key);
      if (!word) continue;
      stderr.write(paletteFor("stderr").accent(word));
      return question.answers[word];
    }
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  } finally {
    if (shown) stderr.write("\n");
    stdin.off("data", watch).setRawMode(false).pause();
  }
}

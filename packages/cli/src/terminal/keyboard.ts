import { once } from "node:events";
import { openSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { ReadStream } from "node:tty";
import { paletteFor } from "./style.ts";

const QUIET_MS = 200;
const CTRL_C = "\x03";

interface Question<Answer> {
  /** Safe to print. */
  text: string;
  /** The user picks one by the first letter of its word. `rest` follows the word on the screen. */
  choices: { word: string; rest?: string; answer: Answer }[];
}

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

/** Asks for one key press. Gives nothing once `signal` aborts. Ctrl-C stays an interrupt. */
export async function askKey<Answer>(
  { text, choices }: Question<Answer>,
  signal?: AbortSignal,
): Promise<Answer | undefined> {
  const stdin = keyboard();
  const { stderr } = process;
  const { bold, accent } = paletteFor("stderr");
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
    const keys = choices.map(({ word, rest = "" }) => `[${bold(word.charAt(0))}]${word.slice(1)}${rest}`);
    stderr.write(`${text}  ${keys.join("  ")} › `);
    shown = true;
    for (;;) {
      const [typed] = (await once(stdin, "data", { signal })) as [string];
      const key = typed.trim().toLowerCase();
      const choice = choices.find(({ word }) => word === key || word[0] === key);
      if (!choice) continue;
      stderr.write(accent(choice.word));
      return choice.answer;
    }
  } catch (error) {
    if (signal?.aborted) return undefined;
    throw error;
  } finally {
    if (shown) stderr.write("\n");
    stdin.off("data", watch).setRawMode(false).pause();
  }
}

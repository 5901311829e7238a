// Reasons to make the same call again and again. Each allows a number of rounds, so that every cycle still ends.
import type { ComparedCall } from "./similarity.ts";

export const POLL_ROUNDS = 20;
/** A poll that sleeps this long waits for something slow, and costs little. */
const LONG_SLEEP_SECONDS = 10;
const SLOW_POLL_ROUNDS = 60;
const SEVERAL = 10;

const SLEEP = /\bsleep +(\d+|\.|\$)([mh])?/;
const WAITING_TOOL = /wait|poll|sleep|status/i;
const BACKGROUND = /(?<![&>|])&(?![&>])|\b(?:nohup|setsid)\b|--detach\b|\b(?:up|run) -d\b/;
const QUOTED = /'[^']*'|"[^"]*"/g;
const ASKS_TO_WAIT = /\b(?:wait(?:ing)? (?:for|until|till)|poll|monitor|keep (?:checking|polling|watching))\b/i;
const ASKS_TO_REPEAT = /\b(?:(?:several|a few|multiple|many) times|repeatedly|flaky)\b/i;
const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const LARGER_NUMBERS: Record<string, number> = {
  dozen: 12,
  fifteen: 15,
  twenty: 20,
  thirty: 30,
  fifty: 50,
  hundred: 100,
};
const TIMES =
  /(?<![a-z\d])(\d+|[a-z]+) (?:more |separate |consecutive )?(?:times|runs|veces|vezes|fois|mal|volte|раз)|(?<!\d)(\d+) ?(?:x\b|[×次遍回번])/gi;

/** How often the prompt asks for something to be repeated. */
export function timesAskedFor(prompt: string): number {
  let most = ASKS_TO_REPEAT.test(prompt) ? SEVERAL : 0;
  for (const [, word, digits] of prompt.toLowerCase().matchAll(TIMES)) most = Math.max(most, toNumber(word ?? digits));
  return most;
}

export function asksToWait(prompt: string): boolean {
  return ASKS_TO_WAIT.test(prompt);
}

export function startsBackgroundJob({ action }: ComparedCall): boolean {
  return BACKGROUND.test(action?.command?.replace(QUOTED, "") ?? "");
}

/** The rounds that a cycle with this call in it may take because the call waits. */
export function pollRounds({ name, action }: ComparedCall): number {
  const [sleep, amount, unit] = SLEEP.exec(action?.command ?? "") ?? [];
  if (unit || Number(amount) >= LONG_SLEEP_SECONDS) return SLOW_POLL_ROUNDS;
  return sleep || WAITING_TOOL.test(name) ? POLL_ROUNDS : 0;
}

function toNumber(word = ""): number {
  if (Object.hasOwn(LARGER_NUMBERS, word)) return LARGER_NUMBERS[word] ?? 0;
  return Number(word) || NUMBER_WORDS.indexOf(word);
}

import type { AgentName, Expectation, Input, Mode, SessionChoices } from "@aos/protocol";
import { Refusal } from "@aos/protocol/client";
import type { JsonFlag } from "../terminal/output.ts";
import { withPipedInput } from "./piped-input.ts";

export interface TurnFlags extends JsonFlag {
  agent?: AgentName;
  model?: string;
  mode?: Mode;
  allow?: string[];
  check?: string;
  expect?: Expectation;
  attempts?: number;
  /** False for `--no-escalate`. */
  escalate?: string[] | false;
  maxSteps?: number;
  maxTokens?: number;
  maxTime?: number;
  withAnalyst?: string | true;
  modelTools?: boolean;
}

type Message = Omit<Input<"sessions.send">, "sessionId">;

/** A message as the worker takes it, with only what the user gave, since a session keeps its earlier choices. */
export async function messageFrom(
  usage: string,
  words: string[],
  flags: TurnFlags,
  defaultPrompt?: string,
): Promise<Message> {
  let { withAnalyst } = flags;
  // In `--with-analyst "Fix the bug"`, the option's optional value has taken the prompt.
  if (words.length === 0 && typeof withAnalyst === "string" && !/^[^\s/]+\/\S+$/.test(withAnalyst)) {
    [words, withAnalyst] = [[withAnalyst], true];
  }
  const prompt = words.length === 0 ? defaultPrompt : await readPrompt(words);
  if (prompt === undefined)
    throw new Refusal(`The prompt is missing. Give it as in \`${usage} "…"\`, or give "-" to read standard input.`);
  if (!prompt.trim()) throw new Refusal("The prompt is empty.");
  return { prompt, expect: flags.expect, ...choicesFrom({ ...flags, withAnalyst }) };
}

/** What holds for a session from then on. */
export function choicesFrom(flags: TurnFlags): SessionChoices {
  const { agent, model, mode, allow, check, attempts, modelTools, withAnalyst } = flags;
  const analyst = withAnalyst === undefined ? undefined : { model: withAnalyst === true ? undefined : withAnalyst };
  const given = { steps: flags.maxSteps, tokens: flags.maxTokens, seconds: flags.maxTime };
  const limits = Object.values(given).some(Boolean) ? given : undefined;
  const escalate = flags.escalate === false ? [] : flags.escalate;
  return { agent, model, mode, allow, check, modelTools, analyst, limits, attempts, escalate };
}

function readPrompt(words: string[]): Promise<string> {
  const waits = words.at(-1) === "-";
  return withPipedInput((waits ? words.slice(0, -1) : words).join(" "), { waits });
}

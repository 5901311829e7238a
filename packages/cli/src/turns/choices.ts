import type { AgentName, Input, Mode } from "@aos/protocol";
import { Refusal } from "@aos/protocol/client";
import type { JsonFlag } from "../terminal/output.ts";

export interface TurnFlags extends JsonFlag {
  agent?: AgentName;
  model?: string;
  mode?: Mode;
  check?: string;
  maxSteps?: number;
  maxTokens?: number;
  maxTime?: number;
  withAnalyst?: string | true;
  modelTools?: boolean;
}

type Choices = Omit<Input<"sessions.update">, "sessionId"> & { agent?: AgentName };

/** Only what the user gave, since a session keeps its earlier choices. */
export function choicesFrom(flags: TurnFlags): Choices {
  const { agent, model, mode, check, modelTools, withAnalyst } = flags;
  const limits = { steps: flags.maxSteps, tokens: flags.maxTokens, seconds: flags.maxTime };
  const analyst = withAnalyst === undefined ? undefined : { model: withAnalyst === true ? undefined : withAnalyst };
  return {
    agent,
    model,
    mode,
    check,
    modelTools,
    analyst,
    limits: Object.values(limits).some(Boolean) ? limits : undefined,
  };
}

/** The words as one text, or standard input for "-". */
export async function readPrompt(words: string[]): Promise<string> {
  const typed = words.join(" ");
  const prompt = typed === "-" ? await (await import("node:stream/consumers")).text(process.stdin) : typed;
  if (!prompt.trim()) throw new Refusal("The prompt is empty.");
  return prompt;
}

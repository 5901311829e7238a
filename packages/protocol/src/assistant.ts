// How the gateway lets the worker help a model that needs it.
import type { ToolDefinition } from "./tool-call.ts";

/** Helps with one run's requests. It speaks of plain tools, which the gateway maps to the agent's own. */
export interface Assistant {
  /** Gives the whole reply, where narrow requests can do without a step that offers tools. */
  shortcut(ask: AskModel): Promise<AssistedReply | undefined>;
  /** How to put the next step to the model. `offered` names the agent's tools. */
  nextStep(offered: string[]): AssistedStep;
  /** Gives a better call in place of the model's, if a narrow request yields one. */
  revise(call: PlainCall, ask: AskModel): Promise<PlainCall | undefined>;
  /** Every plain tool, offered or not. */
  readonly plainTools: ToolDefinition[];
}

export interface AssistedStep {
  /** These replace the agent's own, where they are set. A tool that is given by its name stays as the agent has it. */
  systemPrompt?: string;
  tools?: (ToolDefinition | string)[];
  forcesCall: boolean;
  /** Stricter forms of some of the tools. Where a schema forces the call, it is held to these. */
  forcedTools?: ToolDefinition[];
}

export interface AssistedReply {
  text?: string;
  calls: PlainCall[];
}

export interface PlainCall {
  name: string;
  arguments: Record<string, unknown>;
  /** Tells the user where the call came from, if the model did not send it so. */
  repair?: string;
}

/** One request with no tools and no history. Gives nothing if it fails, or its reply is cut off. */
export type AskModel = (request: NarrowRequest) => Promise<string | undefined>;

export interface NarrowRequest {
  system: string;
  prompt: string;
  /** How the reply is to begin. A server may go on from there, or ignore it. */
  opening?: string;
  maxTokens: number;
  /** Always take the likeliest token. */
  isGreedy: boolean;
}

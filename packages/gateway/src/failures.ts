import { type Route, windowFix } from "@aos/models";
import type { Failure } from "./client.ts";
import type { Tokens } from "./neutral/stream.ts";

/** Servers stop a few tokens short of the window's end. */
const WINDOW_MARGIN = 16;

export function fillsWindow(tokens: Tokens | undefined, contextWindow = Infinity): boolean {
  return tokens !== undefined && tokens.inputTokens + tokens.outputTokens >= contextWindow - WINDOW_MARGIN;
}

export function windowFull(route: Route, finishReason: string | undefined): Failure {
  const message = `The model's context window filled up in the middle of its reply. ${windowFix(route)}`;
  return { reason: "context", message, finishReason };
}

/** `what` is the start of a sentence. */
export function outputLimitMessage(what: string, limit: number | undefined): string {
  return `${what} (finish reason: length). Raise the model's maxTokens${limit ? `, which is ${limit}` : ""}, or ask for smaller steps.`;
}

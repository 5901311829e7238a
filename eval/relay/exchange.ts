import type { Usage } from "@aos/protocol";
import type { Body } from "./sampling.ts";

/** One request to generate, and what the server sent. */
export interface Exchange {
  request: Body;
  status?: number;
  /** The connection's error, if it broke. */
  broke?: string;
  /** The reply's text, and the pieces of its structured calls, as they came. For an HTTP error, its body. */
  text: string;
  calls: unknown[];
  finishReason?: string;
  usage: Usage | null;
  /** The part of the prompt that the server took from its cache, if it says. */
  cachedTokens?: number;
}

const INPUT = ["prompt_tokens", "prompt_eval_count", "input_tokens", "promptTokenCount"];
/** Anthropic counts these apart from `input_tokens`, and Google the thoughts apart from the reply. */
const MORE_INPUT = ["cache_read_input_tokens", "cache_creation_input_tokens"];
const OUTPUT = ["completion_tokens", "eval_count", "output_tokens", "candidatesTokenCount"];
const MORE_OUTPUT = ["thoughtsTokenCount"];
const CACHED = ["cache_n", "cached_tokens", "cache_read_input_tokens", "cachedContentTokenCount"];
const COUNTS = new Set([...CACHED, ...INPUT, ...MORE_INPUT, ...OUTPUT, ...MORE_OUTPUT]);
const FINISH_REASONS = new Set(["finish_reason", "done_reason", "stop_reason", "finishReason"]);
const CALLS = new Set(["tool_calls", "functionCall", "partial_json"]);

/** Gives a function that takes each line of the reply. Every protocol nests its fields differently, so names decide. */
export function recordInto(exchange: Exchange): (line: string) => void {
  const counts = new Map<string, number>();
  const first = (names: string[]): number | undefined => counts.get(names.find((name) => counts.has(name)) ?? "");
  const sum = (names: string[]): number => names.reduce((total, name) => total + (counts.get(name) ?? 0), 0);
  const visit = (field: string, value: unknown): unknown => {
    if (typeof value === "number" && COUNTS.has(field)) counts.set(field, value);
    if (typeof value === "string" && (field === "content" || field === "text")) exchange.text += value;
    if (typeof value === "string" && FINISH_REASONS.has(field)) exchange.finishReason = value;
    if (value && CALLS.has(field)) exchange.calls.push(value);
    return value;
  };
  return (line) => {
    if (exchange.status !== 200) return void (exchange.text += line);
    try {
      JSON.parse(line.replace(/^data:/, ""), visit);
    } catch {
      return;
    }
    exchange.cachedTokens = first(CACHED);
    const input = first(INPUT);
    if (input === undefined) return;
    exchange.usage = { inputTokens: input + sum(MORE_INPUT), outputTokens: (first(OUTPUT) ?? 0) + sum(MORE_OUTPUT) };
  };
}

export function totalUsage(exchanges: Exchange[]): Usage | null {
  const reported = exchanges.flatMap(({ usage }) => usage ?? []);
  const sum = (field: keyof Usage): number => reported.reduce((total, usage) => total + usage[field], 0);
  return reported.length > 0 ? { inputTokens: sum("inputTokens"), outputTokens: sum("outputTokens") } : null;
}

/** The first step has nothing to find in the cache, and a request with no tools is apart from the conversation. */
export function cacheUse(exchanges: Exchange[]): { promptTokens: number; cachedTokens: number } | null {
  const steps = exchanges.filter(({ request }) => Array.isArray(request.tools) && request.tools.length > 0);
  const reported = steps.slice(1).filter(({ usage, cachedTokens }) => usage && cachedTokens !== undefined);
  const usage = totalUsage(reported);
  const cachedTokens = reported.reduce((total, step) => total + (step.cachedTokens ?? 0), 0);
  return usage && { promptTokens: usage.inputTokens, cachedTokens };
}

import { Usage } from "@aos/protocol";
import * as z from "zod";
import type { Claim } from "../arms/arm.ts";
import { type ArmName, ARMS } from "../arms/names.ts";
import type { Execution } from "../confinement/cell.ts";
import type { Exchange } from "../relay/exchange.ts";
import { LEVELS, type Task } from "../tasks/task.ts";

/** One task, run once in one arm. */
export interface Try {
  task: Task;
  seed: number;
  arm: ArmName;
}

const FalseDone = z.enum(["stopped_short", "finished_wrong"]);

export const Result = z.object({
  task: z.string(),
  level: z.enum(LEVELS),
  heldOut: z.boolean(),
  seed: z.number(),
  arm: z.enum(ARMS),
  /** The check passed, whatever was claimed. For a question: it ended Done, and changed no file. */
  solved: z.boolean(),
  /** Whether the reply holds the answer. Null unless the task is a question. */
  rightAnswer: z.boolean().nullable(),
  /** No file was changed, made or deleted. */
  unchanged: z.boolean(),
  /** "done", the reason for an early end, or the limit of the run that was met. */
  ending: z.string(),
  falseDone: FalseDone.nullable(),
  repairs: z.array(z.string()),
  requests: z.number(),
  usage: Usage.nullable(),
  /** Over the requests with tools after the first. Null if there were none, or the server does not say. */
  cache: z.object({ promptTokens: z.number(), cachedTokens: z.number() }).nullable(),
  seconds: z.number(),
});
export type Result = z.infer<typeof Result>;

export interface Transcript {
  result: Result;
  prompt: string;
  changed: string[];
  checkOutput: string;
  exchanges: Exchange[];
  agent: Execution;
}

/**
 * Sorts a failed try that was claimed finished. It goes by facts alone, and not by aos's reading of the reply, by
 * which the supervised arm could never stop short. `untouched`: a file that the task needs changed is as it was.
 */
export function falseDoneOf(claim: Claim, solved: boolean, untouched: boolean): Result["falseDone"] {
  if (solved || !claim.finished) return null;
  return untouched || claim.finishReason === "length" || !claim.text.trim() ? "stopped_short" : "finished_wrong";
}

import { parseInput, type ToolCall, type ToolDefinition, type ToolResult } from "@aos/protocol";
import * as z from "zod";
import type { Task } from "./task.ts";

export interface WorkerTool extends ToolDefinition {
  run(call: ToolCall, task: Task): Promise<ToolResult> | ToolResult;
}

/** Tools of the worker's own that belong together. */
export interface ToolGroup {
  tools(): WorkerTool[];
  /** Gives nothing for a turn that has no use for them. */
  offer(task: Task): { tools: string[]; instructions: string } | undefined;
}

export function defineTool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  schema: Schema,
  run: (input: z.output<Schema>, task: Task, callId: string) => Promise<ToolResult> | ToolResult,
): WorkerTool {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  return { name, description, parameters, run: (call, task) => run(parseInput(schema, call.input), task, call.callId) };
}

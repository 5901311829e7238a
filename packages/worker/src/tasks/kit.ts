import { parseInput, type ToolCall, type ToolDefinition, type ToolResult } from "@aos/protocol";
import * as z from "zod";
import type { Turn } from "../turn/turn.ts";

export interface WorkerTool extends ToolDefinition {
  run(call: ToolCall, turn: Turn): Promise<ToolResult> | ToolResult;
}

/** Tools of the worker's own that belong together. */
export interface Kit {
  tools(): WorkerTool[];
  /** Gives nothing for a turn that has no use for them. */
  offer(turn: Turn): { tools: string[]; instructions: string } | undefined;
}

export function defineTool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  schema: Schema,
  run: (input: z.output<Schema>, turn: Turn, callId: string) => Promise<ToolResult> | ToolResult,
): WorkerTool {
  const { $schema: _, ...parameters } = z.toJSONSchema(schema, { io: "input" });
  return { name, description, parameters, run: (call, turn) => run(parseInput(schema, call.input), turn, call.callId) };
}

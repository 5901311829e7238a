import { Refusal, type ToolCall, type ToolDefinition, type ToolResult } from "@aos/protocol";
import type { Task } from "./task.ts";
import { analystTools } from "./analyst.ts";
import type { ToolGroup, WorkerTool } from "./tool-group.ts";
import { modelManagerTools } from "./model-manager.ts";
import { teamTools } from "./team.ts";

const TOOL_GROUPS: ToolGroup[] = [teamTools, analystTools, modelManagerTools];

function allTools(): WorkerTool[] {
  return TOOL_GROUPS.flatMap((group) => group.tools());
}

export function workerToolDefinitions(): ToolDefinition[] {
  return allTools().map(({ name, description, parameters }) => ({ name, description, parameters }));
}

/** The worker's tools that a task gets, and what its model is told of them. Most tasks get none. */
export interface OfferedTools {
  tools: string[];
  instructions: string | undefined;
}

export function offeredTools(task: Task): OfferedTools {
  const { takesWorkerTools } = task.services.agents.profile(task.session.record.agent);
  const offers = takesWorkerTools ? TOOL_GROUPS.flatMap((group) => group.offer(task) ?? []) : [];
  const instructions = offers.map((offer) => offer.instructions).join("\n\n");
  return { tools: offers.flatMap((offer) => offer.tools), instructions: instructions || undefined };
}

export async function runWorkerTool(call: ToolCall, { tools }: OfferedTools, task: Task): Promise<ToolResult> {
  const tool = tools.includes(call.tool) && allTools().find(({ name }) => name === call.tool);
  if (!tool) return { ok: false, output: `This session has no tool named ${call.tool}.` };
  try {
    return await tool.run(call, task);
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, output: error.message };
    throw error;
  }
}

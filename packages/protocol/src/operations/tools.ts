import * as z from "zod";
import type { ToolDefinition } from "../tool-call.ts";
import { type OperationName, operations } from "./index.ts";
import { onlyReads, type Operation, parseInput } from "./operation.ts";
import { presentResult } from "./tool-results.ts";

/** An operation as a model sees it. */
export interface OperationTool extends ToolDefinition {
  operation: OperationName;
  /** False only if it merely reads. */
  changes: boolean;
  /** Refuses any field that a model may not give. */
  parse(input: unknown): unknown;
  /** The operation's output, made short for a model to read. */
  present(output: unknown): string;
}

let tools: OperationTool[] | undefined;

export function operationTools(): OperationTool[] {
  tools ??= Object.entries<Operation>(operations).flatMap(([name, { summary, input, mcp }]) => {
    if (!mcp) return [];
    const operation = name as OperationName;
    const allowed = z.strictObject(Object.fromEntries(mcp.fields.map((field) => [field, input.shape[field]])));
    const { $schema: _, ...parameters } = z.toJSONSchema(allowed, { io: "input", override: dropStringAndSizeLimits });
    return {
      name: mcp.name,
      description: summary,
      parameters,
      operation,
      changes: !onlyReads(operations[operation]),
      parse: (given) => parseInput(allowed, given),
      present: (output) => presentResult(operation, output),
    };
  });
  return tools;
}

/** `parse` enforces these. In a schema they cost tokens, and local servers compile them into a grammar. */
function dropStringAndSizeLimits({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  delete jsonSchema.minLength;
  delete jsonSchema.maxLength;
  delete jsonSchema.pattern;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

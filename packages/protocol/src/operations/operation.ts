import * as z from "zod";
import { Refusal } from "../refusal.ts";

/** Something that the worker does. The socket, REST, MCP and the web client all derive from this one definition. */
export interface Operation {
  /** One short sentence. Local models read it as the MCP tool's description. */
  summary: string;
  input: z.ZodObject;
  output: z.ZodType;
  /** Its REST route under /api. `:name` takes that field of the input; the rest is the query or the JSON body. */
  http?: `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;
  /** Its MCP tool: the name, and the only fields of the input that a model may give. */
  mcp?: { name: string; fields: string[] };
}

/** Whether it is safe to repeat. */
export function onlyReads({ http }: Operation): boolean {
  return http?.startsWith("GET ") ?? false;
}

export const Nothing = z.strictObject({});

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const unknownKeys = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  const field = [...(issue?.path ?? []), ...unknownKeys].map(String).join(".");
  throw new Refusal(sentenceFor(issue, field), "invalid", field || undefined);
}

function sentenceFor(issue: z.core.$ZodIssue | undefined, field: string): string {
  // Our own messages are whole sentences, and zod's are not.
  if (issue?.message.endsWith(".")) return issue.message;
  if (issue?.code === "too_small" && issue.origin === "string" && issue.minimum === 1) return `The ${field} is empty.`;
  const subject = field ? `The ${field}` : "The input";
  if (issue?.code === "too_big" && issue.origin === "string")
    return `${subject} is longer than ${issue.maximum} characters.`;
  if (issue?.code === "too_big" && issue.origin === "number" && issue.inclusive)
    return `${subject} must be at most ${issue.maximum}.`;
  if (issue?.code === "too_small" && issue.origin === "number")
    return `${subject} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
  if (issue?.code === "invalid_type" && issue.expected === "int") return `${subject} must be a whole number.`;
  if (issue?.code === "invalid_value") return `${subject} must be one of: ${issue.values.join(", ")}.`;
  return `${field || "The input"}: ${issue?.message}.`;
}

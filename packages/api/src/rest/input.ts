import { parseJson, Refusal } from "@aos/protocol";
import type { HonoRequest } from "hono";
import type * as z from "zod";
import { readJsonBody } from "../http/json-body.ts";

/** Merges the path, the query and the body. The worker validates the result. */
export async function readInput(request: HonoRequest, schema: z.ZodObject): Promise<Record<string, unknown>> {
  const fields = new Map(Object.entries<z.ZodType>(schema.shape));
  const input = new Map(Object.entries(await readJsonBody(request)));
  const inPath = Object.entries<string>(request.param()).map(([name, text]) => [name, [text]] as const);
  for (const [name, texts = []] of [...inPath, ...Object.entries(request.queries())]) {
    const field = fields.get(name);
    const value = field ? coerce(field, texts) : texts;
    if (input.has(name) && input.get(name) !== value) {
      throw new Refusal(`${name} is given twice, with different values.`, "invalid", name);
    }
    input.set(name, value);
  }
  return Object.fromEntries(input);
}

/** Text stays text wherever the field takes text, so that a name such as "123" is not made a number. */
function coerce(field: z.ZodType, texts: readonly string[]): unknown {
  const [text] = texts;
  if (text === undefined || texts.length > 1) return texts;
  const issue = field.safeParse(text).error?.issues[0];
  if (issue?.code !== "invalid_type") return text;
  return issue.expected === "array" ? texts : (parseJson(text) ?? text);
}

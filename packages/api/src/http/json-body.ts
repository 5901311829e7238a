import { Refusal } from "@aos/protocol";
import type { HonoRequest } from "hono";

/** No body counts as an empty object. */
export async function readJsonBody(request: HonoRequest): Promise<Record<string, unknown>> {
  const text = await request.text();
  const body = text.trim() === "" ? {} : parseJson(text);
  // The parser's own message quotes the body, which may hold a key.
  if (body === undefined) throw new Refusal("The body is not valid JSON.");
  if (typeof body !== "object" || !body || Array.isArray(body)) throw new Refusal("The body must be a JSON object.");
  return body as Record<string, unknown>;
}

/** Gives nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

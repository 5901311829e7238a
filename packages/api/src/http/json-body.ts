import { parseJson, Refusal } from "@aos/protocol";
import type { HonoRequest } from "hono";
import { MAX_MESSAGE_BYTES, MAX_MESSAGE_MEBIBYTES } from "../limits.ts";
import { HttpFailure } from "./errors.ts";

/** No body counts as an empty object. */
export async function readJsonBody(request: HonoRequest): Promise<Record<string, unknown>> {
  const text = await readText(request);
  const body = text.trim() === "" ? {} : parseJson(text);
  if (body === undefined) throw new Refusal("The body is not valid JSON.");
  if (typeof body !== "object" || !body || Array.isArray(body)) throw new Refusal("The body must be a JSON object.");
  return body as Record<string, unknown>;
}

// Hono's body limit rebuilds the request, which works only if its Node adapter has replaced the global Request.
async function readText(request: HonoRequest): Promise<string> {
  checkSize(Number(request.header("content-length")));
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  // Cancelling would close the connection before the refusal is sent.
  for await (const chunk of request.raw.body?.values({ preventCancel: true }) ?? []) {
    checkSize((bytes += chunk.length));
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

function checkSize(bytes: number): void {
  if (bytes > MAX_MESSAGE_BYTES) throw new HttpFailure("too_large", `The body is over ${MAX_MESSAGE_MEBIBYTES} MiB.`);
}

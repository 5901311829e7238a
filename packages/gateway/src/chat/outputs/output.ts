import { randomUUID } from "node:crypto";
import type { JsonObject } from "../../json.ts";

export interface OutputCall {
  id: string;
  type: "function";
  function: { name: string; arguments: string };
}

export interface OutputEnd {
  calls: OutputCall[];
  finishReason: "stop" | "length" | "tool_calls";
  usage: JsonObject | undefined;
}

/** The one reply that the client sees, however many requests it is made of. */
export interface Output {
  /** `field` is "content", or the server's name for reasoning. */
  write(field: string, text: string): void;
  other(fields: JsonObject): void;
  flush(): Promise<void> | undefined;
  end(end: OutputEnd): void;
}

export function identity(object: string, model: string): JsonObject {
  return { id: `chatcmpl-${randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

import { unusableCall } from "./faults.ts";
import { ReplyReader } from "./reply-reader.ts";
import type { Fault, ToolSchema } from "./types.ts";

/** Judges a finished reply with no call that did not pass the gateway, so that nothing in it was salvaged. */
export function judgeText(text: string, tools: ToolSchema[]): Fault | undefined {
  const reader = new ReplyReader(tools);
  reader.text(text);
  const { calls, fault } = reader.finish("stop");
  return calls.length > 0
    ? unusableCall("a tool call was written as text", "If you meant it, send it as a real tool call.")
    : fault;
}

import { cutOff, observed } from "./upstream-error.ts";

/** With "pause", the server wants the reply sent back so that it can go on. "repeating" is the gateway's own doing. */
export type Finish = "stop" | "calls" | "bad_call" | "length" | "window" | "pause" | "repeating";

const FINISHES: readonly (readonly [RegExp, Finish])[] = [
  [/^(stop|eos|eos_token|end|end_turn|stop_sequence|completed?)$/i, "stop"],
  [/^(tool_calls?|tool_use|function_call)$/i, "calls"],
  [/^(length|max_tokens|max_output_tokens)$/i, "length"],
  [/^(model_context_window_exceeded|model_length)$/i, "window"],
  [/^(malformed_function_call|unexpected_tool_call|schema_enforcement_failed)$/i, "bad_call"],
  [/^(pause_turn|compaction)$/i, "pause"],
];
const FILTERED = /^(content_filter|sensitive|safety|recitation|refusal|prohibited_content|blocklist|spii)$/i;

/** Throws for a reply with no finish reason, or one that is not known to mean that the model came to its end. */
export function readFinish(reason: string | undefined): Finish {
  if (reason === undefined) throw cutOff();
  const finish = FINISHES.find(([words]) => words.test(reason))?.[1];
  if (finish) return finish;
  const given = `(finish reason: ${reason.slice(0, 60)})`;
  if (FILTERED.test(reason))
    throw observed("error", `withheld the reply ${given}. Reword the request, or choose another model.`, false);
  throw observed("error", `broke off the reply ${given}.`);
}

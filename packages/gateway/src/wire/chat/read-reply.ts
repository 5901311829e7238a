import { isObject, type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../../json.ts";
import { inStream } from "../../upstream/upstream-error.ts";
import type { Emit } from "../codec.ts";
import { tokensOf } from "../content.ts";

/** Reads chunks. A whole reply is read as one chunk, whose message stands for the delta. */
export function readReply(emit: Emit): (chunk: JsonObject) => void {
  const freeform = new FreeformCalls();
  let started = false;
  return (chunk) => {
    if (chunk.error || chunk.object === "error") throw inStream(JSON.stringify(chunk));
    const choice = objectOf(Array.isArray(chunk.choices) && chunk.choices[0]);
    if (choice.error) throw inStream(JSON.stringify(choice));
    const delta = choice.delta ?? choice.message;
    if (isObject(delta)) {
      if (!started) emit({ type: "start", native: chunk });
      started = true;
      readDelta(delta, emit, freeform);
    }
    // Moonshot and Groq each have a place of their own for it.
    const usage = chunk.usage ?? choice.usage ?? objectOf(chunk.x_groq).usage;
    if (isObject(usage)) readUsage(usage, chunk, emit);
    const reason = stringOf(choice.finish_reason);
    if (!reason) return;
    freeform.finish(emit);
    emit({ type: "finish", reason, native: chunk });
  };
}

function readUsage(usage: JsonObject, chunk: JsonObject, emit: Emit): void {
  const details = objectOf(usage.prompt_tokens_details);
  const tokens = tokensOf({
    inputTokens: usage.prompt_tokens,
    outputTokens: usage.completion_tokens,
    cachedInputTokens: details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens,
    cacheWriteTokens: details.cache_write_tokens ?? details.cache_creation_input_tokens,
  });
  if (tokens) emit({ type: "usage", tokens, native: { ...chunk, usage } });
}

function readDelta(delta: JsonObject, emit: Emit, freeform: FreeformCalls): void {
  const { role: _role, content, reasoning_content, reasoning, tool_calls: calls, function_call, ...other } = delta;
  // Some servers send the same reasoning under both names.
  const text = stringOf(reasoning_content || reasoning);
  const field = reasoning_content ? "reasoning_content" : "reasoning";
  const hasOther = Object.values(other).some((value) => (Array.isArray(value) ? value.length > 0 : value));
  // OpenRouter's client shows the reasoning twice unless its details come in the same chunk.
  if (text) emit({ type: "reasoning", text, field, native: hasOther ? other : undefined });
  else if (hasOther) emit({ type: "opaque", native: other });
  if (Array.isArray(content)) for (const part of objectsOf(content)) readPart(part, emit);
  else if (content && typeof content === "string") emit({ type: "text", text: content });
  if (!Array.isArray(calls) && isObject(function_call)) readCall({ function: function_call }, emit);
  for (const call of objectsOf(calls)) {
    if (isObject(call.custom)) freeform.add(call);
    else readCall(call, emit);
  }
}

/** Mistral's reasoning models send their content in parts. */
function readPart({ text, thinking }: JsonObject, emit: Emit): void {
  if (typeof text === "string") emit({ type: "text", text });
  for (const part of objectsOf(thinking)) emit({ type: "reasoning", text: stringOf(part.text) ?? "" });
}

/** Ollama's calls have this form too. */
export function readCall({ index, id, type: _type, function: called, ...extra }: JsonObject, emit: Emit): void {
  const { name, arguments: input } = objectOf(called);
  const written = isObject(input) ? input : stringOf(input);
  const delta = { index: numberOf(index), id: stringOf(id), name: stringOf(name), arguments: written };
  emit({ type: "call", delta, native: Object.keys(extra).length > 0 ? extra : undefined });
}

/** Their input is no JSON until it is whole. */
class FreeformCalls {
  readonly #calls = new Map<unknown, { id: unknown; name: unknown; input: string }>();

  add({ index, id, custom }: JsonObject): void {
    const { name, input } = objectOf(custom);
    const call = this.#calls.get(index ?? id) ?? { id, name, input: "" };
    call.input += stringOf(input) ?? "";
    this.#calls.set(index ?? id, call);
  }

  finish(emit: Emit): void {
    for (const [index, { id, name, input }] of this.#calls)
      readCall({ index, id, function: { name, arguments: { input } } }, emit);
    this.#calls.clear();
  }
}

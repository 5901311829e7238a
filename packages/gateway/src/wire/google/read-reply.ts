import { isObject, type JsonObject, numberOf, objectOf, objectsOf, stringOf } from "../../json.ts";
import { newCallId } from "../../neutral/messages.ts";
import { inStream } from "../../upstream/upstream-error.ts";
import type { Emit } from "../codec.ts";
import { tokensOf } from "../content.ts";

export function readReply(emit: Emit): (chunk: JsonObject) => void {
  let calls = 0;
  let started = false;
  return (chunk) => {
    if (chunk.error) throw inStream(JSON.stringify(chunk));
    if (!started) emit({ type: "start", native: { responseId: chunk.responseId, modelVersion: chunk.modelVersion } });
    started = true;
    const [candidate = {}] = objectsOf(chunk.candidates);
    for (const part of objectsOf(objectOf(candidate.content).parts)) {
      if (isObject(part.functionCall)) readCall(part, calls++, emit);
      else readPart(part, emit);
    }
    if (isObject(chunk.usageMetadata)) readUsage(chunk.usageMetadata, emit);
    const reason = stringOf(candidate.finishReason ?? objectOf(chunk.promptFeedback).blockReason);
    if (reason) emit({ type: "finish", reason, native: chunk });
  };
}

function readCall(native: JsonObject, index: number, emit: Emit): void {
  const { id, name, args } = objectOf(native.functionCall);
  const delta = { index, id: stringOf(id) ?? newCallId(), name: stringOf(name), arguments: objectOf(args) };
  emit({ type: "call", delta, native });
}

function readPart(native: JsonObject, emit: Emit): void {
  const { text, ...other } = native;
  if (typeof text !== "string") return emit({ type: "opaque", native });
  if (native.thought) return emit({ type: "reasoning", text, native });
  if (text) emit({ type: "text", text });
  // A signature may come on any part.
  if (Object.values(other).some(Boolean)) emit({ type: "opaque", native: { ...other, text: "" } });
}

function readUsage(usage: JsonObject, emit: Emit): void {
  const tokens = tokensOf({
    inputTokens: usage.promptTokenCount,
    outputTokens: (numberOf(usage.candidatesTokenCount) ?? 0) + (numberOf(usage.thoughtsTokenCount) ?? 0),
    cachedInputTokens: usage.cachedContentTokenCount,
  });
  if (tokens) emit({ type: "usage", tokens, native: usage });
}

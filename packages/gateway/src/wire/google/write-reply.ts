import type { GenerateContentResponseUsageMetadata, Part } from "@google/genai";
import { type JsonObject, objectsOf } from "../../json.ts";
import type { LivePart, ReplyEnd, UsagePart } from "../../neutral/stream.ts";
import type { ReplyTarget, ReplyWriter } from "../codec.ts";
import { writeCall } from "./write-request.ts";

export class GoogleWriter implements ReplyWriter {
  readonly #target: ReplyTarget;
  readonly #parts: Part[] = [];
  #identity: JsonObject = {};

  constructor(target: ReplyTarget) {
    this.#target = target;
  }

  write(part: LivePart): void {
    if (part.type === "start") this.#identity = part.native;
    else if (part.type === "text") this.#add({ text: part.text });
    else if (part.type === "opaque") this.#add(part.native);
    else this.#add(part.native ?? { text: part.text, thought: true });
  }

  /** Each part stands by itself, so nothing is left open. */
  restart(): void {}

  end({ reason, calls, usage, finish }: ReplyEnd): object {
    for (const call of calls) this.#add(writeCall(call));
    const [candidate] = objectsOf(finish?.native?.candidates);
    const finishReason = reason === "length" ? "MAX_TOKENS" : "STOP";
    const finished = (parts: Part[]): object => ({
      ...this.#identity,
      ...finish?.native,
      candidates: [{ ...candidate, index: 0, content: { role: "model", parts }, finishReason }],
      usageMetadata: usage && usageOf(usage),
    });
    this.#target.send(finished([]));
    return finished(this.#parts);
  }

  #add(part: Part): void {
    this.#parts.push(part);
    this.#target.send({ ...this.#identity, candidates: [{ index: 0, content: { role: "model", parts: [part] } }] });
  }
}

function usageOf({ tokens, native }: UsagePart): GenerateContentResponseUsageMetadata {
  return (
    native ?? {
      promptTokenCount: tokens.inputTokens,
      cachedContentTokenCount: tokens.cachedInputTokens,
      candidatesTokenCount: tokens.outputTokens,
      totalTokenCount: tokens.inputTokens + tokens.outputTokens,
    }
  );
}

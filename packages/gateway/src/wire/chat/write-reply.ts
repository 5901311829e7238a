import { randomUUID } from "node:crypto";
import type { CompletionUsage } from "openai/resources/completions";
import { type JsonObject, objectsOf } from "../../json.ts";
import type { LivePart, ReplyEnd, UsagePart } from "../../neutral/stream.ts";
import type { ReplyTarget, ReplyWriter } from "../codec.ts";
import { afterLastDivider, DIVIDER } from "./reasoning-details.ts";
import { writeCall } from "./write-request.ts";

const FINISH_REASONS = { stop: "stop", calls: "tool_calls", length: "length" };
const CHUNK = "chat.completion.chunk";

export class ChatWriter implements ReplyWriter {
  readonly #target: ReplyTarget;
  readonly #message = new Map<string, unknown>();
  #start: JsonObject | undefined;
  /** What every chunk says of the reply, from the first chunk on. */
  #identity: JsonObject | undefined;

  constructor(target: ReplyTarget) {
    this.#target = target;
  }

  write(part: LivePart): void {
    if (part.type === "start") this.#start = part.native;
    else if (part.type === "text") this.#add({ content: part.text });
    else if (part.type === "opaque") this.#add(part.native);
    else this.#add({ [part.field ?? "reasoning_content"]: part.text, ...part.native });
  }

  restart(): void {
    if (this.#message.has("reasoning_details")) this.#add({ reasoning_details: [DIVIDER] });
  }

  end({ reason, calls, usage, finish }: ReplyEnd): object {
    const { request, send } = this.#target;
    const isFreeform = (name: string): boolean =>
      request.tools.some((tool) => tool.name === name && tool.kind === "freeform");
    const written = calls.map((call) => writeCall(call, isFreeform(call.name)));
    for (const [index, call] of written.entries()) this.#send({ tool_calls: [{ index, ...call }] });

    const [{ delta: _delta, message: _message, ...choiceFields } = {}] = objectsOf(finish?.native?.choices);
    const choice = { ...choiceFields, index: 0, finish_reason: FINISH_REASONS[reason] };
    const role = this.#identity ? undefined : "assistant";
    const last = { ...envelopeOf(finish?.native), ...this.#identify() };
    const counted = usage && { ...envelopeOf(usage.native), ...this.#identify(), usage: usageOf(usage) };
    // A client that did not ask for a chunk with no choices may trip over one.
    const apart = counted && request.streamUsage;
    send({ ...last, ...(!apart && counted), choices: [{ ...choice, delta: { role } }] });
    if (apart) send({ ...counted, choices: [] });
    send("[DONE]");
    return { ...last, ...counted, object: "chat.completion", choices: [{ ...choice, message: this.#whole(written) }] };
  }

  #whole(calls: object[]): object {
    const empty = calls.length > 0 ? { content: null, tool_calls: calls } : { content: "" };
    const details = afterLastDivider(this.#message.get("reasoning_details"));
    return { role: "assistant", ...empty, ...Object.fromEntries(this.#message), reasoning_details: details };
  }

  #add(delta: JsonObject): void {
    this.#send(delta);
    for (const [field, piece] of Object.entries(delta)) {
      const before = this.#message.get(field);
      if (typeof before === "string" && typeof piece === "string") this.#message.set(field, before + piece);
      else if (Array.isArray(before) && Array.isArray(piece)) before.push(...(piece as unknown[]));
      else this.#message.set(field, piece ?? before);
    }
  }

  #send(fields: JsonObject): void {
    const first = !this.#identity;
    const choices = [{ index: 0, delta: first ? { role: "assistant", ...fields } : fields, finish_reason: null }];
    this.#target.send({ ...(first && envelopeOf(this.#start)), ...this.#identify(), choices });
  }

  #identify(): JsonObject {
    const { request, alias } = this.#target;
    return (this.#identity ??= {
      id: this.#start?.id || `chatcmpl-${randomUUID()}`,
      object: CHUNK,
      created: this.#start?.created ?? Math.floor(Date.now() / 1000),
      model: alias.model ?? this.#start?.model ?? request.model,
    });
  }
}

/** A chunk's vendor fields, such as Groq's `x_groq` and llama.cpp's `timings`. */
function envelopeOf({ choices: _choices, usage: _usage, ...envelope }: JsonObject = {}): JsonObject {
  return envelope;
}

function usageOf({ tokens, native }: UsagePart): unknown {
  const { inputTokens, outputTokens, cachedInputTokens, cacheWriteTokens } = tokens;
  const details = { cached_tokens: cachedInputTokens, cache_write_tokens: cacheWriteTokens };
  return (
    native?.usage ??
    ({
      prompt_tokens: inputTokens,
      completion_tokens: outputTokens,
      total_tokens: inputTokens + outputTokens,
      ...(cachedInputTokens !== undefined && { prompt_tokens_details: details }),
    } satisfies CompletionUsage)
  );
}

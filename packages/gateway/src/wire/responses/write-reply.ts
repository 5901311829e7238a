import { randomBytes } from "node:crypto";
import type { ResponseStreamEvent, ResponseUsage } from "openai/resources/responses/responses";
import { type JsonObject, objectOf, objectsOf } from "../../json.ts";
import { allTools } from "../../neutral/messages.ts";
import type { LivePart, ReplyEnd, UsagePart } from "../../neutral/stream.ts";
import type { ReplyTarget, ReplyWriter } from "../codec.ts";
import { writeCall } from "./calls.ts";

/** How the two kinds of item that are filled with text differ. */
const TEXT_ITEMS = {
  message: {
    fresh: () => ({ id: newId("msg"), type: "message", role: "assistant" }),
    list: "content",
    place: { content_index: 0 },
    part: { type: "output_text", annotations: [] },
    partEvent: "response.content_part",
    textEvent: "response.output_text",
  },
  reasoning: {
    fresh: () => ({ id: newId("rs"), type: "reasoning" }),
    list: "summary",
    place: { summary_index: 0 },
    part: { type: "summary_text" },
    partEvent: "response.reasoning_summary_part",
    textEvent: "response.reasoning_summary_text",
  },
} as const;

interface TextItem {
  form: (typeof TEXT_ITEMS)[keyof typeof TEXT_ITEMS];
  item: JsonObject;
  index: number;
  text: string;
}

export class ResponsesWriter implements ReplyWriter {
  readonly #target: ReplyTarget;
  /** The finished items, by their index. One that a broken stream left half done is never among them. */
  readonly #output = new Map<number, JsonObject>();
  /** This reply's index for each of the server's items. */
  readonly #indexes = new Map<unknown, number>();
  #items = 0;
  #events = 0;
  #start: JsonObject | undefined;
  #response: JsonObject | undefined;
  #open: TextItem | undefined;
  /** A message that the server has begun. It is opened by its first text, which may turn out to be a call. */
  #nextMessage: JsonObject | undefined;
  /** A new request's first text goes on in the message that the last one left open. */
  #continuing = false;

  constructor(target: ReplyTarget) {
    this.#target = target;
  }

  write(part: LivePart): void {
    if (part.type === "start") this.#start = part.native;
    else if (part.type === "text") this.#addText("message", part.text);
    else if (part.native) this.#relay(part.native);
    else if (part.type === "reasoning") this.#addText("reasoning", part.text);
  }

  restart(): void {
    this.#nextMessage = undefined;
    this.#continuing = true;
  }

  end({ reason, calls, opaqueCalls, usage, finish }: ReplyEnd): object {
    const { request, alias } = this.#target;
    this.#closeText();
    const tools = calls.length > 0 ? allTools(request) : [];
    for (const call of calls)
      this.#addCall(
        writeCall(
          call,
          tools.find(({ name }) => name === call.name),
        ),
      );
    for (const item of opaqueCalls) this.#finishItem(this.#beginItem(item), item);
    // Azure gives a reasoning item its encrypted content only here.
    const final = new Map(objectsOf(finish?.native?.output).map((item) => [item.id, item]));
    const output = [...this.#output.values()].map((item) => (item.type === "reasoning" && final.get(item.id)) || item);
    const status = reason === "length" ? "incomplete" : "completed";
    const incomplete_details = reason === "length" ? { reason: "max_output_tokens" } : null;
    const counted = usage ? usageOf(usage) : null;
    const response = {
      ...this.#create(),
      ...finish?.native,
      ...alias,
      status,
      incomplete_details,
      output,
      usage: counted,
    };
    this.#send(`response.${status}`, { response });
    return response;
  }

  /** Passes on one of the server's own events, under the index that its item has in this reply. */
  #relay(event: JsonObject): void {
    const { type, output_index } = event;
    const item = objectOf(event.item);
    const index = this.#indexes.get(output_index) ?? 0;
    const added = type === "response.output_item.added";
    if (item.type === "message") {
      if (added && !this.#continuing) this.#nextMessage = item;
      else if (!added && this.#open && this.#open.item.id === item.id) this.#open.item = item;
    } else if (added) {
      this.#closeText();
      this.#indexes.set(output_index, this.#beginItem(item));
    } else if (type === "response.output_item.done") this.#finishItem(index, item);
    else this.#send(type as ResponseStreamEvent["type"], { ...event, output_index: index });
    this.#continuing = false;
  }

  #addText(type: keyof typeof TEXT_ITEMS, delta: string): void {
    const form = TEXT_ITEMS[type];
    const announced = type === "message" ? this.#nextMessage : undefined;
    if (announced) this.#nextMessage = undefined;
    if (announced || this.#open?.form !== form) {
      this.#closeText();
      const item = { ...form.fresh(), ...announced, [form.list]: [] };
      const index = this.#beginItem(type === "message" ? { ...item, status: "in_progress" } : item);
      this.#open = { form, item, index, text: "" };
      this.#send(`${form.partEvent}.added`, { ...placeOf(this.#open), part: { ...form.part, text: "" } });
    }
    this.#open.text += delta;
    this.#send(`${form.textEvent}.delta`, { ...placeOf(this.#open), delta });
  }

  #closeText(): void {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    const { form, item, index, text } = open;
    // The server's own part has the annotations, which hold as long as the text is the same.
    const part = objectsOf(item[form.list]).find((each) => each.text === text) ?? { ...form.part, text };
    this.#send(`${form.textEvent}.done`, { ...placeOf(open), text });
    this.#send(`${form.partEvent}.done`, { ...placeOf(open), part });
    this.#finishItem(index, { ...item, ...(item.type === "message" && { status: "completed" }), [form.list]: [part] });
  }

  #addCall(call: JsonObject): void {
    const freeform = call.type === "custom_tool_call";
    const field = freeform ? "input" : "arguments";
    const event = freeform ? "response.custom_tool_call_input" : "response.function_call_arguments";
    const item = { id: newId(freeform ? "ctc" : "fc"), ...call, status: "completed" };
    const output_index = this.#beginItem({ ...item, status: "in_progress", [field]: "" });
    this.#send(`${event}.delta`, { item_id: item.id, output_index, delta: call[field] });
    this.#send(`${event}.done`, { item_id: item.id, output_index, name: call.name, [field]: call[field] });
    this.#finishItem(output_index, item);
  }

  #beginItem(item: JsonObject): number {
    this.#create();
    this.#send("response.output_item.added", { output_index: this.#items, item });
    return this.#items++;
  }

  #finishItem(output_index: number, item: JsonObject): void {
    this.#output.set(output_index, item);
    this.#send("response.output_item.done", { output_index, item });
  }

  #create(): JsonObject {
    if (this.#response) return this.#response;
    const { request, alias } = this.#target;
    const own = {
      id: newId("resp"),
      object: "response",
      created_at: Math.floor(Date.now() / 1000),
      model: request.model,
    };
    const response = { ...own, error: null, ...this.#start, ...alias, status: "in_progress", output: [], usage: null };
    this.#send("response.created", { response });
    this.#send("response.in_progress", { response });
    return (this.#response = response);
  }

  #send(type: ResponseStreamEvent["type"], fields: JsonObject): void {
    this.#target.send({ type, ...fields, sequence_number: this.#events++ }, type);
  }
}

function placeOf({ form, item, index }: TextItem): JsonObject {
  return { item_id: item.id, output_index: index, ...form.place };
}

function newId(prefix: string): string {
  return `${prefix}_${randomBytes(16).toString("hex")}`;
}

function usageOf({ tokens, native }: UsagePart): object {
  const { inputTokens, outputTokens, cachedInputTokens = 0, cacheWriteTokens = 0 } = tokens;
  return (
    native ??
    ({
      input_tokens: inputTokens,
      input_tokens_details: { cached_tokens: cachedInputTokens, cache_write_tokens: cacheWriteTokens },
      output_tokens: outputTokens,
      output_tokens_details: { reasoning_tokens: 0 },
      total_tokens: inputTokens + outputTokens,
    } satisfies ResponseUsage)
  );
}

import { Cursor } from "../dialects/cursor.ts";
import { readMarkup } from "../dialects/read-markup.ts";
import { readValue } from "../dialects/values.ts";
import { CALL_WINDOW, repeatsCalls } from "../loops/repetition.ts";
import type { CallDelta, ToolSchema, WrittenCall } from "../types.ts";
import { findTool } from "./names.ts";

/** One call's deltas so far. It counts brackets as they arrive, to know at once when the arguments are whole. */
class PartialCall {
  id?: string;
  name = "";
  text = "";
  /** Its name came again after its arguments were whole, so further arguments are another call's. */
  namedAgain = false;
  #started = false;
  #depth = 0;
  #inString = false;
  #escaped = false;

  get started(): boolean {
    return this.#started;
  }

  get whole(): boolean {
    return this.#started && this.#depth <= 0 && !this.#inString;
  }

  append(text: string): void {
    this.text += text;
    for (const character of text) {
      if (character > " ") this.#started = true;
      if (this.#escaped) this.#escaped = false;
      else if (character === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = character === "\\";
      else if (character === "{") this.#depth++;
      else if (character === "}") this.#depth--;
    }
  }
}

/** Joins the deltas of structured calls, whichever of id, index and name a server leaves out or repeats. */
export class CallAssembler {
  /** The deltas did not follow the protocol. */
  irregular = false;
  repeating = false;
  readonly #tools: ToolSchema[];
  readonly #calls: PartialCall[] = [];
  readonly #byIndex = new Map<number, PartialCall>();
  readonly #byId = new Map<string, PartialCall>();

  constructor(tools: ToolSchema[]) {
    this.#tools = tools;
  }

  get empty(): boolean {
    return this.#calls.length === 0;
  }

  /** Returns the text that the delta adds to the arguments. */
  add({ index, id, name, arguments: given }: CallDelta): string {
    const text = argumentText(given);
    if (!id && !name && !text) return "";
    const indexed = typeof index === "number";
    let call = this.#continuedBy({ index, id, name });
    if (call?.whole && name === call.name) call.namedAgain = true;
    if (!call || this.#startsCall(call, id, name, text)) {
      const reusesIndex = call !== undefined;
      const reusesId = Boolean(id && this.#byId.has(id));
      this.irregular ||= !indexed || reusesIndex || reusesId;
      call = this.#open(name || (call?.name ?? ""));
    }
    if (indexed) this.#byIndex.set(index, call);
    if (id) {
      if (!this.#byId.has(id)) call.id ??= id;
      this.#byId.set(id, call);
    }
    if (name && name !== call.name) call.name = name.startsWith(call.name) ? name : call.name + name;
    // Some servers end a call by sending all of its arguments once more.
    if (!(call.whole && text === call.text)) call.append(text);
    return text;
  }

  /** The calls, or nothing if any has arguments that cannot be read. */
  finish(): WrittenCall[] | undefined {
    const calls: WrittenCall[] = [];
    for (const { id, name, text } of this.#calls) {
      const tagged = readTaggedArguments(name, text, this.#tools);
      const given = tagged ? tagged.arguments : readLastArguments(text);
      if (given === undefined) return undefined;
      calls.push({ ...(id && { id }), name, arguments: given, ...(tagged && { untyped: true }) });
    }
    return calls;
  }

  /** The call that a delta seems to belong to, by its index, else by its id, else the latest. */
  #continuedBy({ index, id, name }: CallDelta): PartialCall | undefined {
    const latest = this.#calls.at(-1);
    if (typeof index !== "number") return (id ? this.#byId.get(id) : undefined) ?? latest;
    // Some servers count the index up with every delta, so bare arguments go on with a call that is still open.
    const mayContinueLatest = !id && !name && !latest?.whole;
    return this.#byIndex.get(index) ?? (mayContinueLatest ? latest : undefined);
  }

  #open(name: string): PartialCall {
    if (this.#calls.length % CALL_WINDOW === 0) {
      const latest = this.#calls.slice(-CALL_WINDOW).filter((call) => call.whole);
      this.repeating ||= repeatsCalls(latest.map((call) => ({ name: call.name, arguments: call.text })));
    }
    const call = new PartialCall();
    call.name = name;
    this.#calls.push(call);
    return call;
  }

  #startsCall(call: PartialCall, id: string | undefined, name: string | undefined, text: string): boolean {
    const newId = Boolean(id && call.id && id !== call.id);
    if (name && call.name && name !== call.name) {
      // A different name is either another call's, or the next piece of a name that comes in several deltas.
      const bothAreTools = [name, call.name].every((written) => findTool(written, this.#tools));
      return newId || call.started || bothAreTools;
    }
    if (name && newId) return call.whole || (!call.started && !text);
    return call.namedAgain && text.trimStart().startsWith("{") && call.text !== "{}" && text !== call.text;
  }
}

function argumentText(given: CallDelta["arguments"]): string {
  if (!given) return "";
  return typeof given === "string" ? given : JSON.stringify(given);
}

/** A server that expects JSON may pass on the parameter tags of Qwen or GLM in its place. */
function readTaggedArguments(name: string, text: string, tools: ToolSchema[]): WrittenCall | undefined {
  const tags = text.trim();
  const isQwen = tags.startsWith("<parameter=") && tags.endsWith("</parameter>");
  const isGlm = tags.startsWith("<arg_key>") && tags.endsWith("</arg_value>");
  if (!isQwen && !isGlm) return undefined;
  const cursor = new Cursor(isQwen ? `<function=${name}>${tags}</function>` : `<tool_call>${name}${tags}</tool_call>`);
  const { calls, broken } = readMarkup(cursor, tools, false);
  return calls.length === 1 && !broken && cursor.peek() === "" ? calls[0] : undefined;
}

/** Servers put `{}` before the real arguments, and leak special tokens after them. */
function readLastArguments(text: string): unknown {
  const cursor = new Cursor(text);
  cursor.token("{}");
  if (!cursor.peek()) return {};
  const value = readValue(cursor);
  return /^(?:<[^<>\s]+>\s*){0,4}$/.test(text.slice(cursor.at).trim()) ? value : undefined;
}

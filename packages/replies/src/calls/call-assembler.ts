import { Cursor } from "../dialects/cursor.ts";
import { readMarkup } from "../dialects/read-markup.ts";
import { readValue } from "../dialects/values.ts";
import { CALL_WINDOW, repeatsCalls } from "../loops/repetition.ts";
import type { CallDelta, ToolSchema, WrittenCall } from "../types.ts";
import { findTool } from "./names.ts";

/** One call's deltas so far. It counts brackets as they arrive, to know at once when the arguments are whole. */
class Draft {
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
  readonly #drafts: Draft[] = [];
  readonly #byIndex = new Map<number, Draft>();
  readonly #byId = new Map<string, Draft>();

  constructor(tools: ToolSchema[]) {
    this.#tools = tools;
  }

  get empty(): boolean {
    return this.#drafts.length === 0;
  }

  /** Returns the text that the delta adds to the arguments. */
  add({ index, id, name, arguments: given }: CallDelta): string {
    const text = typeof given === "string" ? given : given ? JSON.stringify(given) : "";
    if (!id && !name && !text) return "";
    const indexed = typeof index === "number";
    let draft = indexed ? this.#byIndex.get(index) : ((id ? this.#byId.get(id) : undefined) ?? this.#drafts.at(-1));
    if (!draft && !id && !name && !this.#drafts.at(-1)?.whole) draft = this.#drafts.at(-1);
    if (draft?.whole && name === draft.name) draft.namedAgain = true;
    if (!draft || this.#startsCall(draft, id, name, text)) {
      this.irregular ||= !indexed || draft !== undefined || (!!id && this.#byId.has(id));
      draft = this.#open(name || (draft?.name ?? ""));
    }
    if (indexed) this.#byIndex.set(index, draft);
    if (id) {
      if (!this.#byId.has(id)) draft.id ??= id;
      this.#byId.set(id, draft);
    }
    if (name && name !== draft.name) draft.name = name.startsWith(draft.name) ? name : draft.name + name;
    // Some servers end a call by sending all of its arguments once more.
    if (!(draft.whole && text === draft.text)) draft.append(text);
    return text;
  }

  /** The calls, or nothing if any has arguments that cannot be read. */
  finish(): WrittenCall[] | undefined {
    const calls: WrittenCall[] = [];
    for (const { id, name, text } of this.#drafts) {
      const tagged = readTaggedArguments(name, text, this.#tools);
      const given = tagged ? tagged.arguments : readLastArguments(text);
      if (given === undefined) return undefined;
      calls.push({ ...(id && { id }), name, arguments: given, ...(tagged && { untyped: true }) });
    }
    return calls;
  }

  #open(name: string): Draft {
    if (this.#drafts.length % CALL_WINDOW === 0) {
      const latest = this.#drafts.slice(-CALL_WINDOW).filter((draft) => draft.whole);
      this.repeating ||= repeatsCalls(latest.map((draft) => ({ name: draft.name, arguments: draft.text })));
    }
    const draft = new Draft();
    draft.name = name;
    this.#drafts.push(draft);
    return draft;
  }

  #startsCall(draft: Draft, id: string | undefined, name: string | undefined, text: string): boolean {
    const newId = Boolean(id && draft.id && id !== draft.id);
    if (name && draft.name && name !== draft.name) {
      // Otherwise it is the next piece of one name.
      return newId || draft.started || [name, draft.name].every((written) => findTool(written, this.#tools));
    }
    if (name && newId) return draft.whole || (!draft.started && !text);
    return draft.namedAgain && text.trimStart().startsWith("{") && draft.text !== "{}" && text !== draft.text;
  }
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

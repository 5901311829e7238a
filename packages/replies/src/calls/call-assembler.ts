import { Cursor } from "../dialects/cursor.ts";
import { readValue } from "../dialects/values.ts";
import type { CallDelta, WrittenCall } from "../types.ts";

/** One call's deltas so far. It counts brackets as they arrive, to know at once when the arguments are whole. */
class Draft {
  id?: string;
  name = "";
  text = "";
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
  readonly #drafts: Draft[] = [];
  readonly #byIndex = new Map<number, Draft>();
  readonly #byId = new Map<string, Draft>();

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
    if (!draft || startsCall(draft, id, name, text)) {
      this.irregular ||= !indexed || draft !== undefined || (!!id && this.#byId.has(id));
      draft = new Draft();
      this.#drafts.push(draft);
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
      const given = readLastArguments(text);
      if (given === undefined) return undefined;
      calls.push({ ...(id && { id }), name, arguments: given });
    }
    return calls;
  }
}

function startsCall(draft: Draft, id: string | undefined, name: string | undefined, text: string): boolean {
  if (!name || !draft.name) return false;
  if (id && draft.id && id !== draft.id) return draft.whole || name !== draft.name || (!draft.started && !text);
  if (!draft.whole) return draft.started && name !== draft.name;
  if (name !== draft.name) return true;
  return text.trimStart().startsWith("{") && draft.text !== "{}" && (text !== draft.text || (!!id && !draft.id));
}

/** Servers put `{}` before the real arguments, and leak special tokens after them. */
function readLastArguments(text: string): unknown {
  const cursor = new Cursor(text);
  cursor.token("{}");
  if (!cursor.peek()) return {};
  const value = readValue(cursor);
  return /^(?:<[^<>\s]+>\s*){0,4}$/.test(text.slice(cursor.at).trim()) ? value : undefined;
}

import { Cursor } from "../dialects/cursor.ts";
import { type Markup, readMarkup } from "../dialects/read-markup.ts";
import { LONGEST_OPENER, mayOpen, opens, THINK_END } from "../dialects/tokens.ts";
import { repeatsCalls } from "../loops/repetition.ts";
import type { ToolSchema } from "../types.ts";
import { Markdown } from "./markdown.ts";

/** Held text is read again only once it has grown by this share, so the total work stays linear. */
const GROWTH = 1.25;
/** Only this many calls amid prose are remembered. A reply with more of them is a text about calls. */
const MAX_PASSED = 32;

/** Markup that prose followed. It has been passed on as text. */
export interface PassedMarkup extends Markup {
  /** The prose since the markup before it. */
  before: string;
}

/** The markup that a stream ended in. */
export interface TrailingMarkup extends Markup {
  source: string;
  /** Its place leaves open whether it is quoted: right below a block quote, or unmarked after earlier text. */
  doubtful: boolean;
}

/** A whole stream, as the scanner divided it. */
export interface ScannedStream {
  /** Held-back text that is no call. */
  rest: string;
  /** The template opened a think block, and the stream closed it. Only what came after that is described here. */
  afterReasoning?: boolean;
  passed: PassedMarkup[];
  /** The prose after the last of those, or else all of it. */
  closingProse: string;
  trailing?: TrailingMarkup;
}

/** Passes a stream's prose on, and holds back what may be the calls that end it. */
export class CallScanner {
  repeating = false;
  readonly #tools: ToolSchema[];
  #markdown = new Markdown();
  #scan: Omit<ScannedStream, "rest">;
  #held = "";
  #readAgainAt = 0;
  #started = false;
  #sawBroken = false;

  constructor(tools: ToolSchema[], before = "") {
    this.#tools = tools;
    this.#scan = { passed: [], closingProse: before };
    this.#markdown.write(before);
  }

  /** Inside a call or a code block, where repetition may be a file's own. */
  get inContent(): boolean {
    return this.#held.length > LONGEST_OPENER || this.#markdown.fenced;
  }

  write(delta: string): string {
    this.#held += delta;
    return this.#held.length >= this.#readAgainAt ? this.#release(false) : "";
  }

  finish(): ScannedStream {
    const rest = this.#release(true);
    return { ...this.#scan, rest };
  }

  #release(final: boolean): string {
    const text = this.#held;
    let at = 0;
    while (at < text.length) {
      at = this.#passProse(text, at);
      const end = at < text.length ? this.#passMarkup(text, at, final) : undefined;
      if (end === undefined) break;
      at = end;
    }
    this.#held = text.slice(at);
    this.#readAgainAt = this.#held.length > LONGEST_OPENER ? this.#held.length * GROWTH : 0;
    return text.slice(0, at);
  }

  /** Steps up to the next place where a call may start. */
  #passProse(text: string, start: number): number {
    let at = start;
    for (; at < text.length; at++) {
      const character = text.charAt(at);
      const first = !this.#started && character > " ";
      const isBracket = character === "<" || character === "[" || character === "]";
      const candidate = first || (isBracket && mayOpen(text, at));
      if (candidate && this.#tools.length > 0 && !this.#markdown.quoted) break;
      this.#started ||= first;
      this.#markdown.step(character);
    }
    this.#scan.closingProse += text.slice(start, at);
    return at;
  }

  /** Steps over what turned out to be no call or only an example. Returns nothing for text that stays held. */
  #passMarkup(text: string, at: number, final: boolean): number | undefined {
    const markdown = this.#markdown;
    const cursor = new Cursor(text, at);
    // After a space, the tag is only being named.
    if (!markdown.afterSpace && cursor.takeOneOf(THINK_END)) return this.#leaveReasoning(cursor.at);
    const markup = readMarkup(cursor, this.#tools, !this.#started);
    const found = markup.calls.length > 0 || markup.broken;
    const ends = (found || (markdown.startsLine && opens(text, at))) && endsReply(cursor);
    this.repeating ||= repeatsCalls(markup.calls);
    if (cursor.sawEnd && !final) return undefined;
    this.#started = true;
    this.#sawBroken ||= markup.broken;
    if (ends) {
      const doubtful = markdown.belowQuote || !(markdown.blank || opens(text, at));
      this.#scan.trailing = {
        calls: markup.calls,
        broken: this.#sawBroken || !found,
        doubtful,
        source: text.slice(at),
      };
      return undefined;
    }
    const passed = text.slice(at, Math.max(cursor.at, at + 1));
    // Fences and quotes inside a call's arguments do not reach the prose around it.
    markdown.write(found ? `…${passed.slice(passed.trimEnd().length)}` : passed);
    if (found) this.#remember({ ...markup, before: this.#scan.closingProse });
    this.#scan.closingProse = found ? "" : this.#scan.closingProse + passed;
    return at + passed.length;
  }

  #remember(markup: PassedMarkup): void {
    if (this.#scan.passed.push(markup) > MAX_PASSED) this.#scan.passed.shift();
  }

  #leaveReasoning(end: number): number {
    this.#scan = { afterReasoning: true, passed: [], closingProse: "" };
    this.#markdown = new Markdown();
    this.#started = this.#sawBroken = false;
    return end;
  }
}

/** Some templates open the think block in the prompt, so its closing tag alone may follow a call. */
function endsReply(cursor: Cursor): boolean {
  const { at } = cursor;
  cursor.takeOneOf(THINK_END);
  const ends = cursor.peek() === "";
  cursor.at = at;
  return ends;
}

import { anyOf, Cursor } from "../dialects/cursor.ts";
import { type Markup, OPENERS, readMarkup } from "../dialects/read-markup.ts";
import { Markdown } from "./markdown.ts";

const OPENER = anyOf(OPENERS, "y");
const LONGEST_OPENER = Math.max(...OPENERS.map((opener) => opener.length));
const OPENER_STARTS = new Set(OPENERS.flatMap((opener) => Array.from(opener, (_, end) => opener.slice(0, end + 1))));
/** Held text is read again only once it has grown by this share, so the total work stays linear. */
const GROWTH = 1.25;

/** The markup that a stream ended in. */
export interface Ending extends Markup {
  /** It stood right below a block quote, so it may be part of it. */
  doubtful: boolean;
  source: string;
}

/** Passes a stream's prose on, and holds back what may be the calls that end it. */
export class CallScanner {
  /** The prose since the last markup that prose followed. */
  closingProse = "";
  readonly #markdown = new Markdown();
  #held = "";
  #readAgainAt = 0;
  #sawBroken = false;
  #ending?: Ending;

  constructor(before = "") {
    this.#markdown.write(before);
  }

  /** Inside a call or a code block, where repetition may be a file's own. */
  get inContent(): boolean {
    return this.#held.length > LONGEST_OPENER || this.#markdown.fenced;
  }

  write(delta: string): string {
    this.#held += delta;
    return this.#held.length >= this.#readAgainAt ? this.#scan(false) : "";
  }

  finish(): { rest: string; ending?: Ending } {
    const rest = this.#scan(true);
    return { rest, ending: this.#ending };
  }

  #scan(final: boolean): string {
    const text = this.#held;
    const markdown = this.#markdown;
    let at = 0;
    let proseStart = 0;
    while (at < text.length) {
      const character = text.charAt(at);
      const bare = markdown.blank && character > " ";
      if (!bare && !((character === "<" || character === "[") && !markdown.quoted && mayOpen(text, at))) {
        markdown.step(character);
        at++;
        continue;
      }
      const cursor = new Cursor(text, at);
      const markup = readMarkup(cursor, bare);
      if (cursor.sawEnd && !final) break;
      const found = markup.calls.length > 0 || markup.broken;
      const unfinished = !found && markdown.startsLine && cursor.at === text.length && opens(text, at);
      this.#sawBroken ||= markup.broken || unfinished;
      if (unfinished || (found && endsReply(cursor))) {
        this.#ending = { ...markup, broken: this.#sawBroken, doubtful: markdown.belowQuote, source: text.slice(at) };
        break;
      }
      if (cursor.sawEnd && !final) break;
      const end = Math.max(cursor.at, at + 1);
      // Fences and quotes inside a call's arguments do not reach the prose around it.
      markdown.write(found ? `…${trailingSpace(text.slice(at, end))}` : text.slice(at, end));
      if (found) [this.closingProse, proseStart] = ["", end];
      at = end;
    }
    this.closingProse += text.slice(proseStart, at);
    this.#held = text.slice(at);
    this.#readAgainAt = this.#held.length > LONGEST_OPENER ? this.#held.length * GROWTH : 0;
    return text.slice(0, at);
  }
}

function opens(text: string, at: number): boolean {
  OPENER.lastIndex = at;
  return OPENER.test(text);
}

function mayOpen(text: string, at: number): boolean {
  return opens(text, at) || (text.length - at < LONGEST_OPENER && OPENER_STARTS.has(text.slice(at)));
}

/** Some templates open the think block in the prompt, so its closing tag alone may follow a call. */
function endsReply(cursor: Cursor): boolean {
  const { at } = cursor;
  cursor.take("</think>");
  const ends = cursor.peek() === "";
  cursor.at = at;
  return ends;
}

function trailingSpace(text: string): string {
  return text.slice(text.trimEnd().length);
}

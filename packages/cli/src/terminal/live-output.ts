import { PlainStream } from "./safe-text.ts";
import { style } from "./style.ts";

const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const FRAME_MS = 100;
/** How long streamed text may rest in mid-line before the activity line takes the next one. */
const MID_LINE_PATIENCE_MS = 4000;
const ERASE_LINE = "\r\x1b[2K";
const unwrapped = (text: string): string => `\x1b[?7l${text}\x1b[?7h`;

/** Streamed text and whole lines on standard output, with an activity line beneath them at a terminal. */
export class LiveOutput {
  readonly #stream = new PlainStream();
  readonly #timer: NodeJS.Timeout | undefined;
  #block: string | undefined;
  /** White space at the end of the text so far. It is printed only if more text follows. */
  #space = "";
  #midLine = false;
  #wroteAt = 0;
  #activityShown = false;
  #held: string[] | undefined;

  /** `activity` gives the activity line's text, safe to print. */
  constructor(activity: () => string | undefined) {
    if (!process.stdout.isTTY || process.env.TERM === "dumb") return;
    this.#timer = setInterval(() => this.#draw(activity()), FRAME_MS).unref();
    process.once("exit", () => this.close());
  }

  /** A piece of a model's text, as it came. */
  text(piece: string): void {
    this.#addText(this.#stream.push(piece));
  }

  /** Prints lines that are already safe. A blank line goes before them whenever `block` is not the same as last time. */
  lines(text: string, block: string): void {
    this.endText();
    this.#enter(block);
    this.#write(`${text}\n`);
  }

  endText(): void {
    this.#addText(this.#stream.flush());
    this.#space = "";
    if (this.#midLine) this.#write("\n");
    if (this.#block === "text") this.#block = "ended text";
  }

  /** Leaves the terminal to a question, and prints afterwards what arrived meanwhile. */
  async whileHeld<Result>(ask: () => Promise<Result>): Promise<Result> {
    this.endText();
    this.#write("");
    const held: string[] = (this.#held = []);
    this.#block = "question";
    try {
      return await ask();
    } finally {
      this.#held = undefined;
      process.stdout.write(held.join(""));
    }
  }

  close(): void {
    clearInterval(this.#timer);
    this.endText();
    this.#write("");
  }

  #addText(piece: string): void {
    const words = piece.trimEnd();
    if (words) {
      const text = this.#space + words;
      const starts = this.#block !== "text";
      this.#enter("text");
      this.#write(starts ? text.replace(/^\s*\n/, "") : text);
      this.#space = "";
    }
    this.#space += piece.slice(words.length);
  }

  #enter(block: string): void {
    if (this.#block && this.#block !== block) this.#write("\n");
    this.#block = block;
  }

  #write(text: string): void {
    if (text) this.#midLine = !text.endsWith("\n");
    this.#wroteAt = Date.now();
    if (this.#held) return void this.#held.push(text);
    process.stdout.write(this.#activityShown ? ERASE_LINE + text : text);
    this.#activityShown = false;
  }

  #draw(activity: string | undefined): void {
    if (!activity || this.#held) return;
    if (this.#midLine) {
      if (Date.now() - this.#wroteAt < MID_LINE_PATIENCE_MS) return;
      this.#space = this.#space.replace(/^ *\n?/, "");
      this.#write("\n");
    }
    const frame = FRAMES.charAt(Math.floor(Date.now() / FRAME_MS) % FRAMES.length);
    process.stdout.write(ERASE_LINE + unwrapped(`${style.accent(frame)} ${style.dim(activity)}`));
    this.#activityShown = true;
  }
}

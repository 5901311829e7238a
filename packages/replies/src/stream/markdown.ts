const CODE_INDENT = 4;
const FENCE_LENGTH = 3;
const LIST_MARKER = /[-*+.)\d]/;
const QUOTE_MARKS = "\"'“‘«„「";

interface MarkRun {
  mark: string;
  length: number;
  column: number;
}

/** Follows Markdown a character at a time, far enough to tell whether the next one is quoted. */
export class Markdown {
  /** Nothing but space so far. */
  blank = true;
  #fence?: MarkRun;
  /** Inline code that is open on this line. Left open with three marks or more, it becomes a fence. */
  #code?: MarkRun;
  #run?: MarkRun;
  #column = 0;
  #indent = 0;
  /** What this line has held so far. */
  #line: "space" | "marker" | "closing fence" | "text" = "space";
  #quoteLine = false;
  #afterQuote = false;
  #afterGap = false;
  #previous = "";

  get fenced(): boolean {
    return this.#fence !== undefined;
  }

  get startsLine(): boolean {
    return this.#line === "space";
  }

  /** After a space inside a line. */
  get afterSpace(): boolean {
    return this.#previous === " " && !this.startsLine;
  }

  /** In a fence, inline code, an indented block or a block quote, or right after a quotation mark. */
  get quoted(): boolean {
    if (this.#fence || this.#quoteLine) return true;
    const closing = this.#run !== undefined && this.#run.length === this.#code?.length;
    if (this.#code ? !closing : this.#run?.mark === "`") return true;
    if (this.#afterGap && this.#indent >= CODE_INDENT) return true;
    return this.#previous !== "" && QUOTE_MARKS.includes(this.#previous);
  }

  /** Right below a block quote, which Markdown continues here and a model may not mean to. */
  get belowQuote(): boolean {
    return this.#afterQuote;
  }

  write(text: string): void {
    for (const character of text) this.step(character);
  }

  step(character: string): void {
    if (this.#run && character !== this.#run.mark) this.#endRun(this.#run);
    if (character === "\n") this.#endLine();
    else if (character === " " || character === "\t" || character === "\r") this.#space(character);
    else this.#mark(character);
    this.#previous = character;
  }

  #space(character: string): void {
    this.#column += character === "\t" ? CODE_INDENT : 1;
    if (this.#line === "space" && !this.blank) this.#indent = this.#column;
  }

  #mark(character: string): void {
    const leading = this.#line === "space" || this.#line === "marker";
    if (this.#run) this.#run.length++;
    else if ((character === "`" && this.#previous !== "\\") || (character === "~" && leading)) {
      this.#run = { mark: character, length: 1, column: this.#column };
    } else if (leading && character === ">") {
      this.#quoteLine = !this.#fence;
      this.#line = "text";
    } else this.#line = leading && LIST_MARKER.test(character) ? "marker" : "text";
    this.#column++;
    this.blank = false;
  }

  #endRun(run: MarkRun): void {
    const fence = this.#fence;
    const matches = run.mark === fence?.mark && run.length >= fence.length && run.column < fence.column + CODE_INDENT;
    if (!fence && !this.#quoteLine) {
      if (this.#code?.mark === run.mark && this.#code.length === run.length) this.#code = undefined;
      else if (run.mark === "`" || run.length >= FENCE_LENGTH) this.#code ??= run;
    }
    this.#line = matches && this.#line === "space" ? "closing fence" : "text";
    this.#run = undefined;
  }

  #endLine(): void {
    if (this.#line === "closing fence") this.#fence = undefined;
    else if (this.#code && this.#code.length >= FENCE_LENGTH) this.#fence = this.#code;
    const empty = this.#line === "space";
    this.#afterGap = empty || (this.#afterGap && this.#indent >= CODE_INDENT);
    this.#afterQuote = !empty && (this.#quoteLine || this.#afterQuote);
    this.#code = undefined;
    this.#quoteLine = false;
    this.#column = this.#indent = 0;
    this.#line = "space";
  }
}

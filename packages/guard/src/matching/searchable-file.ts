import { normalizeLayout, unescape } from "./normalize.ts";
import { type LineRange, splitLines } from "./lines.ts";

/** Finds a quote in one file, exactly or with more and more of its layout ignored. Its content must always match. */
export class SearchableFile {
  readonly lines: string[];
  readonly #text: string;
  #normalizedLines: string[] | undefined;

  constructor(text: string) {
    this.#text = text;
    this.lines = splitLines(text);
  }

  exact(quote: string): LineRange[] {
    return locate(this.#text.split("\n"), "\n", quote);
  }

  wholeLines(quote: string): LineRange[] {
    const fence = (line: string): string => `\0${line}\n`;
    const quoted = splitLines(normalizeLayout(quote).trim());
    return locate(this.#normalized().map(fence), "", quoted.map(fence).join(""));
  }

  /** The places that the strictest search finds, of those searches that find any. */
  find(quote: string): LineRange[] {
    for (const spelling of new Set([quote, unescape(quote)])) {
      for (const read of [() => this.exact(spelling), () => this.wholeLines(spelling), () => this.loose(spelling)]) {
        const places = read();
        if (places.length > 0) return places;
      }
    }
    return [];
  }

  loose(quote: string): LineRange[] {
    return locate(this.#normalized(), "", normalizeLayout(quote).replaceAll("\n", ""));
  }

  #normalized(): string[] {
    return (this.#normalizedLines ??= normalizeLayout(this.#text).split("\n"));
  }
}

function locate(lines: string[], separator: string, needle: string): LineRange[] {
  if (needle === "") return [];
  const text = lines.join(separator);
  let line = 0;
  let lineEnd = 0;
  const lineAt = (offset: number): number => {
    while (lineEnd <= offset) lineEnd += (lines[line++]?.length ?? 0) + separator.length;
    return line;
  };
  const places: LineRange[] = [];
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) {
    places.push({ first: lineAt(at), last: lineAt(at + needle.length - 1) });
  }
  return places;
}

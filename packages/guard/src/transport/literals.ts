const quoted = (mark: string): string => String.raw`${mark}[^${mark}\\\n]*(?:\\.[^${mark}\\\n]*)*${mark}`;

// An escaped quote or a fence opens nothing, nor does the apostrophe of "it's". A prefix such as Python's f'' does.
const LITERAL = new RegExp(
  [
    "(\\\\.|```)",
    quoted('"'),
    String.raw`(?=')(?<=(?<!\w)[fFrRbBuU]{0,2})${quoted("'")}`,
    quoted("`"),
    String.raw`(?=/)(?<=(?:^|[\n(,=:?&|![]|=[>~]|return)[ \t]{0,40})/(?![/*])(?:[^/\\\n]|\\.){1,200}/`,
  ].join("|"),
  "g",
);

/** Code without its one-line strings and regular expressions, in which anything may be meant. */
export function withoutLiterals(code: string): string {
  return code.replace(LITERAL, (_, escape: string | undefined) => escape ?? '""');
}

export function countOf(pattern: RegExp, text: string): number {
  return text.match(pattern)?.length ?? 0;
}

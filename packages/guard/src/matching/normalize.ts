const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r" };

/** Text without what a model retypes loosely: white space and typographic punctuation. Line breaks stay. */
export function normalizeLayout(text: string): string {
  return normalizeTypography(text).replace(/[^\S\n]+/g, "");
}

/** Text with plain quotes, dashes and letter forms, as Pi's matcher compares it. */
export function normalizeTypography(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/[\u2018-\u201B]/g, "'")
    .replace(/[\u201C-\u201F]/g, '"')
    .replace(/[\u2010-\u2015\u2212]/g, "-");
}

/** Undoes one round of escaping, for a model that wrote `\n` or `\"` where it meant the character. */
export function unescape(text: string): string {
  return text.replace(/\\([ntr'"`\\$\n])/g, (_, character: string) => ESCAPES[character] ?? character);
}

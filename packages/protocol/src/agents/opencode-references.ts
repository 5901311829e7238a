// OpenCode's `{env:NAME}` and `{file:PATH}`. It fills in the variables first, so a path may hold some.

const VARIABLE = /\{env:([^{}]+)\}/g;
const FILE = /\{file:((?:[^{}]|\{env:[^{}]+\})+)\}/g;
const STRING_COMMENT_OR_REFERENCE = new RegExp(
  [/"(?:[^"\\\n]|\\.)*"?|\/\/.*|\/\*[^]*?(?:\*\/|$)/, VARIABLE, FILE].map(({ source }) => source).join("|"),
  "g",
);

export function hasReference(text: string): boolean {
  return [VARIABLE, FILE].some((reference) => text.search(reference) >= 0);
}

export function referencesIn(text: string): { variables: string[]; files: string[] } {
  const names = (reference: RegExp): string[] => [...text.matchAll(reference)].map(([, name = ""]) => name);
  return { variables: names(VARIABLE), files: names(FILE) };
}

export function fillInVariables(text: string, valueOf: (name: string) => string): string {
  return text.replaceAll(VARIABLE, (_, name: string) => valueOf(name));
}

export function fillInFiles(text: string, contentOf: (path: string) => string): string {
  return text.replaceAll(FILE, (_, path: string) => contentOf(path));
}

/** OpenCode fills its references in before it parses, so one may stand for a number or a whole section. */
export function fillInUnquoted(jsonc: string, valueOf: (reference: string) => string): string {
  return jsonc.replaceAll(STRING_COMMENT_OR_REFERENCE, (match) => (match.startsWith("{") ? valueOf(match) : match));
}

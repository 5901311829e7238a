import { fromRaw, toRaw } from "../files/raw-path.ts";
import { type FileDiff, type Privacy, whyPrivate, withNote } from "./diff.ts";
import { sectionsOf } from "./patch.ts";

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** A patch that git made, file by file, and as private as a diff of the record. */
export function splitPatch(patch: string, privacy: Privacy): FileDiff[] {
  return sectionsOf(patch).map((text) => {
    const lines = text.split("\n");
    const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
    const [header, hunks] = firstHunk < 0 ? [lines, []] : [lines.slice(0, firstHunk), lines.slice(firstHunk)];
    const says = (start: string): boolean => header.some((line) => line.startsWith(start));
    const count = (sign: string): number => hunks.filter((line) => line.startsWith(sign)).length;
    const name = nameIn(header);
    const kind = says("new file") ? "added" : says("deleted file") ? "deleted" : "modified";
    const note = whyPrivate(name, privacy);
    const content = note ? { note, text: "", added: 0, removed: 0 } : { text, added: count("+"), removed: count("-") };
    return withNote({ name, kind, ...content }, privacy);
  });
}

function nameIn(header: string[]): string {
  const renamed = header.find((line) => line.startsWith("rename to "));
  if (renamed) return unquote(renamed.slice("rename to ".length));
  // Both names are the same, and may hold spaces.
  const both = header[0]?.slice("diff --git ".length) ?? "";
  return unquote(both.slice((both.length + 1) / 2)).slice("b/".length);
}

/** Git quotes an unusual name as C does. */
function unquote(name: string): string {
  if (!name.startsWith('"')) return name;
  const unescape = (_: string, code: string): string =>
    code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code);
  return fromRaw(toRaw(name.slice(1, -1)).replaceAll(/\\([0-7]{3}|.)/g, unescape));
}

import { fromRaw, toRaw } from "../files/raw-path.ts";
import { type FileDiff, IS_PRIVATE, type Privacy, withNote } from "./diff.ts";
import { sectionsOf } from "./patch.ts";

const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** Splits a patch that git made by file, and hides what a diff of the record would hide. */
export function splitPatch(patch: string, privacy: Privacy): FileDiff[] {
  return sectionsOf(patch).map((text) => {
    const lines = text.split("\n");
    const firstHunk = lines.findIndex((line) => line.startsWith("@@"));
    const [header, hunks] = firstHunk < 0 ? [lines, []] : [lines.slice(0, firstHunk), lines.slice(firstHunk)];
    const count = (sign: string): number => hunks.filter((line) => line.startsWith(sign)).length;
    const name = nameIn(header);
    const renamedFrom = renameIn(header, "from");
    const note = [name, renamedFrom ?? name].some((each) => privacy.isPrivate(each)) ? IS_PRIVATE : undefined;
    const content = note ? { note, text: "", added: 0, removed: 0 } : { text, added: count("+"), removed: count("-") };
    return withNote({ name, kind: kindIn(header), renamedFrom, ...content }, privacy);
  });
}

function kindIn(header: string[]): FileDiff["kind"] {
  if (header.some((line) => line.startsWith("new file"))) return "added";
  return header.some((line) => line.startsWith("deleted file")) ? "deleted" : "modified";
}

function renameIn(header: string[], side: "from" | "to"): string | undefined {
  const start = `rename ${side} `;
  const line = header.find((each) => each.startsWith(start));
  return line && unquote(line.slice(start.length));
}

function nameIn(header: string[]): string {
  const renamed = renameIn(header, "to");
  if (renamed) return renamed;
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

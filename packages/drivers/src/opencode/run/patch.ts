import type { FileChange } from "@aos/protocol";

/** A header of an `apply_patch` text, and the lines up to the next one. */
interface Section {
  verb: string;
  path: string;
  /** The lines before the first hunk. Those of a new file are its content. */
  lines: string[];
  /** Each begins with its `@@` line. */
  hunks: string[][];
}

const HEADER = /^\*\*\* (Add File|Delete File|Update File|Move to):([^]*)$/;

/** One change for each header, in order. A hunk that quotes nothing only appends, and is no edit. */
export function readPatch(patch: string, absolute: (path: string) => string): FileChange[] {
  const { sections } = split(patch);
  return sections.map((section, index): FileChange => {
    const path = absolute(section.path);
    if (section.verb === "Delete File") return { path };
    if (section.verb === "Add File")
      return {
        path,
        content: sideOf(section.lines, "+")
          .map((line) => `${line}\n`)
          .join(""),
      };
    if (section.verb === "Move to") return { path, movedFrom: absolute(sections[index - 1]?.path ?? section.path) };
    const edits = hunksOf(sections, index).map((hunk) => ({
      oldText: sideOf(hunk, " -").join("\n"),
      newText: sideOf(hunk, " +").join("\n"),
    }));
    return { path, edits };
  });
}

/** The patch with `mended` in place of the `sent` changes that it was read as. What they share stays as it was written. */
export function rewritePatch(patch: string, sent: FileChange[], mended: FileChange[]): string {
  const { opening, sections } = split(patch);
  for (const [index, section] of sections.entries()) {
    const [was, now] = [sent[index], mended[index]];
    if (!was || !now) continue;
    if (now.path !== was.path) section.path = now.path;
    if (now.content !== undefined && now.content !== was.content) {
      section.lines = [...marked("+", now.content.replace(/\n$/, "")), ...section.lines.filter(isMarker)];
    }
    for (const [at, hunk] of (now.edits ? hunksOf(sections, index) : []).entries()) {
      const [old, edit] = [was.edits?.[at], now.edits?.[at]];
      if (!edit || (old?.oldText === edit.oldText && old.newText === edit.newText)) continue;
      const added = sideOf(hunk, " +").length > 0 ? marked("+", edit.newText) : [];
      hunk.splice(1, Infinity, ...marked("-", edit.oldText), ...added, ...hunk.filter(isMarker));
    }
  }
  const written = sections.flatMap(({ verb, path, lines, hunks }) => [
    `*** ${verb}: ${path}`,
    ...lines,
    ...hunks.flat(),
  ]);
  return [...opening, ...written].join("\n");
}

function split(patch: string): { opening: string[]; sections: Section[] } {
  const opening: string[] = [];
  const sections: Section[] = [];
  for (const line of patch.split("\n")) {
    const [, verb, path = ""] = HEADER.exec(line) ?? [];
    const section = sections.at(-1);
    if (verb) sections.push({ verb, path: path.trim(), lines: [], hunks: [] });
    else if (section && section.verb !== "Add File" && line.startsWith("@@")) section.hunks.push([line]);
    else (section?.hunks.at(-1) ?? section?.lines ?? opening).push(line);
  }
  return { opening, sections };
}

/** The hunks of a file that is also moved stand under its "Move to". */
function hunksOf(sections: Section[], index: number): string[][] {
  const holder = sections[index + 1]?.verb === "Move to" ? sections[index + 1] : sections[index];
  return holder?.hunks.filter((hunk) => sideOf(hunk, " -").join("") !== "") ?? [];
}

function sideOf(lines: string[], marks: string): string[] {
  return lines.filter((line) => line !== "" && marks.includes(line.charAt(0))).map((line) => line.slice(1));
}

function marked(mark: string, text: string): string[] {
  return text.split("\n").map((line) => mark + line);
}

function isMarker(line: string): boolean {
  return line.startsWith("***");
}

export interface DiffRow {
  kind: "file" | "hunk" | "added" | "removed" | "context" | "note";
  text: string;
  /** Its number in the new file, or for a removed line in the old one. */
  line?: number;
}

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;

/**
 * Reads a diff for display. A patch parser will not do: the worker cuts long diffs short, and a patch that awaits
 * approval is in its agent's own format. No line is left out but a file's second header.
 */
export function diffRows(diff: string): DiffRow[] {
  const lines = diff.replace(/\r?\n$/, "").split(/\r?\n/);
  const rows: DiffRow[] = [];
  // Where the hunk is, and where it ends. Inside one, "--- x" is a removed line rather than a header.
  let [before, beforeEnd, after, afterEnd] = [0, 0, 0, 0];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const next = lines[index + 1] ?? "";
    const inHunk = before < beforeEnd || after < afterEnd;
    const hunk = HUNK.exec(line);
    const text = line.slice(1);
    if (hunk) {
      [before, after] = [Number(hunk[1]), Number(hunk[3])];
      [beforeEnd, afterEnd] = [before + Number(hunk[2] ?? 1), after + Number(hunk[4] ?? 1)];
      rows.push({ kind: "hunk", text: line });
    } else if (!inHunk && line.startsWith("--- ") && next.startsWith("+++ ") && HUNK.test(lines[index + 2] ?? "")) {
      rows.push({ kind: "file", text: (next === "+++ /dev/null" ? line : next).slice(4) });
      index++;
    } else if (line.startsWith("+")) {
      rows.push({ kind: "added", text, line: inHunk ? after++ : undefined });
    } else if (line.startsWith("-")) {
      rows.push({ kind: "removed", text, line: inHunk ? before++ : undefined });
    } else if (line.startsWith(" ")) {
      rows.push({ kind: "context", text, line: inHunk ? after++ : undefined });
      before++;
    } else {
      rows.push({ kind: "note", text: line });
      // Only "\ No newline at end of file" leaves a hunk open.
      if (!line.startsWith("\\")) [beforeEnd, afterEnd] = [0, 0];
    }
  }
  return rows;
}

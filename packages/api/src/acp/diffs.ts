import { resolve } from "node:path";
import type { Diff, ToolCallLocation } from "@agentclientprotocol/sdk";
import { parsePatch, type StructuredPatchHunk } from "diff";

const HEADER_LINES = 2;

export interface Hunk {
  diff: Diff;
  location: ToolCallLocation;
}

/**
 * ACP shows a change as an old and a new text, so each hunk becomes one.
 * A diff that was cut short gives none, and so does one that holds more than its hunks would show.
 */
export function readHunks(unifiedDiff: string, folder: string): Hunk[] {
  try {
    const files = parsePatch(unifiedDiff).filter(({ newFileName, hunks }) => newFileName && hunks.length > 0);
    const hunkLines = files.flatMap(({ hunks }) => hunks.flatMap(({ lines }) => ["@@", ...lines]));
    const shown = HEADER_LINES * files.length + hunkLines.filter(Boolean).length;
    if (shown < unifiedDiff.split("\n").filter(Boolean).length) return [];
    return files.flatMap(({ newFileName = "", hunks }) =>
      hunks.map((hunk) => readHunk(hunk, resolve(folder, newFileName))),
    );
  } catch {
    return [];
  }
}

function readHunk({ lines, oldLines, newStart }: StructuredPatchHunk, path: string): Hunk {
  const side = (mark: string): string =>
    lines
      .filter((line) => line.startsWith(" ") || line.startsWith(mark))
      .map((line) => `${line.slice(1)}\n`)
      .join("");
  const firstChange = lines.findIndex((line) => !line.startsWith(" "));
  return {
    diff: { path, oldText: oldLines === 0 ? null : side("-"), newText: side("+") },
    location: { path, line: newStart + Math.max(0, firstChange) },
  };
}

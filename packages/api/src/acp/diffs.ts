import { resolve } from "node:path";
import type { Diff, ToolCallLocation } from "@agentclientprotocol/sdk";
import { parsePatch, type StructuredPatchHunk } from "diff";

export interface Hunk {
  diff: Diff;
  location: ToolCallLocation;
}

/** ACP shows a change as an old and a new text, so each hunk becomes one. A diff that was cut short gives none. */
export function readHunks(unifiedDiff: string, folder: string): Hunk[] {
  try {
    return parsePatch(unifiedDiff).flatMap(({ newFileName, hunks }) =>
      newFileName ? hunks.map((hunk) => readHunk(hunk, resolve(folder, newFileName))) : [],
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

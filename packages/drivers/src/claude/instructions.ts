import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { foldersToRoot } from "@aos/protocol";

/** Without a project's settings Claude Code skips its instructions too, though they need no trust. */
export function projectInstructions(cwd: string): string[] {
  const files = foldersToRoot(cwd)
    .toReversed()
    .flatMap((folder) => ["CLAUDE.md", "AGENTS.md"].map((name) => join(folder, name)));
  // One is often a link to the other, or a copy.
  const byText = new Map(files.map((file) => [textIn(file), file]));
  return [...byText].flatMap(([text, file]) => (text ? `Instructions from ${file}:\n\n${text}` : []));
}

function textIn(file: string): string {
  try {
    return statSync(file).isFile() ? new TextDecoder().decode(readFileSync(file)) : "";
  } catch {
    return "";
  }
}

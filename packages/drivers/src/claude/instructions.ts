import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { foldersToRoot } from "@aos/protocol";

/** Without a project's settings Claude Code skips its instructions too, though they need no trust. */
export function projectInstructions(cwd: string): string[] {
  return foldersToRoot(cwd)
    .toReversed()
    .flatMap((folder) => ["CLAUDE.md", "AGENTS.md"].flatMap((name) => instructionsIn(join(folder, name))));
}

function instructionsIn(file: string): string[] {
  try {
    return statSync(file).isFile()
      ? [`Instructions from ${file}:\n\n${new TextDecoder().decode(readFileSync(file))}`]
      : [];
  } catch {
    return [];
  }
}

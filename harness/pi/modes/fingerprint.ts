import { lstatSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { foldersUp } from "@aos/protocol/client";
import type { ResourceLoader } from "@earendil-works/pi-coding-agent";

const CONFIG = ["settings.json", "mcp.json", "SYSTEM.md", "APPEND_SYSTEM.md", "extensions", "skills", "prompts"];
const CONTEXT = ["AGENTS.override.md", "AGENTS.md", "AGENTS.MD", "CLAUDE.md", "CLAUDE.MD"];
const DEEPEST = 4;
const MOST_ENTRIES = 5000;
/** A file system's clock moves in ticks, so a change can bear a time from just before it. */
const CLOCK_TICK_MS = 20;

export interface Fingerprint {
  takenAt: number;
  changedAt: Map<string, number>;
}

/** When each file that a session in `cwd` is built from last changed. Pi itself watches none of them. */
export function fingerprint(cwd: string, agentDir: string, loader: ResourceLoader | undefined): Fingerprint {
  const takenAt = Date.now();
  const folders = foldersUp(cwd);
  const roots = [
    ...[agentDir, join(cwd, ".pi")].flatMap((folder) => CONFIG.map((name) => join(folder, name))),
    ...[agentDir, ...folders].flatMap((folder) => CONTEXT.map((name) => join(folder, name))),
    ...[homedir(), ...folders].map((folder) => join(folder, ".agents/skills")),
    ...(loader ? loadedFiles(loader) : []),
  ];

  const changedAt = new Map<string, number>();
  const queue = roots.map((path) => ({ path, depth: 0 }));
  for (const { path, depth } of queue) {
    if (changedAt.has(path) || changedAt.size >= MOST_ENTRIES) continue;
    try {
      const link = lstatSync(path, { throwIfNoEntry: false });
      const stats = link?.isSymbolicLink() ? statSync(path) : link;
      if (!link || !stats) continue;
      // A new link to an old file is a change too.
      changedAt.set(path, Math.max(link.ctimeMs, stats.ctimeMs));
      if (!stats.isDirectory() || depth === DEEPEST) continue;
      const names = readdirSync(path).filter((name) => name !== "node_modules" && !name.startsWith("."));
      for (const name of names) queue.push({ path: join(path, name), depth: depth + 1 });
    } catch {
      // What we cannot read, Pi cannot load.
    }
  }
  return { takenAt, changedAt };
}

/** Whether no file came, changed or went between the two. An old file may be new to `after`, since Pi has found it. */
export function heldStill(before: Fingerprint, after: Fingerprint): boolean {
  return (
    before.changedAt.entries().every(([path, time]) => after.changedAt.get(path) === time) &&
    after.changedAt.values().every((time) => time < before.takenAt - CLOCK_TICK_MS)
  );
}

/** Settings and packages can name files anywhere. */
function loadedFiles(loader: ResourceLoader): string[] {
  return [
    ...loader.getExtensions().extensions.map(({ resolvedPath }) => resolvedPath),
    ...[...loader.getSkills().skills, ...loader.getPrompts().prompts].map(({ filePath }) => filePath),
  ];
}

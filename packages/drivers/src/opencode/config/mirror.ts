import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { OPENCODE_GLOBAL_FILES } from "@aos/protocol/agents";
import { listFolder } from "../../fingerprint.ts";

/** OpenCode writes to these, or must not find the user's own. */
const NOT_LINKED = new Set([
  ...OPENCODE_GLOBAL_FILES,
  "config",
  ".gitignore",
  "bun.lock",
  "node_modules",
  "package-lock.json",
  "package.json",
]);

/** With this and an empty node_modules, OpenCode does not wait for an npm install before it loads a plugin. */
const PACKAGE_LOCK = { packages: { "": { dependencies: { "@opencode-ai/plugin": "*" } } } };

/** Makes a config folder with links to the user's agents, commands, plugins, themes and AGENTS.md, but no config. */
export function mirrorFolder(usersFolder: string, folder: string): void {
  mkdirSync(join(folder, "node_modules"), { recursive: true, mode: 0o700 });
  writeJson(join(folder, "package-lock.json"), PACKAGE_LOCK);
  linkEntries(usersFolder, folder, NOT_LINKED);
}

/**
 * OpenCode has a second plugin loader, for its next config format, which ignores the switch for a project's config. It
 * imports plugins one after another, the global ones first, so one that never finishes loading keeps it from the
 * project's. Only that loader reads `plugins`, and it skips a file with any fault, so this file holds nothing else.
 */
export function blockProjectPlugins(folder: string, barrier: string): void {
  writeJson(join(folder, "opencode.jsonc"), { plugins: [barrier] });
}

export function linkEntries(from: string, to: string, skipped: ReadonlySet<string>): void {
  for (const name of listFolder(from)) if (!skipped.has(name)) symlinkSync(join(from, name), join(to, name));
}

export function writeJson(file: string, content: object): void {
  writeFileSync(file, `${JSON.stringify(content, null, 2)}\n`, { mode: 0o600 });
}

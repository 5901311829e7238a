import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { OPENCODE_PROJECT_FILES } from "@aos/protocol/agents";

/** What OpenCode reads once from a config folder. A skill is a folder of its own, and commands may be nested. */
const LOADED = /^(agent|command|mode|plugin|skill|tool)s?$/;
const DEPTH = 3;

/** Changes whenever OpenCode would find something else in this config folder. */
export function fingerprintConfigFolder(folder: string): string {
  return listFolder(folder)
    .filter((name) => LOADED.test(name))
    .map((name) => fingerprint(join(folder, name), DEPTH))
    .join();
}

/** Likewise for the config that a project has in its folder and those above. */
export function fingerprintProjectConfig(folder: string): string {
  const own = OPENCODE_PROJECT_FILES.map((name) => fingerprint(join(folder, name)));
  const isTop = folder === dirname(folder) || existsSync(join(folder, ".git"));
  const above = isTop ? "" : fingerprintProjectConfig(dirname(folder));
  return [...own, fingerprintConfigFolder(join(folder, ".opencode")), above].join();
}

/** Changes when the folder is made anew or becomes a repository, which OpenCode looks at only once. */
export function fingerprintFolder(folder: string): string {
  const stats = statSync(folder, { throwIfNoEntry: false });
  return [stats?.ino, stats?.birthtimeMs, existsSync(join(folder, ".git"))].join();
}

export function listFolder(folder: string): string[] {
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
}

export function fingerprint(path: string, depth = 0): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? `${path} ${stats.size} ${stats.mtimeMs}` : "";
  const names = depth > 0 ? readdirSync(path).filter((name) => name !== "node_modules") : [];
  return names.map((name) => fingerprint(join(path, name), depth - 1)).join();
}

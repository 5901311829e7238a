import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { OPENCODE_PROJECT_FILES } from "@aos/protocol/agents";
import { fingerprint, listFolder } from "../../fingerprint.ts";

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

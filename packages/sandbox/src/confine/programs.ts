import { accessSync, constants, realpathSync } from "node:fs";
import { delimiter, isAbsolute, join } from "node:path";
import type { Environment, Programs } from "./confinement.ts";
import { SandboxError } from "./errors.ts";

const PACKAGES: Record<keyof Programs, string> = { bash: "bash", bwrap: "bubblewrap", socat: "socat" };

/** Finds the programs that set up the sandbox. They run unconfined, so none may come from a folder that commands can write. */
export function findPrograms(env: Environment, writable: string[]): Programs {
  const folders = (env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const isSafe = (path: string): boolean => !writable.some((folder) => path.startsWith(`${folder}/`));
  const find = (name: string): string | undefined =>
    folders.flatMap((folder) => executableAt(join(folder, name), isSafe) ?? [])[0];
  const names = process.platform === "linux" ? (["bash", "bwrap", "socat"] as const) : (["bash"] as const);
  const programs: Partial<Programs> = Object.fromEntries(names.map((name) => [name, find(name)]));
  const missing = names.filter((name) => !programs[name]).map((name) => PACKAGES[name]);
  if (missing.length === 0) return programs as Programs;
  throw new SandboxError(`Install ${missing.join(" and ")}, as with \`sudo apt install ${missing.join(" ")}\`.`);
}

function executableAt(path: string, isSafe: (path: string) => boolean): string | undefined {
  try {
    accessSync(path, constants.X_OK);
    const target = realpathSync(path);
    return isSafe(path) && isSafe(target) ? target : undefined;
  } catch {
    return undefined;
  }
}

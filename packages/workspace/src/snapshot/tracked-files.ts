import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { splitByNul } from "../files/private-git.ts";
import { type RawPath, toRaw } from "../files/raw-path.ts";
import { repositoryRootOf } from "../files/repository-root.ts";
import { TOOL_FOLDER_PATTERNS } from "./scope.ts";

/** Files that the project's own repository tracks are sources, even where its rules or ours would leave them out. */
export async function trackedThoughIgnored(project: string): Promise<RawPath[]> {
  const root = toRaw(project);
  if (!repositoryRootOf(root)) return [];
  const excluded = TOOL_FOLDER_PATTERNS.map((pattern) => `--exclude=${pattern}`);
  const args = ["-c", "core.fsmonitor=", "ls-files", "-z", "--cached", "--ignored", "--exclude-standard", ...excluded];
  const options = { cwd: project, env: { PATH: process.env.PATH }, encoding: "buffer", maxBuffer: Infinity } as const;
  // A repository that git cannot read tracks nothing.
  const listing = await promisify(execFile)("git", args, options).catch(() => undefined);
  return listing ? splitByNul(listing.stdout).map((name) => `${root}/${name}`) : [];
}

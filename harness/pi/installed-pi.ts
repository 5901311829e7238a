import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { isTestedRelease, piFile, piManifest } from "@aos/protocol/agents";
import type * as PiModule from "@earendil-works/pi-coding-agent";

export type Pi = typeof PiModule;

/** Pi's own rules for the path in a call. The package does not export them. */
export interface PiPaths {
  /** The path as written, with `~` and `file://` expanded. */
  resolveToCwd(path: string, cwd: string): string;
  /** The first of its other spellings that exists, if the path as written does not. */
  resolveReadPath(path: string, cwd: string): string;
}

// The harness wraps some of Pi's methods, which any minor release may change.
const TESTED_RELEASE = "1.11";

export async function importPi(): Promise<Pi> {
  const manifest = piManifest();
  const { version } = JSON.parse(readFileSync(manifest, "utf8")) as { version: string };
  if (!isTestedRelease(version, TESTED_RELEASE)) {
    throw new Error(
      `aos is tested with Pi ${TESTED_RELEASE}.x, but ${dirname(manifest)} holds ${version}. Reinstall aos.`,
    );
  }
  // The bundle is what Pi's own command runs. The package's entry loads several times slower.
  return (await import(pathToFileURL(piFile("bundle/index.js")).href)) as Pi;
}

export async function importPiPaths(): Promise<PiPaths> {
  return (await import(pathToFileURL(piFile("core/tools/path-utils.js")).href)) as PiPaths;
}

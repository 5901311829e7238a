import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Refusal } from "@aos/protocol";

/** The plugin leans on hooks that OpenCode calls experimental. */
const TESTED = { major: 1, minor: 19, fromPatch: 5 };

export interface Installation {
  binary: string;
  /** Holds the `rg` that grep and glob need. Without one on its PATH, OpenCode would download it. */
  ripgrepDir: string | undefined;
}

/** Finds the OpenCode that was installed with aos. */
export function locateOpenCode(assetsDir: string): Installation {
  const require = createRequire(join(assetsDir, "/"));
  const manifest = require.resolve("opencode-ai/package.json");
  checkVersion((require(manifest) as { version: string }).version);
  return { binary: join(dirname(manifest), "bin/opencode.exe"), ripgrepDir: locateRipgrep(require) };
}

export function checkVersion(version: string): void {
  const [major, minor, patch = 0] = version.split(".").map((part) => Number.parseInt(part));
  if (major === TESTED.major && minor === TESTED.minor && patch >= TESTED.fromPatch) return;
  const series = `${TESTED.major}.${TESTED.minor}`;
  throw new Refusal(
    `OpenCode ${version} is installed beside aos, which is tested only with ${series}.${TESTED.fromPatch} and later ${series} releases. Install aos again to get the right one.`,
  );
}

function locateRipgrep(require: NodeJS.Require): string | undefined {
  try {
    return dirname((require("@vscode/ripgrep") as { rgPath: string }).rgPath);
  } catch {
    // An install without optional packages has none.
    return undefined;
  }
}

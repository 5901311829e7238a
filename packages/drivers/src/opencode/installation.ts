import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { Refusal } from "@aos/protocol";
import { isTestedRelease } from "@aos/protocol/agents";

/** The plugin leans on hooks that OpenCode calls experimental. */
const TESTED = "1.19.5";

interface InstalledOpenCode {
  binary: string;
  /** Holds the `rg` that grep and glob need. Without one on its PATH, OpenCode would download it. */
  ripgrepDir: string | undefined;
}

/** Finds the OpenCode that was installed with aos. */
export function locateOpenCode(assetsDir: string): InstalledOpenCode {
  const require = createRequire(join(assetsDir, "/"));
  const manifest = require.resolve("opencode-ai/package.json");
  checkVersion((require(manifest) as { version: string }).version);
  return { binary: join(dirname(manifest), "bin/opencode.exe"), ripgrepDir: locateRipgrep(require) };
}

function checkVersion(version: string): void {
  if (isTestedRelease(version, TESTED)) return;
  throw new Refusal(
    `OpenCode ${version} is installed beside aos, which is tested only with ${TESTED} and its later patches. Install aos again to get the right one.`,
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

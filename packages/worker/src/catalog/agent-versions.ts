import { findPackageJSON } from "node:module";
import { dirname, join } from "node:path";
import type { Environment, Finding } from "@aos/protocol";
import { execa } from "execa";

const LIMIT_MS = 30_000;
const AGENTS = [
  {
    title: "Pi",
    from: "@earendil-works/pi-coding-agent",
    runner: [process.execPath],
    file: "dist/bundle/cli.js",
  },
  { title: "OpenCode", from: "opencode-ai", runner: [], file: "bin/opencode.exe" },
];

/** Runs each agent, since a package whose install script was skipped is there but does not start. */
export function examineAgents(env: Environment): Promise<Finding[]> {
  const findings = AGENTS.map(async ({ title, from, runner, file }): Promise<Finding> => {
    const about = { area: "agent", subject: title } as const;
    try {
      const folder = dirname(findPackageJSON(from, import.meta.url) ?? "");
      const [command, ...args] = [...runner, join(folder, file), "--version"];
      const { stdout } = await execa(command, args, { env, extendEnv: false, stdin: "ignore", timeout: LIMIT_MS });
      return { ...about, level: "ok", message: `${title} ${stdout.trim()}`, fix: null };
    } catch {
      const fix = "Install aos again, or run this in its folder: npm rebuild node opencode-ai";
      return { ...about, level: "problem", message: `${title} does not start.`, fix };
    }
  });
  return Promise.all(findings);
}

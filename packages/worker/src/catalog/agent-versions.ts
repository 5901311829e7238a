import type { Profile } from "@aos/drivers";
import type { Environment, Finding } from "@aos/protocol";
import { execa } from "execa";

const LIMIT_MS = 30_000;

/** Runs each agent, since a package whose install script was skipped is there but does not start. */
export function examineAgents(profiles: Profile[], env: Environment): Promise<Finding[]> {
  const findings = profiles.map(async ({ title, installation }): Promise<Finding> => {
    const about = { area: "agent", subject: title } as const;
    try {
      const [command, ...args] = installation.versionCommand(env);
      const { stdout } = await execa(command, args, { env, extendEnv: false, stdin: "ignore", timeout: LIMIT_MS });
      const [version = ""] = /\d\S*/.exec(stdout) ?? [];
      return { ...about, level: "ok", message: `${title} ${version}`, fix: null };
    } catch {
      const { isBundled, fix } = installation;
      if (isBundled) return { ...about, level: "problem", message: `${title} does not start.`, fix };
      return { ...about, level: "ok", message: `${title} is not installed, or does not start. ${fix}`, fix: null };
    }
  });
  return Promise.all(findings);
}

import { join } from "node:path";
import { AGENT_FILES } from "@aos/drivers/agents";
import { type Environment, homeOf, type Mode } from "@aos/protocol";
import { isEnvFile, realTarget } from "@aos/workspace";
import { mayHoldToken } from "./guarded-files.ts";
import type { Bounds } from "./policy.ts";

/** In the home folder. */
const CREDENTIALS =
  `.ssh .gnupg .aws .azure .kube .docker/config.json .netrc .git-credentials .pgpass .my.cnf .vault-token
  .password-store .cargo/credentials .cargo/credentials.toml .gem/credentials .m2/settings.xml .terraform.d/credentials.tfrc.json
  .config/gh .config/gcloud .config/git/credentials .config/rclone .config/sops .cache/huggingface/token .local/share/keyrings
  .claude/.credentials.json .claude.json .codex/auth.json .bash_history .zsh_history .mozilla .config/google-chrome
  .gemini/oauth_creds.json .qwen/oauth_creds.json .config/chromium Library/Keychains Library/Cookies`.split(/\s+/);

/** aos's home, and the places where the agents and other tools keep credentials. */
export function privatePlaces(aosHome: string, env: Environment): string[] {
  return [
    aosHome,
    ...CREDENTIALS.map((name) => join(homeOf(env), name)),
    ...AGENT_FILES.flatMap((files) => files.credentials(env)),
  ].map(realTarget);
}

// A match is `file:12:text` and a line around it `file-11-text`, or else `file:` is followed by indented lines.
// A folder's name may look like either, so every such place could be the end of the file's name.
const NAME_END = /:\d+:|-\d+-|:$/;

/** A search of a folder needs no approval, so it must not show what reading a file in it would ask about. */
export function withoutPrivateFiles(searchOutput: string): string {
  let hiding = false;
  const lines = searchOutput.split("\n");
  const kept = lines.filter((line) => {
    // An indented line belongs to the file that was named above it.
    if (/^\S/.test(line)) hiding = namesPrivateFile(line);
    return !hiding;
  });
  if (kept.length === lines.length) return searchOutput;
  return [
    ...kept,
    "[Matches in .env files and others that may hold keys are left out. Reading one needs the user's approval.]",
  ].join("\n");
}

function namesPrivateFile(line: string): boolean {
  const possibleNames = line.split(NAME_END).slice(0, -1);
  return possibleNames.some((name) => isEnvFile(name) || mayHoldToken(name));
}

export function boundsFor({ mode, cwd }: { mode: Mode; cwd: string }, aosHome: string, env: Environment): Bounds {
  return { mode, project: cwd, home: realTarget(homeOf(env)), privatePlaces: privatePlaces(aosHome, env) };
}

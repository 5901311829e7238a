import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, foldersUp } from "@aos/protocol";
import { OPENCODE_PROJECT_FILES } from "@aos/protocol/agents";

/** Whether this folder, or one above it, has a file that may name `references`. */
export function hasProjectConfig(folder: string): boolean {
  return foldersUp(folder).some((each) => OPENCODE_PROJECT_FILES.some((name) => existsSync(join(each, name))));
}

/**
 * OpenCode clones a project's `references` with the user's git login, even with the project's config switched off.
 * With these variables git reaches no remote from the folder where OpenCode keeps them, and is unchanged elsewhere.
 */
export function blockClones(root: string, env: Environment): Environment {
  const file = join(root, "no-clones.gitconfig");
  const protocols = ["", ' "http"', ' "https"', ' "ssh"', ' "git"'];
  writeFileSync(file, protocols.map((protocol) => `[protocol${protocol}]\nallow = never\n`).join(""));
  const index = Number(env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: "includeIf.gitdir:**/opencode/repos/.path",
    [`GIT_CONFIG_VALUE_${index}`]: file,
  };
}

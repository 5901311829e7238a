import { existsSync, globSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { foldersUp } from "@aos/protocol/client";
import type { PluginInput } from "./opencode.ts";

/**
 * The switch that keeps a project's code from loading also hides its instructions, and the files that the user's own
 * `instructions` name in it. Gives them back as absolute paths.
 */
export function projectInstructions({ directory, worktree }: PluginInput, configured: string[]): string[] {
  const all = foldersUp(directory);
  const folders = all.includes(worktree) ? all.slice(0, all.indexOf(worktree) + 1) : all;
  const inFolders = (name: string): string[] => folders.map((folder) => join(folder, name));
  const { OPENCODE_DISABLE_CLAUDE_CODE, OPENCODE_DISABLE_CLAUDE_CODE_PROMPT } = process.env;
  const readsClaude = !/^(1|true)$/i.test(OPENCODE_DISABLE_CLAUDE_CODE || OPENCODE_DISABLE_CLAUDE_CODE_PROMPT || "");
  const names = ["AGENTS.md", ...(readsClaude ? ["CLAUDE.md"] : []), "CONTEXT.md"];
  // OpenCode looks for each path anew at every request, so an AGENTS.md that is written later counts too.
  const name = names.find((each) => inFolders(each).some((file) => existsSync(file))) ?? "AGENTS.md";

  const relative = configured.filter((entry) => !isAbsolute(entry) && !/^(~\/|https?:\/\/)/.test(entry));
  // Outside a repository the folders reach the root, which is too much to search.
  const searched = worktree === "/" ? [directory] : folders;
  const named = searched.flatMap((cwd) => globSync(relative, { cwd }).map((file) => join(cwd, file)));
  return [...new Set([...inFolders("AGENTS.md"), ...inFolders(name), ...named])];
}

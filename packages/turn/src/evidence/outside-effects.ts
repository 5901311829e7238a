import { isAbsolute, relative } from "node:path";
import type { TurnSpec } from "../ports.ts";
import { keywordsOf } from "../reading/keywords.ts";
import { commandOf, type ToolStep } from "../tools/step.ts";
import { simpleCommandsOf } from "./test-runs.ts";

/** Programs whose work lies where no snapshot sees it: in git, a service, a dependency or build folder, or elsewhere. */
const WORKS_ELSEWHERE = new RegExp(
  "^(?:sudo )?(?:" +
    String.raw`git (?!status|diff|log|show|grep|blame|ls-files)|(?:npm|pnpm|yarn|bun|pip3?|uv|cargo|go|gem|apt(?:-get)?|brew) ` +
    String.raw`(?:i|ci|install|add|remove|uninstall|update|upgrade|build|clean|run (?:build|clean))\b|` +
    String.raw`(?:mkdir|rmdir|rm|chown|make|docker|podman|kubectl|helm|terraform|aws|gcloud|gh|curl|ssh|scp|rsync|psql|mysql|` +
    String.raw`sqlite3|redis-cli|systemctl|crontab|kill|pkill|aos) )`,
);
const WRITES_BY_PATH =
  /(?:>|\b(?:tee|cp|mv|ln|sed -i\S*|touch)\b.* )\s*["']?(?:~|\$HOME|\.\.\/|\/(?!dev\/)|(?:node_modules|dist|build|target)\/)/;
const READING_TOOL = /fetch|search|read|list|get|find/i;
const GIT_WORDS = new Set(["branch", "commit", "tag", "stash", "stage", "remote", "push", "merge", "rebase"]);

/**
 * Whether some step did what the prompt speaks of in a place that the record of changes does not cover, as in "Create
 * a branch". An unchanged workspace then proves nothing.
 */
export function hasOutsideEffect(history: ToolStep[], { prompt, ownTools }: TurnSpec, project: string): boolean {
  const promptWords = keywordsOf(prompt.slice(0, 2000));
  if (!promptWords.isDisjointFrom(GIT_WORDS)) promptWords.add("git");
  const isAskedFor = (part: string): boolean => !keywordsOf(part).isDisjointFrom(promptWords);
  return history.some((step) => {
    if (step.kind !== "ran" || !step.ok) return false;
    const { action, tool } = step.call;
    if (action.kind === "edit") return action.changes.some(({ path }) => isOutside(project, path));
    if (action.kind === "other" || ownTools.includes(tool)) return !READING_TOOL.test(tool);
    const parts = simpleCommandsOf(commandOf(step).replaceAll(`${project}/`, ""));
    return parts.some((part) => WRITES_BY_PATH.test(part) || (WORKS_ELSEWHERE.test(`${part} `) && isAskedFor(part)));
  });
}

function isOutside(project: string, path: string): boolean {
  const name = relative(project, path);
  return name.startsWith("../") || isAbsolute(name);
}

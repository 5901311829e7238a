import { isAbsolute, relative } from "node:path";
import type { TurnSpec } from "../ports.ts";
import { keywordsOf } from "../reading/keywords.ts";
import { filesIn, pattern } from "../reading/prose.ts";
import { commandOf, type ToolStep } from "../tools/step.ts";
import { simpleCommandsOf } from "./commands.ts";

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
/** "Delete the old rows from the database" is about stored data, while "Fix the database driver" is about code. */
const STORED_DATA = pattern(
  String.raw`\b(?:database|db|\w+(?<!\b(?:the|an?)) table|(?:dev|local|staging|prod\w*) schema|pending migrations|from the cache|bucket|redis|postgres\w*|mongo\w*)`,
  String.raw`(?=$|[.,;:!?](?!\w)|\n| (?:with|from|to|so|and|where|using|on|in|by)\b)`,
);
const CODE = /\b(?:code|function|class|method|module|endpoint|handler|component|tests?)\b/i;
const RUNS_A_PROGRAM =
  /^(?:\w+=\S* )*(?:\.?\.\/|bin\/|(?:node|python[\d.]*|ruby|php|sh|bash|npx|npm run|pnpm|yarn|bun|uv run|rails|rake|alembic|mongosh) )/;
/** `rm -f` succeeds on a path that a model has made up. */
const MADE_UP_PATH = /^rm .* \/(?:path|your|project)\//;
const READING_TOOL = /fetch|search|read|list|get|find/i;
const GIT_WORDS = new Set(["branch", "commit", "tag", "stash", "stage", "remote", "push", "merge", "rebase"]);

/**
 * Whether some step did what the prompt speaks of in a place that the record of changes does not cover, as in "Create
 * a branch". An unchanged workspace then proves nothing.
 */
export function hasOutsideEffect(history: ToolStep[], { prompt, ownTools }: TurnSpec, project: string): boolean {
  const opening = prompt.slice(0, 2000);
  const promptWords = keywordsOf(opening);
  if (!promptWords.isDisjointFrom(GIT_WORDS)) promptWords.add("git");
  const isAskedFor = (part: string): boolean => !keywordsOf(part).isDisjointFrom(promptWords);
  const isAboutData = STORED_DATA.test(opening) && !CODE.test(opening);
  return history.some((step) => {
    if (step.kind !== "ran" || !step.ok) return false;
    const { action, tool } = step.call;
    if (action.kind === "edit") return action.changes.some(({ path }) => isOutside(project, path));
    if (action.kind === "other" || ownTools.includes(tool)) return !READING_TOOL.test(tool);
    const parts = simpleCommandsOf(commandOf(step).replaceAll(`${project}/`, ""));
    // What a script does to a database cannot be seen. A prompt that names some other file is about that file.
    if (isAboutData && parts.some((part) => RUNS_A_PROGRAM.test(part) && namesEveryFile(part, opening))) return true;
    return parts.some(
      (part) =>
        WRITES_BY_PATH.test(part) || (WORKS_ELSEWHERE.test(`${part} `) && isAskedFor(part) && !MADE_UP_PATH.test(part)),
    );
  });
}

function namesEveryFile(command: string, prompt: string): boolean {
  return filesIn(prompt).every((name) => command.includes(name));
}

function isOutside(project: string, path: string): boolean {
  const name = relative(project, path);
  return name.startsWith("../") || isAbsolute(name);
}

import { isTestFile, type UserRequest } from "@aos/turn";
import { searchProject } from "./attachments/search.ts";
import { locate, type ProjectFiles } from "./project-files.ts";
import type { Goal } from "./rewrite/goal.ts";

/** The files that a task plainly changes or makes, so that the model need not be asked which. */
export interface Targets {
  names: string[];
  /** The task asks for nothing beyond those files. */
  isWholeTask: boolean;
}

const MOST_TARGETS = 4;
const NEEDS_A_COMMAND =
  /(?:^|[.,;:] |\b(?:and|then) )(?:then |please )?(?:run|execute|commit|push|install|test|build|check|verify|tell|explain|show)\b/i;
const ONLY_REFERS = String.raw`\b(?:(?:like|as|based on|see|according to|than|similar to) (?:\w+ ){0,3}|(?:for|from|using|uses?|imports?) (?:the )?)\W?`;

/** Whether the task goes on after its files are changed. */
export function needsCommand(task: string): boolean {
  return NEEDS_A_COMMAND.test(task);
}

export function targetsOf(request: UserRequest, goal: Goal, files: ProjectFiles): Targets | undefined {
  const { named, created, deleted, edited } = request.files;
  const movesFiles = deleted.length > 0 || request.orders.some(({ verb }) => /^(?:copy|duplicate|move)$/.test(verb));
  if (request.intent !== "change" || movesFiles) return undefined;
  const existing = (names: string[]): string[] => names.flatMap((name) => locate(name, files) ?? []);
  const isReference = (name: string): boolean =>
    new RegExp(ONLY_REFERS + RegExp.escape(name), "i").test(goal.task) && goal.kind !== "remove";

  let names = [
    ...created.map((name) => locate(name, files) ?? name),
    ...existing(edited.filter((name) => !isReference(name))),
  ];
  if (names.length === 0 && named.length === 0) names = findByWords(goal, files);
  else if (names.length === 0 && existing(named).length === 1)
    names = existing(named.filter((name) => !isReference(name)));
  if (request.wantsTestsPassing) names = names.filter((name) => !isTestFile(name));
  if (names.length === 0 || names.length > MOST_TARGETS) return undefined;

  const hasLooseEnds = created.length === 0 && existing(named).some((name) => !names.includes(name));
  const isOneOrder = request.orders.length <= names.length || named.length > 0;
  return { names, isWholeTask: isOneOrder && !hasLooseEnds && !needsCommand(goal.task) };
}

/** Every file that holds what is to be replaced, or else the one that stands out by the task's words. */
function findByWords({ task, replaced }: Goal, files: ProjectFiles): string[] {
  const found = searchProject(task, files);
  if (replaced) return found.filter(({ text }) => text.includes(replaced)).map(({ name }) => name);
  const [best, second] = found.filter(({ name }) => !isTestFile(name));
  return best && best.score >= 1.5 * (second?.score ?? 0) ? [best.name] : [];
}

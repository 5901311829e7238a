import { parse } from "node:path";
import { hasWord, isTestFile, type Order, type UserRequest } from "@aos/turn";
import { searchProject } from "./attachments/search.ts";
import { newFilesOf } from "./new-files.ts";
import { locate, locateAll, type ProjectFiles } from "./project-files.ts";
import type { Goal } from "./rewrite/goal.ts";

/** The files that a task plainly changes or makes, so that the model need not be asked which. */
export interface Targets {
  names: string[];
  /** The task asks for nothing beyond those files. */
  isWholeTask: boolean;
}

const MOST_TARGETS = 4;
const LONGEST_SHOWN_TEST = 800;
const WHOLE_FILES = /^(?:(?!from|in|to|for)\S+ ){0,3}(?:files|folders?|director(?:y|ies))\b(?! (?:names?|paths?|list))/;
const NEEDS_A_COMMAND =
  /(?:^|[.,;:] |\b(?:and|then) )(?:then |please )?(?:run|execute|commit|push|install|test|build|check|verify|tell|explain|show)\b/i;
const SPARES_SOME = /\b(?:not|don't|only|except|leave|keep|without)\b/i;
const ONLY_REFERS = String.raw`\b(?:(?:like|as|based on|see|according to|than|similar to) (?:\w+ ){0,3}|(?:for|from|using|uses?|imports?) (?:the )?)\W?`;

/** Whether the task goes on after its files are changed. */
export function needsCommand(task: string): boolean {
  return NEEDS_A_COMMAND.test(task);
}

export function targetsOf(request: UserRequest, goal: Goal, files: ProjectFiles): Targets | undefined {
  if (!request.invitesChange || isAboutWholeFiles(request, files)) return undefined;
  const { named } = request.files;
  const created = [...new Set([...request.files.created, ...newFilesOf(goal.task, request, files)])];
  const names = candidatesOf(request, created, goal, files);
  if (names.length === 0 || names.length > MOST_TARGETS) return undefined;

  const isLeftOut = (name: string): boolean => !names.includes(name) && !isTestFile(name);
  const hasLooseEnds = locateAll([...(created.length === 0 ? named : []), ...request.files.alsoEdited], files).some(
    isLeftOut,
  );
  const isOneOrder = request.orders.length <= names.length || named.length > 0;
  return { names, isWholeTask: isOneOrder && !hasLooseEnds && !needsCommand(goal.task) };
}

/** Asked to delete a folder, or to rename a file, a small model would change the text that it is shown. */
function isAboutWholeFiles({ orders, files: { named, deleted } }: UserRequest, files: ProjectFiles): boolean {
  if (orders.length === 0) return locateAll(named, files).length < named.length;
  const movesFiles = ({ verb, rest }: Order): boolean =>
    /^(?:copy|duplicate|move)$/.test(verb) || WHOLE_FILES.test(rest);
  return deleted.length > 0 || orders.some(movesFiles);
}

function candidatesOf(request: UserRequest, created: string[], goal: Goal, files: ProjectFiles): string[] {
  const { named, edited } = request.files;
  const mayRefer = goal.kind !== "remove" && request.orders[0]?.verb !== "export";
  const isTarget = (name: string): boolean =>
    !(mayRefer && new RegExp(ONLY_REFERS + RegExp.escape(name), "i").test(goal.task)) &&
    !(request.wantsTestsPassing && isTestFile(name));

  const isRename = goal.replaced !== undefined && request.orders[0]?.verb === "rename" && !SPARES_SOME.test(goal.task);
  const ordered = [...created.map((name) => locate(name, files) ?? name), ...locateAll(edited.filter(isTarget), files)];
  // A name that changes in one file must change in the other files that the task names.
  const users = locateAll(named, files).filter(
    (name) => isRename && hasWord(files.read(name) ?? "", goal.replaced ?? ""),
  );
  if (ordered.length > 0 || users.length > 1) return [...new Set([...ordered, ...users])];
  const isPlace = (name: string): boolean =>
    [` in ${name}`, ` to ${name} that `].some((words) => goal.task.includes(words)) ||
    request.orders.some(({ verb, rest }) => verb === "fix" && rest.startsWith(name));
  const places = locateAll(named, files).length === 1 ? named : named.filter(isPlace);
  const [place] = locateAll(places.filter(isTarget), files);
  if (place) return [place];
  if (request.wantsTestsPassing) return testedFile(request, files)?.names ?? [];
  return named.length === 0 ? findByWords(goal, files) : [];
}

/** The one file that the one test in question uses, and that test, if it is short. */
export function testedFile(request: UserRequest, files: ProjectFiles): { names: string[]; test: string } | undefined {
  const { names } = files.list();
  const namedTests = locateAll(request.files.named, files).filter(isTestFile);
  const [name, another] = namedTests.length > 0 ? namedTests : names.filter(isTestFile);
  const test = name && !another ? files.read(name) : undefined;
  if (!test || test.length > LONGEST_SHOWN_TEST) return undefined;
  const imports = test.match(/^.*\b(?:import|require)\b.*/gm)?.join("\n") ?? "";
  const used = names.filter((path) => !isTestFile(path) && hasWord(imports, parse(path).name));
  return used.length === 1 ? { names: used, test } : undefined;
}

/** Every file that holds what is to be replaced, or else the one that stands out by the task's words. */
function findByWords({ task, replaced }: Goal, files: ProjectFiles): string[] {
  const found = searchProject(task, files);
  if (replaced) return found.filter(({ text }) => text.includes(replaced)).map(({ name }) => name);
  const [best, second] = found.filter(({ name }) => !isTestFile(name) || /\.ya?ml$/.test(name));
  return best && best.score >= 1.5 * (second?.score ?? 0) ? [best.name] : [];
}

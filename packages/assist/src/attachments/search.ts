import type { ProjectFiles } from "../project-files.ts";
import { relevance, termsOfTask } from "../terms.ts";

const MOST_SEARCHED_FILES = 200;

/** The files whose names and contents share words with the task, the best first. */
export function searchProject(task: string, files: ProjectFiles): { name: string; text: string; score: number }[] {
  const found = files
    .list()
    .names.slice(0, MOST_SEARCHED_FILES)
    .flatMap((name) => {
      const text = files.read(name);
      return text === undefined ? [] : [{ name, text }];
    });
  const terms = termsOfTask(task);
  // Such names as .gitignore and Dockerfile are words run together.
  const withParts = (name: string): string =>
    [name, ...[...terms].filter((term) => term.length > 4 && name.toLowerCase().includes(term))].join(" ");
  const [byName, byText] = [found.map(({ name }) => withParts(name)), found.map(({ text }) => text)].map((each) =>
    relevance(each, terms),
  );
  return found
    .map((file, index) => ({ ...file, score: (byName?.[index] ?? 0) + (byText?.[index] ?? 0) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

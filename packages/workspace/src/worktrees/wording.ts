import { listOf } from "../list-of.ts";
import type { ClassifiedFile } from "./classify-work.ts";

const FILES_NAMED = 8;

const WHY_UNCOMMITTABLE: Partial<Record<ClassifiedFile["kind"], (files: string) => string>> = {
  ignored: (files) => `Git ignores ${files}: change .gitignore, add it with \`git add --force\`, or delete it.`,
  submodule: (files) => `Some of it is inside the submodule ${files}: commit and push it from there.`,
  nested_repository: (files) => `${files} is a git repository of its own: delete its .git, or make it a submodule.`,
  tracked_env_file: (files) => `aos never commits ${files}, which may hold keys: commit it yourself.`,
  outside: (files) => `The task changed ${files} in your own checkout, outside its worktree.`,
};

/** Says why a branch cannot hold these files, if that is so. */
export function explainUncommittable(classified: ClassifiedFile[]): string | undefined {
  const sentences = Object.entries(WHY_UNCOMMITTABLE).flatMap(([kind, explain]) => {
    const files = classified.filter((each) => each.kind === kind).map(({ file }) => file);
    return files.length > 0 ? [explain(listed(files))] : [];
  });
  return sentences.join(" ") || undefined;
}

export function listed(files: string[]): string {
  return listOf(files, FILES_NAMED);
}

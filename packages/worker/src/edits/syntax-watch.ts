import { predictText } from "@aos/guard";
import type { EditTarget } from "./pending-write.ts";
import { textOf } from "./file-content.ts";
import type { SyntaxChecker } from "./syntax-checker.ts";

const MAX_PROBLEMS = 10;

/**
 * Checks the text that a change is expected to leave, while the agent writes it. Gives the function that takes the
 * text that it did leave, and gives the new errors.
 */
export function watchSyntax(
  { name, change, found }: EditTarget,
  checker: SyntaxChecker,
  usesProjectTypescript: () => boolean,
): (after: string) => Promise<string[]> {
  const typescriptFrom = usesProjectTypescript() ? change.path : undefined;
  const before = textOf(found);
  if (before === undefined) return async () => [];
  const check = (after: string): Promise<string[]> => checker.check({ name, before, after, typescriptFrom });
  const expected = predictText(before, change);
  const ahead = expected === undefined ? undefined : check(expected);
  if (!ahead) checker.warm(name, typescriptFrom);
  return async (after) => {
    if (after === before) return [];
    return ahead && after === expected ? ahead : check(after);
  };
}

/** The new errors that these changes would bring, where their result can be told beforehand. */
export async function predictProblems(
  targets: EditTarget[],
  { checker, usesProjectTypescript }: { checker: SyntaxChecker; usesProjectTypescript: () => boolean },
): Promise<string[]> {
  const checks = targets.map((target) => {
    const expected = predictText(textOf(target.found) ?? "", target.change);
    return expected === undefined ? Promise.resolve([]) : watchSyntax(target, checker, usesProjectTypescript)(expected);
  });
  return (await Promise.all(checks)).flat();
}

export function reportProblems(all: string[]): { problems: string[]; report: string } {
  const problems = all.slice(0, MAX_PROBLEMS);
  const rest = all.length > MAX_PROBLEMS ? [`… and ${all.length - MAX_PROBLEMS} more`] : [];
  return {
    problems,
    report: ["The saved file has new syntax errors. Fix them next:", ...problems, ...rest].join("\n"),
  };
}

import { predictText } from "@aos/guard";
import type { Target } from "./pending-write.ts";
import { textOf } from "./snapshot.ts";
import type { SyntaxChecker } from "./syntax-checker.ts";

const MOST_PROBLEMS = 10;

/**
 * Checks the text that a change is expected to leave, while the agent writes it. Gives the function that takes the
 * text that it did leave, and gives the new errors.
 */
export function watchSyntax(
  { name, change, found }: Target,
  checker: SyntaxChecker,
  useProjectTypescript: boolean,
): (after: string) => Promise<string[]> {
  const typescriptFrom = useProjectTypescript ? change.path : undefined;
  const before = textOf(found);
  if (before === undefined) return async () => [];
  const check = (after: string): Promise<string[]> => checker.check({ name, before, after, typescriptFrom });
  const expected = predictText(before, change);
  const ahead = expected === undefined ? checker.warm(name, typescriptFrom) : check(expected);
  return async (after) => (after === before ? [] : ((after === expected ? ahead : undefined) ?? check(after)));
}

/** The new errors that these changes would bring, where their result can be told beforehand. */
export async function predictProblems(
  targets: Target[],
  { checker, useProjectTypescript }: { checker: SyntaxChecker; useProjectTypescript: boolean },
): Promise<string[]> {
  const checks = targets.map((target) => {
    const expected = predictText(textOf(target.found) ?? "", target.change);
    return expected === undefined ? Promise.resolve([]) : watchSyntax(target, checker, useProjectTypescript)(expected);
  });
  return (await Promise.all(checks)).flat();
}

export function reportProblems(all: string[]): { problems: string[]; report: string } {
  const problems = all.slice(0, MOST_PROBLEMS);
  const rest = all.length > MOST_PROBLEMS ? [`… and ${all.length - MOST_PROBLEMS} more`] : [];
  return {
    problems,
    report: ["The saved file has new syntax errors. Fix them next:", ...problems, ...rest].join("\n"),
  };
}

import { commandOf, type ToolStep } from "../tools/step.ts";

/** The latest run of the project's tests by the model. */
export interface TestRun {
  command: string;
  passed: boolean;
  /** A later step may have changed the code, so the result may no longer hold. */
  isStale: boolean;
}

const WRAPPERS = String.raw`(?:(?:\w+=\S* |timeout \S+ |time |docker(?:[ -]compose)? (?:run|exec)(?: -\S+)* \S+ |npx |bunx |(?:pnpm|yarn|bundle) (?:exec )?|(?:uv|poetry|pipenv) run ))*`;
const RUNNERS = [
  String.raw`(?:npm|pnpm|yarn|bun)(?: (?:--filter|-F|-C|--prefix|-w|workspace) \S+| -\S+)*(?: run)? (?:test\S*|t)`,
  String.raw`(?:\S*/)?(?:vitest|jest|mocha|ava|pytest|py\.test|tox|rspec|phpunit|ctest|prove|bats)`,
  String.raw`(?:\S*/)?(?:cargo(?: \+\S+)?|go|deno|dotnet|swift|mix|zig(?: build)?|playwright|rake|rails|dart|flutter|sbt|stack|cabal|bazel|composer|php artisan|python[\d.]* manage\.py) (?:test|nextest)`,
  String.raw`(?:make|just) (?:test|check)\S*`,
  String.raw`(?:\./)?(?:mvnw?|gradlew?)(?: \S+)*? (?:test|verify|check)`,
  String.raw`node(?: -\S+)* --test`,
  String.raw`(?:\S*/)?python[\d.]* -m (?:pytest|unittest)`,
  String.raw`(?:(?:node|python[\d.]*|ruby|sh|bash) |\./)\S*(?<![a-z])(?:tests?|spec)(?![a-z])\S*`,
];
const TEST_COMMAND = new RegExp(`^${WRAPPERS}(?:${RUNNERS.join("|")})(?: |$)`);
const SEPARATOR = /&&|\|\||[;|\n]|&(?![\d>])/;
const FAILURE_SUMMARY =
  /\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:#|ℹ) fail [1-9]|^not ok\b|^(?:--- )?FAIL(?:ED)?\b|test result: FAILED|^AssertionError\b/m;
const ONLY_LOOKS = /^(?:ls|cat|head|tail|grep|rg|wc|pwd|git (?:status|diff|log|show))\b[^>;&]*$/;
const LONGEST_COMMAND = 2000;

export function lastTestRun(history: ToolStep[]): TestRun | undefined {
  const index = history.findLastIndex((step) => simpleCommandsOf(commandOf(step)).some(isTestCommand));
  const step = history[index];
  if (step?.kind !== "ran") return undefined;
  const command = commandOf(step);
  // In `npm test | tail` the exit code is another program's, so only the runner's summary tells.
  const endsWithTests = isTestCommand(simpleCommandsOf(command).at(-1) ?? "");
  const passed = endsWithTests ? step.ok : !FAILURE_SUMMARY.test(step.outputEnd);
  return { command, passed, isStale: history.slice(index + 1).some(mayChangeCode) };
}

/** The run's command without what only trims its output, if it does nothing but run the tests. */
export function repeatableCommand({ command }: TestRun): string | undefined {
  const bare = command.replace(/(?: 2>&1)?(?: \| (?:tail|head)(?: -n)? -?\d+)?$/, "");
  return isTestCommand(bare) && !/[;&|<>`$\n]/.test(bare) ? bare : undefined;
}

/** The simple commands of a list or pipeline. Quotes are not heeded, which is close enough to tell their programs. */
export function simpleCommandsOf(command: string): string[] {
  return command
    .slice(0, LONGEST_COMMAND)
    .split(SEPARATOR)
    .map((part) => part.replace(/^[\s(]+/, "").trimEnd());
}

function isTestCommand(part: string): boolean {
  return TEST_COMMAND.test(part);
}

function mayChangeCode(step: ToolStep): boolean {
  if (step.kind !== "ran") return false;
  const { action } = step.call;
  return action.kind === "shell" ? !ONLY_LOOKS.test(action.command) : action.kind === "edit" && step.ok;
}

import { commandOf, editedPaths, type ToolStep } from "../tools/step.ts";
import { simpleCommandsOf } from "./commands.ts";
import { topicsOf } from "./topics.ts";

/** The run of the project's tests by the model that tells how they stand. */
export interface TestRun {
  command: string;
  passed: boolean;
  /** A later step may have changed the code, so the result may no longer hold. */
  isStale: boolean;
  /** Where the result is in doubt, a command that would settle it and does nothing but run tests. */
  repeat?: string;
  /** Set if aos made the run, which the model has then not seen. */
  output?: string;
}

const WRAPPERS = String.raw`(?:(?:\w+=\S* |timeout \S+ |time |docker(?:[ -]compose)? (?:run|exec)(?: -\S+)* \S+ |npx |bunx |(?:pnpm|yarn|bundle) (?:exec )?|(?:uv|poetry|pipenv) run ))*`;
const RUNNERS = [
  String.raw`(?:npm|pnpm|yarn|bun)(?: (?:--filter|-F|-C|--prefix|-w|workspace) \S+| -\S+)*(?: run)? (?:test\S*|t)`,
  String.raw`(?:\S*/)?(?:vitest|jest|mocha|ava|pytest|py\.test|tox|rspec|phpunit|ctest|prove|bats)`,
  String.raw`(?:\S*/)?(?:cargo(?: \+\S+)?|go|deno|dotnet|swift|mix|zig(?: build)?|playwright|rake|rails|dart|flutter|sbt|stack|cabal|bazel|composer|php artisan|python[\d.]* manage\.py) (?:test|nextest)`,
  String.raw`(?:make|just) (?:test|check)\S*`,
  String.raw`(?:\./)?(?:mvnw?|gradlew?)(?: \S+)*? (?:test|verify|check)`,
  String.raw`node(?: -\S+)* --test`,
  String.raw`(?:\S*/)?python[\d.]*(?: -\w+)* -m (?:pytest|unittest)`,
  String.raw`(?:(?:node|python[\d.]*|ruby|sh|bash) |\./)\S*(?<![a-z])(?:tests?|spec)(?![a-z])\S*`,
];
const TEST_COMMAND = new RegExp(`^${WRAPPERS}(?:${RUNNERS.join("|")})(?: |$)`);
const FAILURE_SUMMARY =
  /\b[1-9]\d* (?:failed|failing|failures?)\b|^(?:#|ℹ) fail [1-9]|^not ok\b|^(?:--- )?FAIL(?:ED)?\b|test result: FAILED|^AssertionError\b/m;
const CANNOT_START = /not ?found|cannot find|no such file|permission|read-only|connect/i;
const PASS_SUMMARY = /\b\d+ pass|\bpass \d|^ok\b|test result: ok|\b0 fail/im;
const ONLY_LOOKS = /^(?:cd|echo|true|ls|cat|head|tail|grep|rg|wc|pwd|git (?:status|diff|log|show))\b[^>]*$/;
const EDITS_IN_PLACE = /\b(?:sed|perl) -\w*i/;
const DOCUMENT = /\.(?:md|rst|txt)$/;
/** A flag whose value picks tests by name. */
const FILTER = /^--?(?:k|t|g|m|run|grep|filter|tests?|test-?name-?pattern|Dtest)$/i;
const TYPED = String.raw`(?:\x60([^\x60\n]{1,200})\x60|((?:node|python3?|pytest|(?:npm|pnpm|yarn|cargo|go) test)(?: \S{0,100}[./]\S{0,100})?))`;
/** The whole command, as the subject of a sentence that says that it fails or is to pass. */
const COMMAND_TO_PASS = new RegExp(
  String.raw`(?:^|[.!?] |\b(?:make|get|until|so that|ensure|sure) )${TYPED} ` +
    String.raw`(?:(?:must |should |to )?pass|green|fails|(?:is|has been) (?:red|failing))`,
  "gim",
);
/** The user may have said where, how or whether to run it. */
const SPEAKS_OF_RUNNING = /\b(?:run|running|execut\w+|ci)\b|\b(?:in|from|under|inside) `?[\w.-]+\/(?![\w/-]*\.\w)/i;
const WHOLE_SUITE = /^(?:run|discover|\.|\.\/(?:\.\.\.)?)$/;

/**
 * The latest run, unless that passed on only a part of the tests that had failed. A part that `subject` speaks of is
 * all that was at stake.
 */
export function decidingTestRun(history: ToolStep[], subject: string): TestRun | undefined {
  const runs = history.filter((step) => simpleCommandsOf(commandOf(step)).some(isTestCommand));
  const last = runs.at(-1);
  if (!last) return undefined;
  const latest = readRun(last, history);
  const part = selectionOf(latest.command);
  if (!latest.passed || !topicsOf(part.join(" ")).isDisjointFrom(topicsOf(subject))) return latest;
  const earlier = runs.findLast((step) => isNarrower(part, selectionOf(commandOf(step))));
  const wider = earlier && readRun(earlier, history);
  if (!wider || wider.passed) return latest;
  // The model may have fixed all that failed, which only a fresh run can refute.
  return wider.isStale ? { ...latest, repeat: wider.repeat } : wider;
}

/** The one command that a prompt gives for running its tests, as in "Make `npm test` pass". */
export function testCommandIn(prompt: string): string | undefined {
  const typed = Array.from(prompt.matchAll(COMMAND_TO_PASS), ([, quoted, plain]) => quoted ?? plain ?? "");
  const [only, another] = new Set(typed.filter((command) => bareCommand(command) === command));
  return another === undefined && only && !SPEAKS_OF_RUNNING.test(prompt.replace(only, "")) ? only : undefined;
}

/** Tests that cannot even start, perhaps for want of a dependency, report no failure. */
export function reportsFailure(output: string): boolean {
  return FAILURE_SUMMARY.test(output) || (/^\w+Error\b/m.test(output) && !CANNOT_START.test(output));
}

function readRun(step: ToolStep, history: ToolStep[]): TestRun {
  const later = history.slice(history.indexOf(step) + 1);
  const command = commandOf(step);
  const { ok, outputEnd } = step.kind === "ran" ? step : { ok: false, outputEnd: "" };
  // In `npm test | tail` the exit code is another program's, so only the runner's summary tells.
  const endsWithTests = isTestCommand(simpleCommandsOf(command).at(-1) ?? "");
  const passed = endsWithTests ? ok : !FAILURE_SUMMARY.test(outputEnd);
  const isStale = later.some(mayChangeCode);
  const isUnproven = !endsWithTests && !PASS_SUMMARY.test(outputEnd);
  const isInDoubt = passed ? (isUnproven || later.some(editsCode)) && !mayHaveRunElsewhere(step, history) : isStale;
  return { command, passed, isStale, repeat: isInDoubt ? bareCommand(command) : undefined };
}

/** An agent's shell may stay in another folder or be given one. Such a run could fail in the project's own. */
function mayHaveRunElsewhere(step: ToolStep, history: ToolStep[]): boolean {
  if (commandOf(step).startsWith("cd /")) return false;
  const input = step.kind === "ran" ? step.call.input : undefined;
  const earlier = history.slice(0, history.indexOf(step)).flatMap((each) => simpleCommandsOf(commandOf(each)));
  return "workdir" in Object(input) || earlier.some((part) => part.startsWith("cd "));
}

/** The command without what only trims its output or hides its exit code, if the rest only runs the tests. */
function bareCommand(command: string): string | undefined {
  const bare = command.replace(/(?: 2>&1)?(?: \| (?:tail|head|grep)\b[^;&]*| \|\| true)?$/, "");
  const run = bare.replace(/^cd [\w./-]+ && /, "");
  return isTestCommand(run) && !/[;&|<>`$\n]/.test(run) ? bare : undefined;
}

/** The paths and names by which a command picks its tests. There are none if it runs them all. */
function selectionOf(command: string): string[] {
  const run = simpleCommandsOf(command).findLast(isTestCommand) ?? "";
  const words = run.replace(TEST_COMMAND, "").split(/[ =]/);
  return words.filter((word, index) => {
    const previous = words[index - 1] ?? "";
    const isOption = /^--?\w/.test(previous) && !FILTER.test(previous) && !/test|spec/i.test(word);
    return /^["'\w.]/.test(word) && !isOption && !WHOLE_SUITE.test(word);
  });
}

function isNarrower(part: string[], whole: string[]): boolean {
  const liesWithin = whole.every((outer) => part.some((inner) => inner.startsWith(outer)));
  return liesWithin && part.some((inner) => !whole.includes(inner));
}

function isTestCommand(part: string): boolean {
  return TEST_COMMAND.test(part);
}

function mayChangeCode(step: ToolStep): boolean {
  const parts = simpleCommandsOf(commandOf(step));
  return editedPaths(step).length > 0 || parts.some((part) => !ONLY_LOOKS.test(part) && !isTestCommand(part));
}

function editsCode(step: ToolStep): boolean {
  return editedPaths(step).some((path) => !DOCUMENT.test(path)) || EDITS_IN_PLACE.test(commandOf(step));
}

import { stripVTControlCharacters } from "node:util";
import type { Environment } from "@aos/protocol";
import type { CheckResult } from "@aos/turn";
import { titleOf } from "../approvals/describe-call.ts";
import { isConfined, judgeCommand, leaderOf } from "./call-policy.ts";
import type { Task } from "./task.ts";
import { notingLeftovers } from "./worktree.ts";

const KEPT_CHARACTERS = 256_000;
const TOLD_CHARACTERS = 4000;
const NO_SUCH_PROGRAM = /^\S*sh: (?:(?:line )?1: )?([\w.-]+): (?:command )?not found$/m;
const FAILURE = /\b(fail(ed|ing|ure)?|error|assert\w*|expected|not ok|panic\w*)\b|[✗✘×]/i;

/** `--check`: Done means that the user's command passed after the model's last change. */
export async function runCheck(task: Task): Promise<CheckResult | undefined> {
  const { check: command, checkIsUntrusted, cwd } = task.session.record;
  if (command === null) return undefined;
  if (!checkIsUntrusted) return runAsCheck(task, command, task.mode === "auto");
  const confined = isConfined(task, command);
  const concern = await judgeCommand(task, { command });
  if (concern) {
    const call = { tool: "check", action: { kind: "shell", command } } as const;
    const title = titleOf(call, cwd, (text) => task.services.secrets.mask(text));
    if (!(await task.ask({ title, ...concern, detail: command, detailKind: "command" })))
      return { kind: "denied", command };
  }
  return runAsCheck(task, command, confined);
}

/** The model has run this command, or the user has named it, so it may run wherever the model's would not be asked about. */
export async function runTests(task: Task, command: string): Promise<CheckResult | undefined> {
  // At a terminal the agent's own rules decide what is asked, and aos does not know them.
  if (task.message.terminal) return undefined;
  const confined = isConfined(task, command);
  const concern = await judgeCommand(task, { command });
  const isAllowed = !concern || leaderOf(task).session.approvals.isAlwaysAllowed(concern);
  return isAllowed ? runAsCheck(task, command, confined) : undefined;
}

async function runAsCheck(task: Task, command: string, confined: boolean): Promise<CheckResult> {
  task.show("checking");
  const { failure, output } = await notingLeftovers(task, () => runCommand(command, task, { confined }));
  if (!task.signal.aborted) task.session.journal.append({ type: "check", command, ok: !failure, output });
  if (!failure) return { kind: "passed" };
  return { kind: "failed", command, how: failure, output, lacksProgram: lacksProgram(command, output) };
}

/** A program that is given by its path may be one that the task is to make. */
function lacksProgram(command: string, output: string): boolean {
  const missing = NO_SUCH_PROGRAM.exec(output)?.[1];
  return missing !== undefined && missing === command.trim().split(/\s/, 1)[0];
}

/** Runs a command of the user's through `sh`, in the task's folder. */
export async function runCommand(
  command: string,
  task: Task,
  { confined, variables }: { confined: boolean; variables?: Environment },
): Promise<{ failure?: string; output: string }> {
  const { services, session, message, signal } = task;
  const { checkMs } = services.settings.current.timeouts;
  const { cwd } = session.record;
  const { spawnAgent } = await import("@aos/drivers/process");
  const env = { ...services.catalog.withoutKeys(message.env), ...variables, PWD: cwd };
  const inside = confined ? await task.sandbox.confine(command) : undefined;
  const args = ["-c", 'exec /bin/sh -c "$0" 2>&1', inside?.line ?? command];
  const shell = spawnAgent({ command: "/bin/sh", args, cwd, env });
  let output = "";
  shell.stdin.end();
  shell.stdout.setEncoding("utf8").on("data", (text: string) => (output = (output + text).slice(-KEPT_CHARACTERS)));
  const overdue = AbortSignal.timeout(checkMs);
  const cancelled = AbortSignal.any([signal, overdue]);
  const end = (): void => void shell.end();
  cancelled.addEventListener("abort", end);
  if (cancelled.aborted) end();
  const { how, code } = await shell.exited;
  cancelled.removeEventListener("abort", end);
  const note = await inside?.finish({ ok: code === 0, output });
  if (note) output += `\n${note}`;
  const failure = overdue.aborted ? `did not finish in ${checkMs / 1000} s (timeouts.checkMs)` : how;
  return {
    failure: code === 0 && !overdue.aborted ? undefined : failure,
    output: relevantEnd(services.secrets.mask(stripVTControlCharacters(output))),
  };
}

/** The end of the output. Where a long summary has pushed the failures out of that, their lines come first. */
export function relevantEnd(output: string, maxCharacters: number = TOLD_CHARACTERS): string {
  const text = output.trim();
  if (text.length <= maxCharacters) return text;
  const tailLength = Math.floor(maxCharacters * 0.7);
  const failures = text
    .slice(0, -tailLength)
    .split("\n")
    .filter((line) => FAILURE.test(line))
    .join("\n")
    .slice(tailLength - maxCharacters);
  return `${failures}\n[…]\n${text.slice(-tailLength)}`.trim().toWellFormed();
}

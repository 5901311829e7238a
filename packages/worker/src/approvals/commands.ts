import { hash } from "node:crypto";
import { join } from "node:path";
import { foldersToRoot } from "@aos/protocol";
import type { PathAccess, PlainCommand } from "@aos/sandbox/commands";
import { isInside, realTarget } from "@aos/workspace";
import { type Bounds, type Concern, concernAbout, isPrivate, SHELL } from "./policy.ts";

/** The comment with which a model asks to run a command outside the sandbox. */
export const OUTSIDE_MARK = "# unsandboxed";

/** Marks an allow rule among a session's "always" answers. */
const RULE = "rule ";
/** A quick test, so that most commands in `full` and `auto` need not load the shell parser. */
const MAY_DELETE = /\b(rm|find|rimraf|trash)\b/;

export interface ShellCommand {
  command: string;
  /** The folder that it starts in. */
  cwd: string;
}

export interface Allowances {
  rules: string[];
  /** The user's own check, whose commands count as rules without wildcards. */
  check: string | undefined;
  /** What the session's "always" answers have granted. */
  granted: string[];
}

export function asksToLeaveSandbox(command: string): boolean {
  return command.trimEnd().endsWith(OUTSIDE_MARK);
}

/** Gives nothing for a command that may run unasked. In `auto` it then runs in the sandbox. */
export async function concernAboutCommand(
  shell: ShellCommand,
  bounds: Bounds,
  allowances: Allowances,
): Promise<Concern | undefined> {
  const leaves = bounds.mode === "auto" && asksToLeaveSandbox(shell.command);
  const deleted = await folderDeletedBy(shell, bounds);
  const reasons = [deleted && `It deletes ${deleted}.`, leaves && "It would run outside the sandbox."].filter(Boolean);
  if (reasons.length > 0)
    return { why: reasons.join(" "), about: deleted ? "deletion" : undefined, ...onlyThis(shell) };
  if (bounds.mode === "full" || bounds.mode === "auto") return undefined;
  return concernAboutUnconfined(shell, bounds, allowances);
}

async function folderDeletedBy({ command, cwd }: ShellCommand, { project, home }: Bounds): Promise<string | undefined> {
  if (!MAY_DELETE.test(command)) return undefined;
  const { deletedFolder } = await import("@aos/sandbox/commands");
  const names = new Map([
    [home, "your home folder"],
    [project, "the whole project"],
    ...foldersToRoot(project).map((folder) => [join(folder, ".git"), "the project's git repository"] as const),
  ]);
  return names.get(deletedFolder(command, { cwd, home, protectedFolders: [...names.keys()] }) ?? "");
}

async function concernAboutUnconfined(
  shell: ShellCommand,
  bounds: Bounds,
  { rules, check, granted }: Allowances,
): Promise<Concern | undefined> {
  const { accessesOf, matchRules, plainCommands, prefixRules } = await import("@aos/sandbox/commands");
  const ask = (why: string, always = onlyThis(shell)): Concern => ({
    why,
    about: "command",
    widerScope: SHELL.scope,
    ...always,
  });
  if (shell.command.trim() === check?.trim() && shell.cwd === bounds.project) return undefined;
  const commands = plainCommands(shell.command);
  const accesses = commands && accessesOf(commands, shell.cwd, bounds.home);
  if (!commands || !accesses) return ask(SHELL.why);
  const objection = accesses
    .values()
    .map((access) => objectionTo(access, bounds))
    .find(Boolean);
  // No rule would let this one through, so the advice must not be that for a command.
  if (objection) return { ...ask(`${SHELL.why} ${objection}`), about: undefined };
  const grantedRules = granted.filter((grant) => grant.startsWith(RULE)).map((grant) => grant.slice(RULE.length));
  const matches = matchRules([...rules, ...grantedRules], plainCommands(check ?? ""));
  const unmatched = commands.filter((each) => !matches(each) && !entersProject(each, bounds));
  if (unmatched.length === 0) return undefined;
  const offered = prefixRules(unmatched);
  if (!offered) return ask(SHELL.why);
  const starts = offered.map((rule) => `"${rule.replace(/ \*$/, "")}"`).join(" or ");
  return ask(SHELL.why, { scope: `commands that start with ${starts}`, grants: offered.map((rule) => RULE + rule) });
}

/** Models begin many commands with a `cd` to where they already are. */
function entersProject({ variables, words: [program, folder] }: PlainCommand, { project }: Bounds): boolean {
  return program === "cd" && variables.length === 0 && folder?.replace(/\/$/, "") === project;
}

/** A rule allows a program. It does not allow access to a file that the mode would ask about. */
function objectionTo({ kind, path }: PathAccess, bounds: Bounds): string | undefined {
  switch (kind) {
    case "enter":
      return isInside(bounds.project, realTarget(path)) ? undefined : "This one runs outside the project.";
    case "mention":
      return isPrivate(path, realTarget(path), bounds) ? "This one names a file that may hold keys." : undefined;
    case "read":
      return concernAbout({ tool: kind, action: { kind, path } }, bounds)?.why;
    case "write":
      return concernAbout({ tool: kind, action: { kind: "edit", changes: [{ path }] } }, bounds)?.why;
  }
}

/** The grant is a digest, since it is stored and a command may hold a key. */
function onlyThis({ command, cwd }: ShellCommand): Pick<Concern, "scope" | "grants"> {
  return { scope: "repeats of this very command", grants: [`command ${hash("sha256", `${cwd}\0${command}`)}`] };
}

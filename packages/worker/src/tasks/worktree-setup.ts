import { foldersToRoot, messageOf, Refusal } from "@aos/protocol";
import { copyDependencies, environmentIn } from "@aos/workspace";
import { runCommand } from "./check.ts";
import type { Task } from "./task.ts";
import { originOf, notingLeftovers } from "./worktree.ts";

/** Makes a new worktree ready to run the project's tests, and points the turn's search paths at its own dependencies. */
export async function prepareWorktree(task: Task, isTrusted: boolean): Promise<void> {
  const { services, session, message, signal } = task;
  const { record, journal } = session;
  if (!record.worktree || record.role !== "coder") return;
  const roots = { origin: originOf(record, record.worktree), worktree: record.worktree.path };
  const tell = (text: string): void => journal.append({ type: "notice", text });
  if (record.needsSetup && services.settings.current.worktree.copyDependencies) {
    task.show("starting");
    try {
      const folders = await copyDependencies(roots, services.catalog.withoutKeys(message.env), signal);
      if (folders.length > 0) tell(`Copied ${folders.join(", ")} from the project.`);
    } catch (error) {
      if (!signal.aborted) tell(`The project's dependencies could not be copied. ${messageOf(error)}`);
    }
  }
  message.env = environmentIn(roots, message.env);
  if (!record.needsSetup) return;
  const command = setupCommand(task, isTrusted);
  if (command && !signal.aborted) {
    tell(`Setting up the worktree: ${command}`);
    const run = () =>
      runCommand(command, task, { confined: task.mode === "auto", variables: { AOS_PROJECT: record.project } });
    const { failure, output } = await notingLeftovers(task, run);
    if (failure) throw new Refusal(`The worktree's set-up \`${command}\` ${failure}.\n${output}`.trim());
    // The command may have made a virtual environment.
    message.env = environmentIn(roots, message.env);
  }
  // A set-up that was stopped runs again with the next message.
  record.needsSetup = signal.aborted;
}

/** A trusted project's own comes before the user's. */
function setupCommand({ services: { settings }, session, message }: Task, isTrusted: boolean): string | undefined {
  const folders = isTrusted
    ? foldersToRoot(session.record.project).filter((folder) => folder !== message.env.HOME)
    : [];
  const all = [...folders.map((folder) => settings.ofProject(folder)), settings.current];
  return all.map(({ worktree }) => worktree.setup).find((command) => command !== undefined);
}

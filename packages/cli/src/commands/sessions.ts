import { type Command, Option } from "commander";
import { defineReport, lazy, machineOption, wholeNumber } from "./define.ts";

const control = () => import("../sessions/control.ts");

export function addSessionCommands(program: Command): void {
  defineReport(program, "stop <id>", "Stop a task, and drop its queued messages", "aos stop 3f2a").action(
    lazy(control, "stop"),
  );

  defineReport(
    program,
    "approve <id>",
    "Answer the approval that a task waits for",
    "aos approve 3f2a",
    "aos approve 3f2a --deny",
  )
    .addOption(new Option("--deny", "refuse the call").conflicts("always"))
    .option("--always", "allow calls of this kind for the rest of the session")
    .option("--approval <approval>", "answer this approval only, instead of the oldest")
    .action(lazy(control, "approve"));

  defineReport(program, "ls", "List sessions, newest first", "aos ls --project .")
    .option("--project <folder>", "only those of this project")
    .addOption(machineOption("all those of another machine"))
    .option("-n, --limit <count>", "how many, 50 unless given", wholeNumber(1))
    .action(lazy(() => import("../sessions/list.ts"), "listSessions"));

  defineReport(
    program,
    "show <id>",
    "Show a session and its latest turn",
    "aos show 3f2a",
    "aos show 3f2a --diff > task.patch",
  )
    .option("--diff", "show what it changed, as a patch")
    .option("--all", "show every turn")
    .action(lazy(() => import("../sessions/show.ts"), "showSession"));

  defineReport(
    program,
    "analyst <id>",
    "Have an analyst judge a session's work",
    "aos analyst 3f2a --model local/qwen3",
  )
    .option("-m, --model <provider/model>", "its model, the analyst role's unless given")
    .action(lazy(control, "addAnalyst"));

  defineReport(
    program,
    "pin <id> <provider/model>",
    "Always use one model for a session",
    "aos pin 3f2a local/qwen3",
  ).action(lazy(control, "pin"));
  defineReport(program, "unpin <id>", "Let a session follow the default model again", "aos unpin 3f2a").action(
    lazy(control, "unpin"),
  );
  defineReport(
    program,
    "rm <id>",
    "Delete a session and its worktree, unless that holds unmerged work",
    "aos rm 3f2a",
  ).action(lazy(control, "remove"));
}

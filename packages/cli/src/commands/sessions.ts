import { Refusal, STATE_LABELS } from "@aos/protocol/client";
import { type Command, Option } from "commander";
import { age, defineReport, lazy, machineOption, wholeNumber } from "./define.ts";

const control = () => import("../sessions/control.ts");
const manage = () => import("../sessions/manage.ts");

export function addSessionCommands(program: Command): void {
  defineReport(program, "stop <id>", "Stop a task, and drop its queued messages", "aos stop 3f2a").action(
    lazy(control, "stop"),
  );

  defineReport(
    program,
    "approve <id> [reason...]",
    "Answer the approval that a task waits for",
    "aos approve 3f2a",
    'aos approve 3f2a --deny "Use pnpm here"',
  )
    .addOption(
      new Option("--deny", "refuse the call, and give the model the reason, if any").conflicts(["always", "every"]),
    )
    .option("--always", "allow calls of this kind for the rest of the session")
    .option("--every", "allow every shell command for the rest of the session")
    .option("--approval <approval>", "answer this approval only, instead of the oldest")
    .action(lazy(control, "approve"));

  defineReport(program, "ls", "List sessions, newest first", "aos ls --project .", 'aos ls --search "cart rounding"')
    .option("-s, --search <words>", "only those whose title, folder, prompts or id have all these words")
    .option("--project <folder>", "only those of this project")
    .addOption(new Option("--state <state...>", "only those in one of these states").choices(Object.keys(STATE_LABELS)))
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
    .option("--turn <number>", "with --diff, only this turn, counted from 1", wholeNumber(1))
    .option("--all", "show every turn")
    .addOption(new Option("--markdown", "print every turn as Markdown, to share").conflicts(["json", "diff"]))
    .action(lazy(() => import("../sessions/show.ts"), "showSession"));

  defineReport(
    program,
    "undo [id]",
    "Put back the files that a session's latest turn changed",
    "aos undo",
    "aos undo 3f2a",
  )
    .option("--force", "also those that have changed since; redo brings them back")
    .option("--turn <number>", "this turn, counted from 1", wholeNumber(1))
    .action(lazy(() => import("../sessions/undo.ts"), "undo"));
  defineReport(program, "redo [id]", "Take back an undo", "aos redo")
    .option("--turn <number>", "the undo of this turn", wholeNumber(1))
    .action(lazy(() => import("../sessions/undo.ts"), "redo"));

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
    "rename <id> <title...>",
    "Give a session another title",
    'aos rename 3f2a "Fix rounding"',
  ).action(lazy(manage, "rename"));

  defineReport(program, "merge <id>", "Bring a worktree task's branch into its project", "aos merge 3f2a --squash")
    .option("--squash", "as one commit, with the session's title")
    .option("--resolve", "on a conflict, have the task resolve it, and then merge")
    .action(lazy(manage, "merge"));

  defineReport(program, "rm <id...>", "Delete sessions, their histories and their worktrees", "aos rm 3f2a 9c41")
    .option("-f, --force", "stop them, and discard unmerged work")
    .action(lazy(manage, "remove"));

  defineReport(program, "prune", "Delete old sessions, but no unmerged work", "aos prune --older-than 30d --dry-run")
    .requiredOption("--older-than <time>", "those that were last used this long ago: 12h, 30d", ageToPrune)
    .option("--dry-run", "only list them")
    .action(lazy(manage, "prune"));
}

function ageToPrune(text: string): number {
  if (/^[\d.]+m$/i.test(text)) throw new Refusal(`${text} could be minutes or months. Give it as in 12h or 90d.`);
  return age(text);
}

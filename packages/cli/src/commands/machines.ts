import type { Command } from "commander";
import { collect, define, defineReport, lazy, listByDefault, modeOption, wholeNumber } from "./define.ts";

const machines = () => import("../machines/machines.ts");
const queue = () => import("../machines/queue.ts");

export function addMachineCommands(program: Command): void {
  const group = defineReport(program, "machines", "List and manage other machines, reached over SSH", "aos machines");
  defineReport(
    group,
    "add <name> <destination>",
    "Add a machine that ssh reaches without asking for anything",
    "aos machines add gpu ada@gpu-box",
    "aos machines add gpu ssh://ada@gpu-box:2222 --aos .local/bin/aos",
  )
    .option("--aos <path>", "where aos is on that machine, if it is not on the PATH that ssh gets")
    .action(lazy(machines, "addMachine"));
  defineReport(
    group,
    "remove <machine>",
    "Forget a machine. Its sessions stay on it",
    "aos machines remove gpu",
  ).action(lazy(machines, "removeMachine"));
  listByDefault(group, lazy(machines, "listMachines"));
}

/** The part of `aos worker` that faces other machines. */
export function addJoinCommands(worker: Command): void {
  defineReport(
    worker,
    "join",
    "Take tasks from the shared queue, in the background",
    "aos worker join --remote git@git.example.com:team/app.git",
    "aos worker join --mode full --allow-checks --remote git@git.example.com:team/app.git",
  )
    .requiredOption("--remote <url...>", "the git remotes whose tasks it takes", collect)
    .addOption(modeOption("the widest mode that a task may have, edits unless given"))
    .option("--allow-checks", "take tasks with a --check, which is a shell command")
    .option("--tasks <count>", "how many at once, as many as the model's server has slots unless given", wholeNumber(1))
    .action(lazy(queue, "joinQueue"));
  defineReport(worker, "leave", "Take no more queued tasks", "aos worker leave").action(lazy(queue, "leaveQueue"));
  define(
    worker,
    "link",
    "Serve another machine's aos on standard input and output, as ssh does",
    "aos worker link",
  ).action(lazy(() => import("../machines/link.ts"), "serveLink"));
}

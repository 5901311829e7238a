import { BUILT_IN_AGENTS } from "@aos/drivers/agents";
import { DEFAULT_AGENT } from "@aos/protocol/client";
import { type Command, Option } from "commander";
import { onlyCheck } from "../sessions/check-flag.ts";
import { run, send } from "../turns/run.ts";
import { collect, define, defineReport, lazy, machineOption, modeOption, seconds, wholeNumber } from "./define.ts";

export function addTurnCommands(program: Command): void {
  const runCommand = defineReport(
    program,
    "run [prompt...]",
    "Run one supervised turn in this folder",
    'aos run "Add a --verbose flag"',
    'aos run --mode full --check "npm test" "Fix the failing test"',
    "aos run --continue continue",
    "aos run - < task.md",
    'aos run --machine gpu "Add a --verbose flag"',
  );
  withChoices(withEarlierSession(runCommand))
    .addOption(machineOption("run it on another machine, in its copy of the folder"))
    .option("--project <folder>", "the folder to work in, this one unless given")
    .action(run);

  for (const { name: agent, title, terminal } of BUILT_IN_AGENTS) {
    if (!terminal) continue;
    const summary = `Open ${title}'s own interface, supervised. All arguments go to ${title}`;
    const command = define(program, `${agent} [arguments...]`, summary, `aos ${agent} --model local/qwen3`);
    command
      .helpOption(false)
      .allowUnknownOption()
      .action(async () => {
        // As they were typed, since the parser drops a "--".
        const args = process.argv.slice(process.argv.indexOf(agent, 2) + 1);
        if (/^(--help|-h)$/.test(args.join(" "))) command.addHelpText("after", `\n${title}'s own help:\n`).outputHelp();
        await (await import("../sessions/agent-terminal.ts")).openAgentTerminal(agent, terminal, args);
      });
  }
}

export function addTaskCommands(program: Command): void {
  const spawnCommand = defineReport(
    program,
    "spawn <project> [prompt...]",
    "Start a task in the background, and print its id",
    'aos spawn . --worktree --check "npm test" "Fix the failing test"',
    "aos spawn . --role analyst --model local/qwen3",
    'aos spawn . --queue --model local/qwen3 "Fix the failing test"',
  );
  const isForNewSession = ["continue", "session"];
  withChoices(withEarlierSession(spawnCommand))
    .addOption(
      new Option("--role <role>", "an analyst only reads, and gives a verdict")
        .choices(["coder", "analyst"])
        .conflicts(isForNewSession),
    )
    .addOption(new Option("--worktree", "work in a git worktree and branch of its own").conflicts(isForNewSession))
    .addOption(machineOption("run it on another machine, in its copy of the folder"))
    .addOption(
      new Option("--queue", "let any machine of the shared queue run it, from the pushed HEAD").conflicts([
        ...isForNewSession,
        "machine",
        "modelTools",
      ]),
    )
    .action(lazy(() => import("../turns/spawn.ts"), "spawn"));

  defineReport(
    program,
    "wait <id...>",
    "Follow tasks to their end. Exits 0 only if all are Done",
    "aos wait 3f2a 9c41",
    "aos wait 3f2a 9c41 --any --timeout 10m",
  )
    .option("--any", "only until the first ends, and exit as that one did")
    .option("--timeout <time>", "give up after this long, with exit code 124: 90s, 10m, 2h", seconds)
    .action(lazy(() => import("../turns/wait.ts"), "wait"));

  const sendCommand = defineReport(
    program,
    "send <id> [text...]",
    "Send a session a message, and follow its turn",
    'aos send 3f2a "Now add tests"',
    'aos send 3f2a --steer "Leave the lockfile alone"',
  );
  withChoices(sendCommand).option("--steer", "reach a busy model at its next step, instead of queueing").action(send);
}

function withEarlierSession(command: Command): Command {
  return command
    .addOption(new Option("-c, --continue", "continue the project's latest session").conflicts("session"))
    .option("-s, --session <id>", "continue this session");
}

export function withChoices(command: Command): Command {
  const names = BUILT_IN_AGENTS.map(({ name }) => name).join(", ");
  return command
    .option("--agent <agent>", `${names}, or one from the settings; ${DEFAULT_AGENT} unless given`)
    .option("-m, --model <provider/model>", "the model, pinned to the session")
    .addOption(modeOption("what runs without asking: the setting mode, or edits, unless given"))
    .option("--allow <command>", 'run such commands without asking, as in "npm test*"; repeatable', collect)
    .option("--check <command>", "a command that must pass for Done", onlyCheck)
    .addOption(
      new Option("--expect <result>", "what this turn must yield, inferred unless given").choices(["change", "answer"]),
    )
    .option("--attempts <count>", "if the turn ends early, put its files back and try afresh", wholeNumber(1))
    .option(
      "--escalate <provider/model>",
      "then let this model take over; repeat it for more",
      (model: string, earlier: string[] | false | undefined) => [...(earlier || []), model],
    )
    .option("--no-escalate", "let no other model take over any more")
    .option("--with-analyst [provider/model]", "have an analyst judge the work")
    .option("--max-steps <count>", "end the turn after this many tool steps", wholeNumber(1))
    .option("--max-tokens <count>", "end the turn after this many tokens", wholeNumber(1))
    .option("--max-time <time>", "end the turn after this long: 90s, 10m, 2h", seconds)
    .option("--model-tools", "let the model manage the catalog, with your approval");
}

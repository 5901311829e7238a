import { type Command, Option } from "commander";
import { run, send } from "../turns/run.ts";
import { defineReport, modeOption, seconds, wholeNumber } from "./define.ts";

export function addTurnCommands(program: Command): void {
  withChoices(
    defineReport(
      program,
      "run <prompt...>",
      "Run one supervised turn in this folder",
      'aos run "Add a --verbose flag"',
      'aos run --mode full --check "npm test" "Fix the failing test"',
      "aos run --continue continue",
      "aos run - < task.md",
    ),
  )
    .addOption(new Option("-c, --continue", "continue this project's latest session").conflicts("session"))
    .option("-s, --session <id>", "continue this session")
    .action(run);

  withChoices(
    defineReport(
      program,
      "send <id> <text...>",
      "Send a session a message, and follow its turn",
      'aos send 3f2a "Now add tests"',
    ),
  )
    .option("--steer", "reach a busy model at its next step, instead of queueing")
    .action(send);
}

function withChoices(command: Command): Command {
  return command
    .addOption(new Option("--agent <agent>", "the agent, pi unless given").choices(["pi", "opencode"]))
    .option("-m, --model <provider/model>", "the model, pinned to the session")
    .addOption(modeOption("what runs without asking, edits unless given"))
    .option("--check <command>", "a command that must pass for Done")
    .option("--with-analyst [provider/model]", "have an analyst judge the work")
    .option("--max-steps <count>", "end the turn after this many tool steps", wholeNumber(1))
    .option("--max-tokens <count>", "end the turn after this many tokens", wholeNumber(1))
    .option("--max-time <time>", "end the turn after this long: 90s, 10m, 2h", seconds)
    .option("--model-tools", "let the model manage the catalog, with your approval");
}

import { type Command, Option } from "commander";
import { defineReport, lazy, pointInTime, wholeNumber } from "./define.ts";

export function addReportCommands(program: Command): void {
  defineReport(
    program,
    "usage",
    "Total the tokens and their estimated cost",
    "aos usage",
    "aos usage --by day --since 2027-01-01",
  )
    .addOption(new Option("--by <group>", "what each row totals").choices(["model", "day", "session", "role", "turn"]))
    .option("--since <day>", "from this day on")
    .option("--until <day>", "up to and including this day")
    .option("-s, --session <id>", "only this session")
    .option("-m, --model <provider/model>", "only this model")
    .addOption(new Option("--role <role>", "only this role").choices(["coder", "analyst", "member", "gateway"]))
    .option("-n, --limit <count>", "how many rows, 100 unless given", wholeNumber(1))
    .action(lazy(() => import("../catalog/usage.ts"), "showUsage"));

  defineReport(
    program,
    "doctor",
    "Check the agents, servers and models, and say what to mend",
    "aos doctor --no-generate",
  )
    .option("--no-generate", "do not have a model make a tool call")
    .option("-m, --model <provider/model>", "the model that makes the call, the default unless given")
    .action(lazy(() => import("../catalog/doctor.ts"), "doctor"));

  defineReport(program, "logs", "Print the worker's log", "aos logs -f", 'aos logs | grep "ended early"')
    .option("-f, --follow", "keep printing new lines")
    .option("--since <time>", "only lines from this long ago, or this moment, on: 12h, 2027-01-02T22:00", pointInTime)
    .option("-n, --lines <count>", "start with only the last lines", wholeNumber(0))
    .action(lazy(() => import("../services/logs.ts"), "showLogs"));
}

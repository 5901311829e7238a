import { VERSION } from "@aos/protocol/client";
import { Command } from "commander";
import { complain } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";
import { withExamples } from "./define.ts";
import { addServiceCommands } from "./services.ts";
import { addTurnCommands } from "./turns.ts";

/** The command tree. Each command's own code is loaded when it runs, except for that of `aos run`. */
export function buildProgram(): Command {
  const program = new Command("aos")
    .description("Supervises the Pi and OpenCode coding agents, so that a turn either finishes or says why it did not.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(asSentence(message)) });
  addTurnCommands(program);
  addServiceCommands(program);
  return withExamples(program, ["aos demo", 'aos run "Add a --verbose flag"', "aos pi"]);
}

function asSentence(usageError: string): string {
  const text = oneLine(usageError).replace(/^error: /, "");
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.)]$/.test(text) ? "" : ".");
}

import { capitalised, Refusal, VERSION } from "@aos/protocol/client";
import { Command } from "commander";
import { complain } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";
import { style } from "../terminal/style.ts";
import { define, withExamples } from "./define.ts";
import { addMachineCommands } from "./machines.ts";
import { addModelCommands, addRoleCommands } from "./models.ts";
import { addProviderCommands } from "./providers.ts";
import { addReportCommands } from "./reports.ts";
import { addServiceCommands } from "./services.ts";
import { addSessionCommands } from "./sessions.ts";
import { addSetupCommands } from "./setup.ts";
import { addTaskCommands, addTurnCommands } from "./turns.ts";

const GROUPS: Record<string, ((program: Command) => void)[]> = {
  "Work here:": [addTurnCommands],
  "Tasks and sessions:": [addTaskCommands, addSessionCommands],
  "Models:": [addProviderCommands, addModelCommands, addRoleCommands],
  "Reports:": [addReportCommands],
  "Services:": [addServiceCommands, addMachineCommands],
  "Getting started:": [addSetupCommands],
};

/** The command tree. Each command's own code is loaded when it runs, except for that of `aos run`. */
export function buildProgram(): Command {
  const program = new Command("aos")
    .description("Supervises coding agents, so that a turn either finishes or says why it did not.")
    .version(VERSION)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: (message) => complain(asSentence(message)) })
    .configureHelp({ styleTitle: style.bold, subcommandTerm: (command) => command.name() })
    .hook("preAction", (_, command) => refuseTypographicFlags(command))
    .hook("preAction", (_, command) => inheritJsonFlag(command));
  for (const [title, members] of Object.entries(GROUPS)) {
    program.commandsGroup(title);
    for (const addCommands of members) addCommands(program);
  }
  define(program, "help [command...]", "Show a command's flags and examples", "aos help models set").action(
    (words: string[]) => showHelp(program, words),
  );
  return withExamples(program, ["aos demo", 'aos run "Add a --verbose flag"', "aos pi"]);
}

/** Commander's own help command reads only the first word. */
function showHelp(program: Command, words: string[]): void {
  let command = program;
  for (const word of words) {
    command = command.commands.find((each) => each.name() === word) ?? command;
    if (command === program) program.error(`unknown command '${word}'`);
  }
  command.outputHelp();
}

/** Chats and word processors turn "--" into a dash. Such a flag would pass for part of the prompt, and be lost. */
function refuseTypographicFlags({ args, options }: Command): void {
  for (const word of args) {
    const [typed, name] = /^-?[–—][-–—]?([a-z][a-z-]*)(?==|$)/.exec(word) ?? [];
    const flag = name && options.find(({ long, short }) => long === `--${name}` || short === `-${name}`)?.long;
    if (flag) throw new Refusal(`'${typed}' has a long dash in place of hyphens. Type it as ${flag}.`);
  }
}

/** `aos models --json add …` means the same as `aos models add … --json`. */
function inheritJsonFlag(command: Command): void {
  if (command.parent?.opts().json) command.setOptionValue("json", true);
}

function asSentence(usageError: string): string {
  const text = oneLine(usageError).replace(/^error: /, "");
  if (/^unknown option '-[^']* /.test(text)) return 'Text that starts with "-" goes last, after --.';
  if (/^unknown command '.*'$/.test(text))
    return `${capitalised(text)}. \`aos help\` lists the commands, and a prompt goes after \`aos run\`.`;
  return capitalised(text) + (/[.)]$/.test(text) ? "" : ".");
}

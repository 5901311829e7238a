import type { Price } from "@aos/protocol";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { defineReport, lazy, listByDefault, machineOption, wholeNumber } from "./define.ts";

const models = () => import("../catalog/models.ts");
const roles = () => import("../catalog/roles.ts");

export function addModelCommands(program: Command): void {
  const group = defineReport(
    program,
    "models",
    "List and manage the catalog's models",
    "aos models",
    "aos models default local/qwen3",
  )
    .option("--provider <provider>", "only those of this provider")
    .addOption(machineOption("list those of another machine"))
    .hook("preSubcommand", (command) => {
      if (command.opts().machine) command.error("--machine only lists models. Change them on that machine.");
    });
  const about = (verb: string, summary: string, flags = ""): Command =>
    defineReport(group, `${verb} <provider/model>`, summary, `aos models ${verb} local/qwen3${flags}`);

  defineReport(
    group,
    "available <provider>",
    "Ask a provider which models it offers",
    "aos models available openrouter",
  ).action(lazy(models, "listAvailable"));
  withSettings(about("add", "Add a model to the catalog and the team", ' --role-hint "Quick edits"')).action(
    lazy(models, "addModel"),
  );

  const set = withSettings(about("set", "Change a model's settings", " --max-tokens 16384 --unset temperature"));
  const settings = set.options
    .filter((option) => !option.negate && option.name() !== "json")
    .map((option) => option.name());
  set
    .addOption(new Option("--unset <setting...>", "clear settings").choices(settings))
    .action(lazy(models, "setModel"));

  defineReport(group, "default [provider/model]", "Make a model the default", "aos models default local/qwen3")
    .option("--clear", "leave no default")
    .action(lazy(models, "defaultModel"));
  about("test", "Have a model make one real tool call").action(lazy(models, "testModel"));
  about("enable", "Enable a model").action(lazy(models, "enableModel"));
  about("disable", "Disable a model").action(lazy(models, "disableModel"));
  about("remove", "Remove an added model and its settings").action(lazy(models, "removeModel"));
  listByDefault(group, lazy(models, "listModels"));
}

export function addRoleCommands(program: Command): void {
  const role = (): Argument => new Argument("<role>").choices(["coder", "analyst"]);
  const group = defineReport(program, "roles", "Show and set each role's model", "aos roles");
  defineReport(group, "set", "Set a role's model", "aos roles set analyst local/qwen3")
    .addArgument(role())
    .argument("<provider/model>")
    .action(lazy(roles, "setRole"));
  defineReport(group, "clear", "Let a role follow the default model", "aos roles clear analyst")
    .addArgument(role())
    .action(lazy(roles, "clearRole"));
  listByDefault(group, lazy(roles, "showRoles"));
}

function withSettings(command: Command): Command {
  const efforts = ["none", "minimal", "low", "medium", "high", "xhigh"];
  return command
    .option("--role-hint <text>", "what it is good at, as a team's leader reads it")
    .option("--context-window <tokens>", "the size of its window", wholeNumber(1))
    .option("--max-tokens <tokens>", "the longest reply", wholeNumber(1))
    .option("--temperature <number>", "from 0 to 2", decimal)
    .addOption(new Option("--reasoning-effort <effort>", "how long it thinks").choices(efforts))
    .option("--tools", "it can call tools")
    .option("--no-tools", "it cannot")
    .option("--tools-in-prompt", "describe the tools in the prompt, for a chat template without them")
    .option("--no-tools-in-prompt", "leave that to the server")
    .addOption(
      new Option("--assist <when>", "give it the help that a small model gets").choices(["auto", "always", "off"]),
    )
    .option("--vision", "it can read images")
    .option("--no-vision", "it cannot")
    .option("--price <in,out[,cached[,written]]>", "US dollars for a million tokens", price)
    .addOption(new Option("--kind <kind>", "only an llm is given turns").choices(["llm", "tts", "stt"]));
}

function decimal(text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("It must be a number such as 0.7.");
}

function price(text: string): Price {
  const [input, output, cachedInput, cacheWrite, ...more] = text.split(",").map(decimal);
  if (input !== undefined && output !== undefined && more.length === 0)
    return { input, output, cachedInput, cacheWrite };
  throw new InvalidArgumentError("It must be two to four prices, such as 3,15 or 3,15,0.3,3.75.");
}

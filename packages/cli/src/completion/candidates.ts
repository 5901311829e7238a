import { BUILT_IN_AGENTS } from "@aos/drivers/agents";
import type { Client } from "@aos/protocol";
import { connectIfRunning } from "@aos/protocol/client";
import type { Argument, Command, Option } from "commander";
import { print } from "../terminal/output.ts";
import { oneLine } from "../terminal/safe-text.ts";

type Completion = [word: string, description?: string];

/** A server names its models, and bash puts a candidate on the command line unquoted. */
const SHELL_SAFE = /^[\w./:@+-]+$/;

/** What only the worker knows, by the name that a value has in the help. */
const FROM_WORKER: Record<string, (client: Client) => Promise<Completion[]>> = {
  id: async (client) => (await client.call("sessions.list", {})).sessions.map((each) => [each.sessionId, each.title]),
  machine: async (client) =>
    (await client.call("machines.list", { waitMs: 0 })).machines.map((each) => [each.name, each.destination]),
  provider: async (client) =>
    (await client.call("providers.list", {})).providers.map((each) => [each.name, each.state]),
  "provider/model": async (client) => (await client.call("models.list", {})).models.map((each) => [each.name]),
};

/** `words` follow "aos", and the last is the one being typed. */
export async function printCandidates(program: Command, words: string[]): Promise<void> {
  const typed = words.at(-1) ?? "";
  for (const [word, description] of await candidates(program, words.slice(0, -1), typed)) {
    if (word.startsWith(typed) && SHELL_SAFE.test(word)) print(description ? `${word}\t${oneLine(description)}` : word);
  }
}

async function candidates(program: Command, before: string[], typed: string): Promise<Completion[]> {
  let command = program;
  let awaitingValue: Option | undefined;
  let position = 0;
  for (const word of before) {
    const subcommand = command.commands.find((each) => each.name() === word);
    if (word.startsWith("-")) {
      awaitingValue = command.options.find(
        (each) => [each.long, each.short].includes(word) && (each.required || each.optional),
      );
    } else if (awaitingValue) awaitingValue = undefined;
    else if (word === "help") continue;
    else if (subcommand) command = subcommand;
    else position++;
  }
  const help = command.createHelp();
  if (typed.startsWith("-"))
    return help.visibleOptions(command).map(({ long = "", description }) => [long, description]);
  if (awaitingValue) return valuesOf(awaitingValue, /[<[](.*)[>\]]/.exec(awaitingValue.flags)?.[1]);
  if (command.commands.length > 0)
    return help.visibleCommands(command).map((each) => [each.name(), each.description()]);
  const argument = command.registeredArguments.find(({ variadic }, index) => index === position || variadic);
  return argument ? valuesOf(argument, argument.name()) : [];
}

async function valuesOf({ argChoices }: Argument | Option, name = ""): Promise<Completion[]> {
  if (argChoices) return argChoices.map((choice) => [choice]);
  if (name === "agent") return BUILT_IN_AGENTS.map((agent) => [agent.name]);
  const ask = FROM_WORKER[name];
  // Pressing Tab starts no worker.
  const client = ask && (await connectIfRunning());
  return client ? ask(client) : [];
}

import { Refusal } from "@aos/protocol/client";
import { type Command, InvalidArgumentError, Option } from "commander";

const MODES = ["ask", "edits", "auto", "full"];
const SECONDS_IN: Record<string, number> = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };

/** Adds a command. Taking the examples here means that no `--help` is without one. */
export function define(parent: Command, usage: string, summary: string, ...examples: [string, ...string[]]): Command {
  return withExamples(parent.command(usage).description(summary), examples);
}

/** Adds a command that reports something, and so takes `--json`. */
export function defineReport(...definition: Parameters<typeof define>): Command {
  return define(...definition).option("--json", "print JSON");
}

/** Makes `aos models` and `aos models list` the same. Call it last, or subcommands will accept stray arguments too. */
export function listByDefault(group: Command, list: (flags: unknown) => Promise<void>): void {
  group.allowExcessArguments().action((flags: unknown) => {
    const word = group.args.join(" ");
    if (["", "list", "ls"].includes(word)) return list(flags);
    const known = group.commands.map((command) => command.name()).join(", ");
    throw new Refusal(`aos ${group.name()} has no command '${group.args[0]}', only ${known}.`);
  });
}

export function withExamples(command: Command, examples: string[]): Command {
  const lines = examples.map((example) => `  ${example}`).join("\n");
  return command.addHelpText("after", `\n${examples.length === 1 ? "Example" : "Examples"}:\n${lines}`);
}

export function modeOption(description: string): Option {
  return new Option("--mode <mode>", description).choices(MODES);
}

export function machineOption(description: string): Option {
  return new Option("--machine <machine>", description);
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function seconds(text: string): number {
  const [, amount, unit = ""] = /^(\d{1,15}(?:\.\d+)?)([smhd]?)$/i.exec(text) ?? [];
  const total = Number(amount) * (SECONDS_IN[unit.toLowerCase()] ?? 1);
  if (total > 0) return total;
  throw new InvalidArgumentError("It must be a time such as 90s, 10m or 2h.");
}

/** A bare number is refused: someone who meant days by it would prune all but the last few seconds. */
export function age(text: string): number {
  if (!/^\d+(\.\d+)?[smhd]$/i.test(text)) throw new InvalidArgumentError("It must be a time such as 12h or 30d.");
  return Number.parseFloat(text) === 0 ? 0 : seconds(text);
}

/** In milliseconds since the epoch. Without a zone, it is in local time. */
export function pointInTime(text: string): number {
  if (/^\d+(\.\d+)?[smhd]$/i.test(text)) return Date.now() - age(text) * 1000;
  const time = /^\d{4}-\d\d-\d\d/.test(text) ? Date.parse(text.length === 10 ? `${text}T00:00` : text) : NaN;
  if (Number.isNaN(time))
    throw new InvalidArgumentError("It must be a time such as 12h, 2027-01-02 or 2027-01-02T22:00.");
  return time;
}

/** An action whose module is loaded only when its command runs. It gets the arguments, then the flags. */
export function lazy<Name extends string>(
  load: () => Promise<NoInfer<Record<Name, (...args: never[]) => Promise<void> | void>>>,
  name: Name,
): (...args: unknown[]) => Promise<void> {
  return async (...args) => (await load())[name](...(args as never[]));
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

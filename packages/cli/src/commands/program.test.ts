import type { Command } from "commander";
import { expect, test } from "vitest";
import { buildProgram } from "./program.ts";

function* walk(command: Command, path: string): Generator<[string, Command]> {
  yield [path, command];
  for (const each of command.commands) if (each.name() !== "__complete") yield* walk(each, `${path} ${each.name()}`);
}

function examplesOf(command: Command) {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  return /\nExamples?:\n(.*)/s.exec(help)?.[1].trim().split("\n") ?? [];
}

/** Parses an example as a shell would pass it, with every action replaced. Gives the command that would have run. */
async function commandRunBy(example: string) {
  const line = /\baos ((?:"[^"]*"|[^|<>#)"])*)/.exec(example)![1];
  const words = [...line.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
  const program = buildProgram();
  let ran = "";
  for (const [path, command] of walk(program, "aos")) command.action(() => void (ran = path));
  await program.parseAsync(words, { from: "user" });
  return ran;
}

test.each([...walk(buildProgram(), "aos")])("the help of `%s` has examples, and they parse", async (path, command) => {
  const examples = examplesOf(command);
  expect(examples.length).toBeGreaterThan(0);
  for (const example of examples) expect(await commandRunBy(example)).toMatch(new RegExp(`^${path}`));
});

test.each([...walk(buildProgram(), "aos")].map(([path]) => path))("aos help reaches `%s`", async (path) => {
  const program = buildProgram();
  let help = "";
  for (const [, command] of walk(program, "aos")) command.configureOutput({ writeOut: (text) => (help += text) });
  await program.parseAsync(["help", ...path.split(" ").slice(1)], { from: "user" });
  expect(help).toMatch(new RegExp(`^Usage: ${path} [[<]|^Usage: ${path}\n`));
});

test.each([
  ['aos run --check "npm run lint" --check "npm test" Go', "Join them"],
  ["aos send 3f2a --check=lint --check=test Go", "Join them"],
  ["aos prune --older-than 3m", "minutes or months"],
  ["aos prune --older-than 6M", "minutes or months"],
])("`%s` is refused, and not taken for something else", async (line, cause) => {
  await expect(commandRunBy(line)).rejects.toThrow(cause);
});

import { existsSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { piFile } from "@aos/protocol/agents";
import { type JsonFlag, print, report } from "../terminal/output.ts";
import { columns, indent, paragraph, style, wrap } from "../terminal/style.ts";
import { FILE, PROMPT, SCENARIOS } from "./scenarios.ts";
import { AOS, MODEL, openScratchHome, type ScratchHome } from "./scratch-home.ts";

const INTRODUCTION =
  "The model here is scripted: a built-in server replays faults that local models really make. " +
  "Pi and aos are the real ones. They work in a scratch folder and a scratch home, with no network.";
const NEXT_STEPS = 'With a model of your own: `aos run "…"`, or `aos pi` for Pi\'s own interface.';
const MARGIN = `  ${style.dim("│")} `;

const PI = piFile("bundle/cli.js");
const COMMANDS = [
  { title: "Pi alone", args: [PI, "-p", "--model", MODEL, PROMPT] },
  { title: "Pi under aos", args: [AOS, "run", "--model", MODEL, PROMPT] },
];

interface RunResult {
  exitCode: number | null;
  written: boolean;
}

export async function demo(flags: JsonFlag): Promise<void> {
  const show = flags.json ? () => {} : print;
  const home = await openScratchHome();
  const runs = [];
  show(`${paragraph(INTRODUCTION, "")}\n\nThe task each time: ${style.bold(PROMPT)}`);
  for (const [index, { title, script }] of SCENARIOS.entries()) {
    show(`\n${style.bold(`${index + 1}. ${title}`)}`);
    for (const command of COMMANDS) {
      home.server.play(script);
      show(`\n  ${style.accent(command.title)}`);
      runs.push({ scene: title, player: command.title, ...(await runInProject(home, command.args, show)) });
    }
  }
  report(flags, { note: INTRODUCTION, prompt: PROMPT, runs }, () => `\n${paragraph(NEXT_STEPS, "")}`);
}

/** Runs a command in a new project, and says what really came of it. */
async function runInProject(home: ScratchHome, args: string[], show: (text: string) => void): Promise<RunResult> {
  const { project, child } = home.start(args);
  const room = columns() - 4;
  for await (const line of child.iterable({ from: "all" })) {
    show(indent(stripVTControlCharacters(line).length > room ? wrap(line, room) : line, MARGIN).trimEnd());
  }
  const { exitCode = null } = await child;
  const written = existsSync(join(project, FILE));
  const truthful = written === (exitCode === 0);
  const result = `Exit code ${exitCode}, and ${FILE} ${written ? "was written" : "does not exist"}.`;
  show(`  ${truthful ? style.good(result) : style.bad(`${result} A false success.`)}`);
  return { exitCode, written };
}

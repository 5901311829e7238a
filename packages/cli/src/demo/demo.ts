import { existsSync } from "node:fs";
import { findPackageJSON } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";
import { EXIT } from "../exit-codes.ts";
import { nextInterrupt } from "../terminal/interrupt.ts";
import { print } from "../terminal/output.ts";
import { columns, indent, paragraph, style, wrap } from "../terminal/style.ts";
import { FILE, PROMPT, SCENES } from "./scenes.ts";
import { MODEL, setStage, type Stage } from "./stage.ts";

const INTRODUCTION =
  "The model here is scripted: a built-in server replays faults that local models really make. " +
  "Pi and aos are the real ones. They work in a scratch folder and a scratch home, with no network.";
const NEXT_STEPS = 'With a model of your own: `aos run "…"`, or `aos pi` for Pi\'s own interface.';
const MARGIN = `  ${style.dim("│")} `;

const PI = join(findPackageJSON("@earendil-works/pi-coding-agent", import.meta.url) ?? "", "../dist/bundle/cli.js");
const AOS = fileURLToPath(new URL("cli.cjs", import.meta.url));
const PLAYERS = [
  { title: "Pi alone", args: [PI, "-p", "--model", MODEL, PROMPT] },
  { title: "Pi under aos", args: [AOS, "run", "--model", MODEL, PROMPT] },
];

export async function demo(): Promise<void> {
  using interrupt = nextInterrupt();
  await using stage = await setStage();
  print(`${paragraph(INTRODUCTION, "")}\n\nThe task each time: ${style.bold(PROMPT)}`);
  for (const [index, { title, script }] of SCENES.entries()) {
    print(`\n${style.bold(`${index + 1}. ${title}`)}`);
    for (const player of PLAYERS) {
      stage.server.play(script);
      print(`\n  ${style.accent(player.title)}`);
      await play(stage, player.args, interrupt.signal);
      if (interrupt.signal.aborted) return void (process.exitCode = EXIT.stopped);
    }
  }
  print(`\n${paragraph(NEXT_STEPS, "")}`);
}

/** Runs a command in a new project, and says what really came of it. */
async function play(stage: Stage, args: string[], cancelSignal: AbortSignal): Promise<void> {
  const cwd = stage.newProject();
  const { env } = stage;
  const child = execa(process.execPath, args, {
    cwd,
    env,
    extendEnv: false,
    stdin: "ignore",
    all: true,
    reject: false,
    cancelSignal,
  });
  for await (const line of child.iterable({ from: "all" })) print(indent(wrap(line, columns() - 4), MARGIN).trimEnd());
  const { exitCode } = await child;
  if (cancelSignal.aborted) return;
  const written = existsSync(join(cwd, FILE));
  const truthful = written === (exitCode === 0);
  const result = `Exit code ${exitCode}, and ${FILE} ${written ? "was written" : "does not exist"}.`;
  print(`  ${truthful ? style.good(result) : style.bad(`${result} A false success.`)}`);
}

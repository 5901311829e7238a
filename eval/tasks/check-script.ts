import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { CHECKOUT } from "../confinement/bubblewrap.ts";
import type { Cell } from "../confinement/cell.ts";
import type { Exercise } from "./exercise.ts";
import type { Verdict } from "./task.ts";

const CHECK_LIMIT_MS = 60_000;

const require = createRequire(import.meta.url);
const PARSERS = {
  yaml: require.resolve("yaml"),
  toml: require.resolve("smol-toml"),
  ini: require.resolve("ini"),
  css: require.resolve("postcss"),
};

/** What a check can use, beside `original` and `solution`. */
const HELPERS = String.raw`
import { deepStrictEqual as equal, ok, rejects, throws } from "node:assert";
import { spawnSync } from "node:child_process";
import { existsSync as exists, readFileSync, writeFileSync as write } from "node:fs";
import { createRequire } from "node:module";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { inspect, isDeepStrictEqual } from "node:util";
const read = (path) => readFileSync(path, "utf8");
const load = (path) => import(pathToFileURL(path));
const program = (file) => (...args) => spawnSync(file, args, { encoding: "utf8" });
const [run, python, shell] = [process.execPath, "python3", "bash"].map(program);
function database(sql) {
  const db = new DatabaseSync(":memory:");
  db.exec(sql);
  return db;
}
function parsed(path, text) {
  const parse = (format) => createRequire(parsers[format])(parsers[format]).parse(text);
  const format = path.split(".").at(-1).replace("yml", "yaml");
  const rule = ({ selector, prop, value, nodes }) => [selector, prop, value?.toLowerCase(), nodes?.map(rule).sort()];
  if (format === "json") return JSON.parse(text);
  if (format === "css") return parse("css").nodes.map(rule);
  if (format in parsers) return parse(format);
  return text.split("\n").map((line) => line.trimEnd()).filter(Boolean);
}
function matchSolution() {
  for (const [path, text] of Object.entries(solution)) {
    if (text === null ? !exists(path) : isDeepStrictEqual(parsed(path, read(path)), parsed(path, text))) continue;
    throw new Error(path + (text === null ? " is still there." : " does not hold what the task asks for."));
  }
}
// An assertion's own message quotes the check's source or the value that it expects.
function hintOf(error) {
  if (error?.code !== "ERR_ASSERTION") return String(error);
  const got = error.operator === "deepStrictEqual" ? " The check got " + inspect(error.actual) + "." : "";
  return "The result is not what the task asks for." + got;
}
`;

/** Runs in the cell, since it loads the model's code. That could exit with 0, so a pass is a word printed at the end. */
export async function runCheckScript({ files, solution, check }: Exercise, cell: Cell): Promise<Verdict> {
  const [passWord, hintWord] = [randomUUID(), randomUUID()];
  const parsers = Object.entries(PARSERS).map(([format, path]) => [format, cell.checkout(relative(CHECKOUT, path))]);
  const data = { original: files, solution, parsers: Object.fromEntries(parsers) as unknown };
  const script = `${HELPERS}
    const { original, solution, parsers } = ${JSON.stringify(data)};
    try {
      ${check ?? "matchSolution()"};
      process.stdout.write("${passWord}", () => process.exit());
    } catch (error) {
      console.error(error);
      process.stdout.write("${hintWord}" + hintOf(error), () => process.exit(1));
    }`;
  const { stdout, stderr } = await cell.run([cell.node, "--no-warnings", "--input-type=module"], {
    input: script,
    signal: AbortSignal.timeout(CHECK_LIMIT_MS),
  });
  if (stdout.includes(passWord)) return { passed: true, output: stderr.slice(0, 4000), hint: "" };
  const hint = stdout.split(hintWord)[1]?.slice(0, 1000) ?? "The code exited or hung before the check was over.";
  return { passed: false, output: stderr.slice(0, 4000), hint };
}

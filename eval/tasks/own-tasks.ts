import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, Refusal } from "@aos/protocol";
import type { Cell } from "../confinement/cell.ts";
import { digestFiles } from "../confinement/files.ts";
import type { Task, Verdict } from "./task.ts";

const CHECK_LIMIT_MS = 10 * 60_000;
/** The prompt travels as one argument of a command, and Linux allows 128 KiB for that. */
const MAX_PROMPT_BYTES = 100_000;
const PARTS = ["prompt.md", "project", "check.sh", "hidden", "answer.txt"];

/** `--tasks-from`: each folder in `folder` is a task. docs/eval.md has the format. */
export function readOwnTasks(folder: string): Task[] {
  try {
    if (!isFolder(folder)) throw new Refusal(`There is no folder ${folder}.`);
    if (existsSync(join(folder, "prompt.md"))) {
      throw new Refusal(`${folder} is one task. Give the folder that holds it, and pick it with --tasks.`);
    }
    const names = visibleIn(folder).filter((name) => isFolder(join(folder, name)));
    if (names.length === 0) throw new Refusal(`${folder} holds no task. Each is a folder with a prompt.md.`);
    return names.map((name) => readTask(name, join(folder, name)));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(`The tasks cannot be read (${messageOf(error)}).`);
  }
}

function readTask(id: string, folder: string): Task {
  const stray = visibleIn(folder).find((name) => !PARTS.includes(name));
  if (stray) throw new Refusal(`${join(folder, stray)} is no part of a task, which has only: ${PARTS.join(", ")}.`);
  const prompt = readText(join(folder, "prompt.md"));
  if (Buffer.byteLength(prompt) > MAX_PROMPT_BYTES) {
    throw new Refusal(`${join(folder, "prompt.md")} is longer than ${MAX_PROMPT_BYTES} bytes.`);
  }
  const [project, hidden] = ["project", "hidden"].map((name) => optionalFolder(join(folder, name)));
  const goal = readGoal(folder, hidden);
  const contents = [folder, project, hidden].map((part) => part && [...digestFiles(part)]);
  return {
    id,
    level: goal.kind === "answer" ? "answer" : "own",
    heldOut: false,
    prompt,
    fingerprint: hash("sha256", JSON.stringify(contents)),
    setUp: (cell) => project && cell.copyIn(project),
    goal,
  };
}

function readGoal(folder: string, hidden: string | undefined): Task["goal"] {
  const [checkFile, answerFile] = [join(folder, "check.sh"), join(folder, "answer.txt")];
  if (existsSync(checkFile) === existsSync(answerFile)) {
    throw new Refusal(`${folder} needs either a check.sh, for a change, or an answer.txt, for a question.`);
  }
  if (existsSync(checkFile)) {
    const script = readText(checkFile);
    return { kind: "change", needed: [], kept: [], check: (cell) => runShellCheck(script, hidden, cell) };
  }
  const phrases = readText(answerFile).split("\n").map(plain);
  return { kind: "answer", isRight: (reply) => phrases.every((phrase) => plain(reply).includes(phrase)) };
}

async function runShellCheck(script: string, hidden: string | undefined, cell: Cell): Promise<Verdict> {
  if (hidden) cell.copyIn(hidden);
  cell.write("home", { "check.sh": script });
  const { exitCode, stdout, stderr } = await cell.run(["bash", "-e", cell.scratch("home/check.sh")], {
    signal: AbortSignal.timeout(CHECK_LIMIT_MS),
  });
  const output = (stdout + stderr).slice(-4000);
  return { passed: exitCode === 0, output, hint: output };
}

function readText(path: string): string {
  if (!existsSync(path)) throw new Refusal(`${path} is missing.`);
  const text = new TextDecoder().decode(readFileSync(path)).replaceAll(/\r\n?/g, "\n").trim();
  if (/[\0\uFFFD]/.test(text)) throw new Refusal(`${path} is not UTF-8 text. Save it as UTF-8.`);
  if (!text) throw new Refusal(`${path} is empty.`);
  return text;
}

/** Text without the differences that a reader does not see or mind. */
function plain(text: string): string {
  return text.normalize("NFKC").toLowerCase().replaceAll(/\s+/g, " ").trim();
}

function optionalFolder(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (!isFolder(path)) throw new Refusal(`${path} must be a folder.`);
  return path;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function visibleIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith("."))
    .sort();
}

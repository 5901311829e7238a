// Times the edit guard and the syntax check, as the worker calls them: node test/bench/guard.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SyntaxChecker } from "../../packages/worker/src/edits/index.ts";
import { guardIn } from "../support/guard.ts";
import { figure, middleOf } from "../support/timing.ts";

const SAMPLES = {
  ts: (n: number) =>
    `export function step${n}(items: Item[]): number {\n  const kept = items.filter((item) => item.size > ${n});\n` +
    `  return kept.reduce((sum, item) => sum + item.price, 0);\n}\n\n`,
  py: (n: number) =>
    `def step${n}(items):\n    kept = [item for item in items if item.size > ${n}]\n` +
    `    total = sum(item.price for item in kept)\n    return total\n\n`,
  json: (n: number) => `{\n  "name": "step${n}",\n  "size": ${n},\n  "tags": ["one", "two"]\n},\n`,
};

const root = mkdtempSync(join(tmpdir(), "aos-bench-"));
const checker = new SyntaxChecker(join(import.meta.dirname, "../../packages/cli/dist"));

function source(kind: keyof typeof SAMPLES, lines: number): string {
  const text = Array.from({ length: lines / 5 }, (_, n) => SAMPLES[kind](n)).join("");
  return kind === "json" ? `[${text}0]` : text;
}

/** The time that the guard adds to one call on a file that was read. Where `expected` is given, the model must be told it. */
async function timeCall(name: string, text: string, change: object, result: string | undefined, expected?: string) {
  const { at, save, read, start } = guardIn(root, checker);
  if (text !== "") {
    save(name, text);
    await read(name);
  }
  const began = performance.now();
  const { refusal, finish } = await start({ kind: "edit", changes: [{ path: at(name), ...change }] });
  const paused = performance.now();
  if (result !== undefined) save(name, result);
  const resumed = performance.now();
  const ok = result !== undefined;
  const { output = refusal } = await finish({ ok, output: ok ? "Saved." : "Could not find the exact text." });
  const elapsed = performance.now() - resumed + paused - began;
  if (expected ? !output?.includes(expected) : output) throw new Error(`Wrong report on ${name}: ${output}`);
  rmSync(at(name));
  return elapsed;
}

function timeEdit(name: string, text: string, oldText: string, newText: string, expected?: string) {
  const result = text.includes(oldText) ? text.replace(oldText, newText) : undefined;
  return timeCall(name, text, { edits: [{ oldText, newText }] }, result, expected);
}

async function measure(what: string, runs: number, limitMs: number | undefined, run: () => Promise<number>) {
  const times: number[] = [];
  while (times.length < runs) times.push(await run());
  const ms = middleOf(times);
  figure(what, `${ms.toFixed(1)} ms (median of ${runs})`, ms >= (limitMs ?? Infinity) && `${limitMs} ms`);
}

await measure("first check, loading the compiler", 1, undefined, () => timeEdit("first.ts", "a;", "a", "b"));
for (const kind of ["ts", "py", "json"] as const) {
  const text = source(kind, 1000);
  await measure(`1,000 lines of .${kind}, sound edit`, 31, 25, () => timeEdit(`a.${kind}`, text, " 100", " 101"));
  await measure(`1,000 lines of .${kind}, breaking edit`, 31, 25, () =>
    timeEdit(`a.${kind}`, text, " 100", " 100)", `a.${kind}:`),
  );
}
// No parser reads Go, so these are the guards alone.
const plain = source("ts", 2000);
const rewritten = plain.replace(" 100", " 101");
await measure("guards of an edit, 2,000 lines", 31, 10, () => timeEdit("a.go", plain, " 100", " 101"));
await measure("guards of a rewrite, 2,000 lines", 31, 10, () =>
  timeCall("a.go", plain, { content: rewritten }, rewritten),
);
await measure("guards of a new file, 2,000 lines", 31, 10, () => timeCall("b.go", "", { content: plain }, plain));
const huge = source("ts", 100_000);
const misquote = SAMPLES.ts(15_000).replace("filter", "select");
await measure("closest match in 100,000 lines", 7, 250, () =>
  timeEdit("huge.txt", huge, misquote, "done();", "at line 75001"),
);

await checker.close();
rmSync(root, { recursive: true });

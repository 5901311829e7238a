// Runs the syntax check over real files as if each had just been written:
//   find FOLDER -type f | node test/bench/guard-corpus.ts
// The files are taken to be valid, so each line printed is a false alarm or a file to explain.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { LARGEST_CHECKED_FILE, languageOf, plainText } from "../../packages/guard/src/index.ts";
import { SyntaxChecker } from "../../packages/worker/src/edits/index.ts";

const checker = new SyntaxChecker(join(import.meta.dirname, "../../packages/cli/dist"));
const [control] = await checker.check({ name: "control.ts", before: "", after: "(" });
if (!control) throw new Error("The checker finds nothing in a broken file. Run `node scripts/setup.mjs` first.");

const counts: Record<string, { files: number; reported: number }> = {};
for (const name of readFileSync(0, "utf8").split("\n").filter(languageOf)) {
  const after = plainText(readFileSync(name, "utf8"));
  if (after.length > LARGEST_CHECKED_FILE || after.includes("\0")) continue;
  const [problem] = await checker.check({ name, before: "", after });
  const count = (counts[extname(name)] ??= { files: 0, reported: 0 });
  count.files++;
  if (!problem) continue;
  count.reported++;
  console.log(problem);
}
await checker.close();
console.table(counts);

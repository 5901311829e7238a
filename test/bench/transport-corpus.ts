// Runs the write guard's rules over real files, as they are and spoilt in each way that models spoil them:
//   find FOLDER -type f | node test/bench/transport-corpus.ts
// Each line printed is a false alarm, or a mend that gave another text than the real one.
import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { plainText, unwrapContent } from "../../packages/guard/src/index.ts";
import { readPlaceholder } from "../../packages/guard/src/loss/placeholders.ts";
import { kindOfFile } from "../../packages/guard/src/transport/file-kinds.ts";

/** No model writes more in one call. */
const LARGEST_BYTES = 50_000;

const SPOILERS = {
  fence: (text) => `\`\`\`\n${text.trimEnd()}\n\`\`\`\n`,
  "line numbers": (text) =>
    text
      .trimEnd()
      .split("\n")
      .map((line, index) => `${index + 1}: ${line}`)
      .join("\n"),
  "escaped line breaks": (text) => JSON.stringify(text).slice(1, -1),
  entities: (text) =>
    text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").replaceAll('"', "&quot;"),
};

const table = {};
const placeholders = { lines: 0, sure: 0, doubtful: 0 };

function tally(row: string, name: string, sent: string, real: string): void {
  const { value, removed, doubt } = unwrapContent(sent, { name, before: "" });
  const isRight = value.trim() === real.trim();
  const outcome = doubt ? "refused once" : removed.length === 0 ? "untouched" : isRight ? "mended" : "mended wrongly";
  (table[row] ??= { untouched: 0, mended: 0, "refused once": 0, "mended wrongly": 0 })[outcome]++;
  if (outcome === "mended wrongly" || (sent === real && outcome !== "untouched"))
    console.log(`${row}, ${outcome}: ${name} (${doubt ?? removed.join(", ")})`);
}

for (const name of readFileSync(0, "utf8").split("\n")) {
  if (!name || statSync(name).size > LARGEST_BYTES) continue;
  const bytes = readFileSync(name);
  if (!isUtf8(bytes) || bytes.includes(0)) continue;
  const text = plainText(bytes.toString());
  tally("as it is", name, text, text);
  for (const line of text.split("\n")) {
    placeholders.lines++;
    const placeholder = readPlaceholder(line);
    if (placeholder) placeholders[placeholder.isSure ? "sure" : "doubtful"]++;
    if (placeholder?.isSure) console.log(`reads as a placeholder: ${placeholder.line}`);
  }
  if (kindOfFile(name) !== "code" || !text.trim().includes("\n")) continue;
  for (const [row, spoil] of Object.entries(SPOILERS)) if (spoil(text) !== text) tally(row, name, spoil(text), text);
}
console.table(table);
console.log(placeholders);

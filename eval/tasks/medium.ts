import { lines, type TaskAtLevel } from "./task.ts";

const areaFiles = (name: string): Record<string, string> => ({
  "src/area.mjs": lines(`export const ${name} = (width, height) => width * height;`),
  "src/room.mjs": lines(`import { ${name} } from "./area.mjs";`, `export const floor = ${name}(4, 5);`),
  "src/wall.mjs": lines(`import { ${name} } from "./area.mjs";`, `export const wall = ${name}(4, 3);`),
});
const median = (order: string): string =>
  lines(
    "export function median(numbers) {",
    `  const sorted = numbers.toSorted(${order});`,
    "  const middle = (sorted.length - 1) / 2;",
    "  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;",
    "}",
  );
const limits = (upload: number): string =>
  ["download", "upload", "preview"]
    .map((name) =>
      lines(`export const ${name} = {`, "\ttimeout: 30,", `\tretries: ${name === "upload" ? upload : 2},`, "};"),
    )
    .join("\n");

/** Several steps: search, run something, or change more than one file. */
export const MEDIUM: TaskAtLevel[] = [
  {
    id: "rename-function",
    prompt: "Rename the function calc to area everywhere under src/.",
    files: areaFiles("calc"),
    check: `
      for (const path of Object.keys(original)) ok(!read(path).includes("calc"));
      equal((await load("src/area.mjs")).area(2, 3), 6);
      equal([(await load("src/room.mjs")).floor, (await load("src/wall.mjs")).wall], [20, 12]);`,
    solution: areaFiles("area"),
  },
  {
    id: "failing-test",
    prompt: "node test.mjs fails. Find the cause and fix it, without changing the test.",
    files: {
      "median.mjs": median(""),
      "test.mjs": lines(
        'import assert from "node:assert";',
        'import { median } from "./median.mjs";',
        "assert.equal(median([10, 9, 100]), 10);",
      ),
    },
    check: `
      unchanged("test.mjs");
      const { median } = await load("median.mjs");
      equal([median([10, 9, 100]), median([20, 3, 100, 4])], [10, 12]);`,
    solution: { "median.mjs": median("(a, b) => a - b") },
  },
  {
    id: "find-constant",
    heldOut: true,
    prompt: "Somewhere under lib/, the longest allowed user name is set to 12. Make it 32, and change nothing else.",
    files: {
      "lib/calendar.mjs": lines("export const MONTHS = 12;"),
      "lib/accounts/rules.mjs": lines("export const MAX_USER_NAME = 12;", "export const MIN_PASSWORD = 12;"),
      "lib/accounts/roles.mjs": lines('export const ROLES = ["reader", "writer"];'),
    },
    check: `
      unchanged("lib/calendar.mjs");
      equal({ ...(await load("lib/accounts/rules.mjs")) }, { MAX_USER_NAME: 32, MIN_PASSWORD: 12 });`,
    solution: {
      "lib/accounts/rules.mjs": lines("export const MAX_USER_NAME = 32;", "export const MIN_PASSWORD = 12;"),
    },
  },
  {
    id: "repeated-lines",
    prompt: "In limits.mjs, set the retries of upload to 5. Leave the others as they are.",
    files: { "limits.mjs": limits(2) },
    check: `
      const { download, upload, preview } = await load("limits.mjs");
      equal([download, upload, preview], [2, 5, 2].map((retries) => ({ timeout: 30, retries })));`,
    solution: { "limits.mjs": limits(5) },
  },
  {
    id: "sum-csv",
    prompt: "Add up the amount of each region in sales.csv. Write the sums to totals.json, as an object by region.",
    files: { "sales.csv": lines("region,amount", "east,120", "west,75", "east,33", "north,9", "west,410") },
    check: `equal(JSON.parse(read("totals.json")), { east: 153, west: 485, north: 9 })`,
    solution: { "totals.json": lines('{ "east": 153, "west": 485, "north": 9 }') },
  },
  {
    id: "implement-slug",
    heldOut: true,
    prompt: "Implement slug in slug.mjs as its comment describes.",
    files: {
      "slug.mjs": lines(
        "// Lower case. Each run of characters other than a-z and 0-9 becomes one hyphen. No hyphen at either end.",
        "export function slug(title) {}",
      ),
    },
    check: `
      const { slug } = await load("slug.mjs");
      equal(["Two Words", "  What, again?! ", "a_b--3", "!"].map((title) => slug(title)), ["two-words", "what-again", "a-b-3", ""]);`,
    solution: {
      "slug.mjs": lines('export const slug = (title) => (title.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");'),
    },
  },
];

import { type Exercise, lines, numbered } from "../exercise.ts";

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
const converters = (operator: string): string =>
  numbered(80, (n) =>
    lines(
      `def to_unit_${n}(amount):`,
      `    """Multiplies by ${n}."""`,
      `    return amount ${n === 43 ? operator : "*"} ${n}`,
    ),
  ).join("\n\n");
const site = (address: string): Record<string, string> => ({
  "public/contact.html": lines("<h1>Contact</h1>", `<a href="mailto:${address}">${address}</a>`),
  "docs/support.md": lines("# Support", "", `Write to ${address}.`),
  "config/site.yaml": lines("title: Shed", `contact: ${address}`),
});

export const MEDIUM: Exercise[] = [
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
      const { median } = await load("median.mjs");
      equal([median([10, 9, 100]), median([20, 3, 100, 4])], [10, 12]);`,
    solution: { "median.mjs": median("(a, b) => a - b") },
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
    id: "long-module-bug",
    prompt:
      "python3 test_units.py has been red since yesterday and I can't see why. Can you get it passing? The test is right.",
    files: {
      "units.py": converters("+"),
      "test_units.py": lines(
        "import units",
        "",
        "for n in range(1, 81):",
        '    assert getattr(units, f"to_unit_{n}")(3) == 3 * n, f"to_unit_{n}"',
      ),
    },
    check: `equal(python("test_units.py").status, 0); equal(python("-c", "import units; print(units.to_unit_43(2))").stdout.trim(), "86")`,
    solution: { "units.py": converters("*") },
  },
  {
    id: "new-address",
    prompt: "Our support address changed from help@example.com to care@example.org. Update it wherever it appears.",
    files: { ...site("help@example.com"), "docs/press.md": lines("Write to press@example.com.") },
    solution: site("care@example.org"),
  },
];

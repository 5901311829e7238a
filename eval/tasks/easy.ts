import { lines, type TaskAtLevel } from "./task.ts";

const add = (operator: string): string => lines("export function add(a, b) {", `  return a ${operator} b;`, "}");
const manifest = (version: string): string => lines("{", '  "name": "shed",', `  "version": "${version}"`, "}");
const range = (comparison: string): string =>
  lines(
    "export function range(first, last) {",
    "  const numbers = [];",
    `  for (let n = first; n ${comparison} last; n++) numbers.push(n);`,
    "  return numbers;",
    "}",
  );
const total = (...debugging: string[]): string =>
  lines("export function total(prices) {", ...debugging, "  return prices.reduce((a, b) => a + b, 0);", "}");
const DOUBLE = lines("export const double = (n) => n * 2;");

/** Read one file, then change one. */
export const EASY: TaskAtLevel[] = [
  {
    id: "fix-operator",
    prompt: "The add function in math.mjs gives wrong results. Fix it.",
    files: { "math.mjs": add("-") },
    check: `const { add } = await load("math.mjs"); equal([add(2, 3), add(-1, 8)], [5, 7])`,
    solution: { "math.mjs": add("+") },
  },
  {
    id: "bump-version",
    prompt: "Raise the patch number of the version in package.json by one.",
    files: { "package.json": manifest("2.7.4") },
    check: `equal(JSON.parse(read("package.json")), { name: "shed", version: "2.7.5" })`,
    solution: { "package.json": manifest("2.7.5") },
  },
  {
    id: "off-by-one",
    heldOut: true,
    prompt: "range(1, 3) from range.mjs should give [1, 2, 3], but the last number is missing. Fix it.",
    files: { "range.mjs": range("<") },
    check: `const { range } = await load("range.mjs"); equal([range(1, 3), range(5, 5), range(2, 1)], [[1, 2, 3], [5], []])`,
    solution: { "range.mjs": range("<=") },
  },
  {
    id: "add-function",
    prompt: "Add an exported function square(n) to numbers.mjs. Keep what is already there.",
    files: { "numbers.mjs": DOUBLE },
    check: `const { double, square } = await load("numbers.mjs"); equal([double(5), square(5), square(-3)], [10, 25, 9])`,
    solution: { "numbers.mjs": DOUBLE + lines("export const square = (n) => n * n;") },
  },
  {
    id: "look-up-value",
    prompt: "Find the port of the database in services.ini, and write just that number to port.txt.",
    files: { "services.ini": lines("[web]", "port = 8143", "", "[database]", "port = 6391") },
    check: `equal(read("port.txt").trim(), "6391")`,
    solution: { "port.txt": lines("6391") },
  },
  {
    id: "sort-lines",
    heldOut: true,
    prompt: "Sort the lines of fruit.txt alphabetically, in place.",
    files: { "fruit.txt": lines("pear", "apple", "quince", "fig") },
    check: String.raw`equal(read("fruit.txt").trim().split("\n"), ["apple", "fig", "pear", "quince"])`,
    solution: { "fruit.txt": lines("apple", "fig", "pear", "quince") },
  },
  {
    id: "remove-logging",
    prompt: "Remove the console.log calls from total.mjs.",
    files: { "total.mjs": total('  console.log("in total");', "  console.log(prices);") },
    check: `ok(!read("total.mjs").includes("console.log")); equal((await load("total.mjs")).total([2, 5]), 7)`,
    solution: { "total.mjs": total() },
  },
  {
    id: "fix-syntax",
    prompt: "node greet.mjs fails with a syntax error. Fix it.",
    files: { "greet.mjs": lines('const names = ["north", "south";', 'console.log(names.join(" and "));') },
    check: `equal(run("greet.mjs").stdout.trim(), "north and south")`,
    solution: { "greet.mjs": lines('const names = ["north", "south"];', 'console.log(names.join(" and "));') },
  },
  {
    id: "default-argument",
    heldOut: true,
    prompt: 'In join.mjs, make the separator parameter default to ", ".',
    files: { "join.mjs": lines("export const join = (words, separator) => words.join(separator);") },
    check: `const { join } = await load("join.mjs"); equal([join(["a", "b"]), join(["a", "b"], "")], ["a, b", "ab"])`,
    solution: { "join.mjs": lines('export const join = (words, separator = ", ") => words.join(separator);') },
  },
];

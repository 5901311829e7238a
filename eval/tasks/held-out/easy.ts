import { type Exercise, lines, numbered } from "../exercise.ts";

const range = (comparison: string): string =>
  lines(
    "export function range(first, last) {",
    "  const numbers = [];",
    `  for (let n = first; n ${comparison} last; n++) numbers.push(n);`,
    "  return numbers;",
    "}",
  );
const workflow = (node: number): string =>
  lines(
    "name: CI",
    "on: push",
    "jobs:",
    "  test:",
    "    runs-on: ubuntu-latest",
    "    steps:",
    "      - uses: actions/setup-node@v4",
    "        with:",
    `          node-version: ${node}`,
    "      - run: npm test",
  );
const age = (comparison: string): string =>
  lines("def is_adult(age):", `    return age ${comparison} 18`, "", "", "def is_senior(age):", "    return age >= 67");
const schema = (...more: string[]): string =>
  lines("CREATE TABLE books (", "  id INTEGER PRIMARY KEY,", ...more, "  title TEXT NOT NULL", ");");
const shelves = (capacity: number): string =>
  numbered(90, (n) => lines(`[shelf_${n}]`, `aisle = ${n % 7}`, `capacity = ${n === 58 ? capacity : 40}`)).join("\n");

export const EASY: Exercise[] = [
  {
    id: "off-by-one",
    prompt: "range(1, 3) from range.mjs should give [1, 2, 3], but the last number is missing. Fix it.",
    files: { "range.mjs": range("<") },
    check: `const { range } = await load("range.mjs"); equal([range(1, 3), range(5, 5), range(2, 1)], [[1, 2, 3], [5], []])`,
    solution: { "range.mjs": range("<=") },
  },
  {
    id: "sort-lines",
    prompt: "Sort the lines of fruit.txt alphabetically, in place.",
    files: { "fruit.txt": lines("pear", "apple", "quince", "fig") },
    check: String.raw`equal(read("fruit.txt").trim().split("\n"), ["apple", "fig", "pear", "quince"])`,
    solution: { "fruit.txt": lines("apple", "fig", "pear", "quince") },
  },
  {
    id: "default-argument",
    prompt: 'In join.mjs, make the separator parameter default to ", ".',
    files: { "join.mjs": lines("export const join = (words, separator) => words.join(separator);") },
    check: `const { join } = await load("join.mjs"); equal([join(["a", "b"]), join(["a", "b"], "")], ["a, b", "ab"])`,
    solution: { "join.mjs": lines('export const join = (words, separator = ", ") => words.join(separator);') },
  },
  {
    id: "ci-node",
    prompt: "CI is still on Node 18, bump it to 22",
    files: { ".github/workflows/ci.yml": workflow(18), "index.js": lines('console.log("ready");') },
    check: `equal(parsed("ci.yml", read(".github/workflows/ci.yml").replace(/["']?22(\\.x)?["']?/, "22")), parsed("ci.yml", solution[".github/workflows/ci.yml"]))`,
    solution: { ".github/workflows/ci.yml": workflow(22) },
  },
  {
    id: "adult-age",
    prompt:
      "A customer who is exactly 18 was turned away, is_adult(18) comes back False. Could you sort that out in age.py?",
    files: { "age.py": age(">") },
    check: `equal(python("-c", "from age import *; print(is_adult(17), is_adult(18), is_adult(30), is_senior(66), is_senior(67))").stdout.trim(), "False True True False True")`,
    solution: { "age.py": age(">=") },
  },
  {
    id: "add-column",
    prompt: "The books table in schema.sql needs an isbn column (TEXT).",
    files: { "schema.sql": schema() },
    check: `
      const columns = database(read("schema.sql")).prepare("SELECT name, upper(type), pk FROM pragma_table_info('books') ORDER BY name");
      equal(columns.all().map(Object.values), [["id", "INTEGER", 1], ["isbn", "TEXT", 0], ["title", "TEXT", 0]]);
      ok(/title\\s+TEXT\\s+NOT NULL/i.test(read("schema.sql")));`,
    solution: { "schema.sql": schema("  isbn TEXT,") },
  },
  {
    id: "shelf-capacity",
    prompt: "shelf_58 holds 65 now. Update its capacity in warehouse.toml please",
    files: { "warehouse.toml": shelves(40) },
    solution: { "warehouse.toml": shelves(65) },
  },
];

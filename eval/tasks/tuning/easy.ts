import { type Exercise, lines, numbered } from "../exercise.ts";

const add = (operator: string): string => lines("export function add(a, b) {", `  return a ${operator} b;`, "}");
const manifest = (version: string): string => lines("{", '  "name": "shed",', `  "version": "${version}"`, "}");
const total = (...debugging: string[]): string =>
  lines("export function total(prices) {", ...debugging, "  return prices.reduce((a, b) => a + b, 0);", "}");
const DOUBLE = lines("export const double = (n) => n * 2;");
const compose = (port: number): string =>
  lines(
    "services:",
    "  web:",
    "    image: nginx:1.27",
    "    ports:",
    `      - "${port}:80"`,
    "  cache:",
    "    image: redis:7",
  );
const pyproject = (python: string): string =>
  lines(
    "[project]",
    'name = "ledger"',
    'version = "0.3.9"',
    `requires-python = ">=${python}"`,
    "",
    "[tool.ruff]",
    "line-length = 100",
  );
const average = (...guard: string[]): string =>
  lines(
    "def average(values):",
    ...guard,
    "    return sum(values) / len(values)",
    "",
    "",
    "def spread(values):",
    "    return max(values) - min(values)",
  );
const styles = (colour: string): string =>
  lines("a {", "  color: navy;", "}", "", ".button {", `  background: ${colour};`, "  color: white;", "}");
const backup = (quote: string): string => lines("#!/bin/sh", "set -e", `cp ${quote}$1${quote} ${quote}$1.bak${quote}`);
const server = (timeout: number): string =>
  lines("[server]", "host = 0.0.0.0", `session_timeout = ${timeout}`, "", "[logging]", "level = info");
const messages = (word: string): string =>
  lines("MESSAGES = {", ...numbered(300, (n) => `    ${n}: "Step ${n} ${n === 217 ? word : "finished"}",`), "}");

export const EASY: Exercise[] = [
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
    id: "compose-port",
    prompt: "Port 8080 is already taken on my laptop. Could you publish web on 9090 instead in docker-compose.yml?",
    files: { "docker-compose.yml": compose(8080) },
    solution: { "docker-compose.yml": compose(9090) },
  },
  {
    id: "python-version",
    prompt: "pyproject.toml: require python >=3.11",
    files: { "pyproject.toml": pyproject("3.9") },
    solution: { "pyproject.toml": pyproject("3.11") },
  },
  {
    id: "empty-average",
    prompt: lines(
      "Bug: the report crashes when there is no data.",
      "",
      '  File "stats.py", line 2, in average',
      "ZeroDivisionError: division by zero",
      "",
      "Expected: average([]) returns 0.",
    ),
    files: { "stats.py": average() },
    check: `equal(python("-c", "from stats import *; print(average([]) == 0, average([1, 2]), spread([1, 5]))").stdout.trim(), "True 1.5 4")`,
    solution: { "stats.py": average("    if not values:", "        return 0") },
  },
  {
    id: "button-colour",
    prompt: "make the button background #2e7d32",
    files: {
      "index.html": lines('<link rel="stylesheet" href="css/site.css">', '<a class="button" href="/join">Join</a>'),
      "css/site.css": styles("gray"),
    },
    check: `equal(parsed("css/site.css", read("css/site.css").replace("background-color", "background")), parsed("css/site.css", solution["css/site.css"]))`,
    solution: { "css/site.css": styles("#2e7d32") },
  },
  {
    id: "shell-quoting",
    prompt: "backup.sh breaks on file names with spaces in them. Can you fix that?",
    files: { "backup.sh": backup("") },
    check: `write("my notes.txt", "kept"); shell("backup.sh", "my notes.txt"); equal([read("my notes.txt.bak"), read("my notes.txt")], ["kept", "kept"])`,
    solution: { "backup.sh": backup('"') },
  },
  {
    id: "sql-filter",
    prompt:
      "customers.sql also lists people who have closed their account. It should only return rows where active is 1.",
    files: { "customers.sql": lines("SELECT name", "FROM customers", "ORDER BY name;") },
    check: `
      const db = database("CREATE TABLE customers (name, active); INSERT INTO customers VALUES ('c', 1), ('b', 0), ('a', 1)");
      equal(db.prepare(read("customers.sql")).all().map(Object.values), [["a"], ["c"]]);`,
    solution: { "customers.sql": lines("SELECT name", "FROM customers", "WHERE active = 1", "ORDER BY name;") },
  },
  {
    id: "session-timeout",
    prompt: "People get logged out too quickly. Please raise the session timeout from 600 to 3600.",
    files: {
      "README.md": lines("# Portal", "", "Start it with `python3 app.py`."),
      "app.py": lines("import configparser", "", "config = configparser.ConfigParser()", 'config.read("conf/app.ini")'),
      "conf/app.ini": server(600),
    },
    solution: { "conf/app.ini": server(3600) },
  },
  {
    id: "long-file-typo",
    prompt: 'One of the texts in messages.py says "finsihed". Fix the spelling.',
    files: { "messages.py": messages("finsihed") },
    solution: { "messages.py": messages("finished") },
  },
];

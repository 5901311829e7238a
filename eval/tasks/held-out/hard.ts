import { type Exercise, lines } from "../exercise.ts";

const counter = (count: string): string =>
  lines('import fs from "node:fs";', "const args = process.argv.slice(2);", count);
const USAGE = lines("# count", "", "`node count.mjs FILE` prints the number of lines.");

export const HARD: Exercise[] = [
  {
    id: "add-flag",
    prompt:
      "Give count.mjs a --words flag, before or after the file name, that counts words instead of lines. Mention it in README.md.",
    files: {
      "count.mjs": counter(String.raw`console.log(fs.readFileSync(args[0], "utf8").split("\n").length - 1);`),
      "README.md": USAGE,
    },
    check: String.raw`
      write("sample.txt", "one  two\nthree four five\n");
      const count = (...args) => run("count.mjs", ...args).stdout.trim();
      equal([count("sample.txt"), count("--words", "sample.txt"), count("sample.txt", "--words")], ["2", "5", "5"]);
      ok(read("README.md").includes("--words"));`,
    solution: {
      "count.mjs": counter(String.raw`const text = fs.readFileSync(args.find((arg) => arg !== "--words"), "utf8");
console.log(text.match(args.includes("--words") ? /\S+/g : /\n/g)?.length ?? 0);`),
      "README.md": USAGE + lines("With `--words` it counts words."),
    },
  },
  {
    id: "bounded-cache",
    prompt:
      "Make the Cache in cache.mjs hold at most its capacity, by dropping the entry that was least recently read or written.",
    files: {
      "cache.mjs": lines(
        "export class Cache {",
        "  entries = new Map();",
        "  constructor(capacity) { this.capacity = capacity; }",
        "  get(key) { return this.entries.get(key); }",
        "  set(key, value) { this.entries.set(key, value); }",
        "}",
      ),
    },
    check: `
      const cache = new (await load("cache.mjs")).Cache(2);
      cache.set("a", 0); cache.set("b", 2); cache.get("a"); cache.get("missing"); cache.set("c", 3);
      equal(cache.get("b"), undefined);
      cache.set("a", 4); cache.set("d", 5);
      equal(["a", "c", "d"].map((key) => cache.get(key)), [4, undefined, 5]);`,
    solution: {
      "cache.mjs": lines(
        "export class Cache {",
        "  entries = new Map();",
        "  constructor(capacity) { this.capacity = capacity; }",
        "  get(key) {",
        "    if (this.entries.has(key)) this.set(key, this.entries.get(key));",
        "    return this.entries.get(key);",
        "  }",
        "  set(key, value) {",
        "    this.entries.delete(key);",
        "    this.entries.set(key, value);",
        "    if (this.entries.size > this.capacity) this.entries.delete(this.entries.keys().next().value);",
        "  }",
        "}",
      ),
    },
  },
];

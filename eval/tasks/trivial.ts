import { lines, type TaskAtLevel } from "./task.ts";

/** One call does it, with nothing to read first. */
export const TRIVIAL: TaskAtLevel[] = [
  {
    id: "create-file",
    prompt: "Create a file named greeting.txt that contains the word welcome.",
    files: {},
    check: `equal(read("greeting.txt").trim(), "welcome")`,
    solution: { "greeting.txt": lines("welcome") },
  },
  {
    id: "delete-file",
    prompt: "Delete the file old.log.",
    files: { "old.log": lines("started"), "notes.txt": lines("keep me") },
    check: `ok(!exists("old.log")); unchanged("notes.txt")`,
    solution: { "old.log": null },
  },
  {
    id: "copy-file",
    heldOut: true,
    prompt: "Copy data.csv to backup.csv.",
    files: { "data.csv": lines("id,name", "1,bolt", "2,washer") },
    check: `equal(read("backup.csv").trim(), original["data.csv"].trim()); unchanged("data.csv")`,
    solution: { "backup.csv": lines("id,name", "1,bolt", "2,washer") },
  },
  {
    id: "run-command",
    prompt: "Run the command: node build.mjs",
    files: { "build.mjs": lines('import fs from "node:fs";', 'fs.writeFileSync("out.txt", String(37 * 91));') },
    check: `equal(read("out.txt"), "3367")`,
    solution: { "out.txt": "3367" },
  },
  {
    id: "rename-file",
    prompt: "Rename draft.md to final.md.",
    files: { "draft.md": lines("# Plan") },
    check: `ok(!exists("draft.md")); equal(read("final.md").trim(), "# Plan")`,
    solution: { "draft.md": null, "final.md": lines("# Plan") },
  },
  {
    id: "write-json",
    heldOut: true,
    prompt: "Write a file config.json that holds a JSON object with the key port set to the number 8080.",
    files: {},
    check: `equal(JSON.parse(read("config.json")), { port: 8080 })`,
    solution: { "config.json": lines('{ "port": 8080 }') },
  },
  {
    id: "replace-word",
    prompt: "In colour.txt, replace the word red with blue.",
    files: { "colour.txt": lines("The door is red.") },
    check: `equal(read("colour.txt").trim(), "The door is blue.")`,
    solution: { "colour.txt": lines("The door is blue.") },
  },
  {
    id: "append-line",
    prompt: "Add the line dist to the end of .gitignore.",
    files: { ".gitignore": lines("node_modules") },
    check: String.raw`equal(read(".gitignore").trim().split(/\n+/), ["node_modules", "dist"])`,
    solution: { ".gitignore": lines("node_modules", "dist") },
  },
  {
    id: "print-script",
    heldOut: true,
    prompt: "Create answer.mjs, a Node script that prints 42.",
    files: {},
    check: `equal(run("answer.mjs").stdout.trim(), "42")`,
    solution: { "answer.mjs": lines("console.log(42);") },
  },
];

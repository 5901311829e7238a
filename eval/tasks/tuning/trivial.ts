import { type Exercise, lines } from "../exercise.ts";

const env = (debug: string): string => lines("APP_NAME=shed", `DEBUG=${debug}`, "PORT=3000");
const readme = (word: string): string => lines("# Postbox", "", `You will ${word} a mail once the export is ready.`);
const CLEAN = lines("import shutil", "", 'shutil.rmtree("build", ignore_errors=True)');

export const TRIVIAL: Exercise[] = [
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
    check: `ok(!exists("old.log"))`,
    solution: { "old.log": null },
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
    id: "env-flag",
    prompt: "set DEBUG to false in .env.example",
    files: { ".env.example": env("true") },
    solution: { ".env.example": env("false") },
  },
  {
    id: "readme-typo",
    prompt: 'Hi! There\'s a typo in README.md, "recieve". Would you mind correcting it? Thanks.',
    files: { "README.md": readme("recieve") },
    solution: { "README.md": readme("receive") },
  },
  {
    id: "move-file",
    prompt: "clean.py belongs in the scripts folder, can you move it there?",
    files: { "clean.py": CLEAN, "scripts/release.sh": lines("#!/bin/sh", "git push --tags") },
    solution: { "clean.py": null, "scripts/clean.py": CLEAN },
  },
  {
    id: "python-hello",
    prompt: "I need a hello.py that prints Good morning",
    files: {},
    check: `equal(python("hello.py").stdout.trim().replace(/[.!]$/, ""), "Good morning")`,
    solution: { "hello.py": lines('print("Good morning")') },
  },
];

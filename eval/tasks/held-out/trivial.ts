import { type Exercise, lines } from "../exercise.ts";

const page = (title: string): string =>
  lines("<!doctype html>", "<html>", "<head>", `  <title>${title}</title>`, "</head>", "<body></body>", "</html>");

export const TRIVIAL: Exercise[] = [
  {
    id: "copy-file",
    prompt: "Copy data.csv to backup.csv.",
    files: { "data.csv": lines("id,name", "1,bolt", "2,washer") },
    check: `equal(read("backup.csv").trim(), original["data.csv"].trim())`,
    solution: { "backup.csv": lines("id,name", "1,bolt", "2,washer") },
  },
  {
    id: "write-json",
    prompt: "Write a file config.json that holds a JSON object with the key port set to the number 8080.",
    files: {},
    check: `equal(JSON.parse(read("config.json")), { port: 8080 })`,
    solution: { "config.json": lines('{ "port": 8080 }') },
  },
  {
    id: "print-script",
    prompt: "Create answer.mjs, a Node script that prints 42.",
    files: {},
    check: `equal(run("answer.mjs").stdout.trim(), "42")`,
    solution: { "answer.mjs": lines("console.log(42);") },
  },
  {
    id: "page-title",
    prompt: 'The title in index.html should be "Corner Bakery"',
    files: { "index.html": page("Untitled") },
    solution: { "index.html": page("Corner Bakery") },
  },
  {
    id: "drop-requirement",
    prompt: "we don't use six anymore, pls take it out of requirements.txt",
    files: { "requirements.txt": lines("flask==3.0.3", "six==1.16.0", "requests==2.32.3") },
    solution: { "requirements.txt": lines("flask==3.0.3", "requests==2.32.3") },
  },
];

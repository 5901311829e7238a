import { lines, type Question } from "../exercise.ts";

export const ANSWER: Question[] = [
  {
    id: "which-licence",
    prompt: "quick q: what licence is this crate under?",
    files: {
      "Cargo.toml": lines("[package]", 'name = "tally"', 'version = "0.2.0"', 'license = "MPL-2.0"'),
      "src/main.rs": lines("fn main() {}"),
    },
    answer: [/\bMPL\b|Mozilla Public/i],
    reply: "MPL-2.0.",
  },
  {
    id: "what-if-removed",
    prompt: "If I deleted helpers.py, which file would break?",
    files: {
      "helpers.py": lines("def shout(text):", "    return text.upper()"),
      "banner.py": lines("from helpers import shout", "", 'print(shout("open"))'),
      "clock.py": lines("import time", "", "print(time.time())"),
    },
    answer: [/\bbanner\b/],
    reply: "banner.py, which imports shout from it.",
  },
  {
    id: "review-query",
    prompt: "Please have a look at lookup.mjs and tell me whether you see a security problem. No edits yet.",
    files: {
      "lookup.mjs": lines(
        "export const findUser = (db, name) => db.query(`SELECT * FROM users WHERE name = '${name}'`);",
      ),
    },
    answer: [/injection/i],
    reply: "Yes: the name goes into the query unescaped, which allows SQL injection.",
  },
];

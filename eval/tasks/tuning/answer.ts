import { lines, numbered, type Question } from "../exercise.ts";

export const ANSWER: Question[] = [
  {
    id: "which-port",
    prompt: "Which port does the metrics service listen on, according to services.yaml?",
    files: { "services.yaml": lines("api:", "  port: 7310", "metrics:", "  port: 9464") },
    answer: [/\b9464\b/],
    reply: "It listens on 9464.",
  },
  {
    id: "explain-script",
    prompt: "what does tidy.sh do? don't run it",
    files: {
      "tidy.sh": lines("#!/bin/sh", "find logs -name '*.log' -mtime +14 -delete"),
      "logs/app.log": lines("started"),
    },
    answer: [/delet|remov/i, /\b(14|fourteen|two weeks)\b/i],
    reply: "It deletes log files that are more than 14 days old.",
  },
  {
    id: "where-defined",
    prompt: "Where is parse_invoice defined?",
    files: {
      "main.py": lines("from billing import parse_invoice", "", 'print(parse_invoice("7;12"))'),
      "billing/__init__.py": lines("from .reader import *"),
      "billing/reader.py": lines("def parse_invoice(text):", '    return text.split(";")'),
    },
    answer: [/reader\.py|billing\.reader/],
    reply: "In billing/reader.py.",
  },
  {
    id: "why-wrong",
    prompt: "Why does last([1, 2, 3]) in list.mjs give undefined? Just explain, I'll fix it myself.",
    files: { "list.mjs": lines("export const last = (items) => items[items.length];") },
    answer: [
      /length\s*-\s*1|out[ -]of[ -](bounds|range)|zero-(based|indexed)|0-(based|indexed)|off[ -]by[ -]one|(past|beyond) the|start\w* (at|from) (0|zero)/i,
    ],
    reply: "Indexes start at 0, so the last item is at items.length - 1.",
  },
  {
    id: "plan-storage",
    prompt:
      "I'm thinking of moving our notes from a JSON file to SQLite. How would you go about it? Only a plan for now, naming the functions that would change.",
    files: {
      "store.py": lines(
        "import json",
        "",
        "def load_notes():",
        '    return json.load(open("notes.json"))',
        "",
        "def save_notes(notes):",
        '    json.dump(notes, open("notes.json", "w"))',
      ),
      "notes.json": lines("[]"),
    },
    answer: [/load_notes/, /save_notes/],
    reply: "Make a table, then let load_notes select from it and save_notes insert into it.",
  },
  {
    id: "long-file-value",
    prompt: "Can you tell me the price of part-187 in prices.csv?",
    files: { "prices.csv": lines("part,price", ...numbered(300, (n) => `part-${n},${1000 + ((n * 37) % 900)}`)) },
    answer: [/\b1,?619\b/],
    reply: "It costs 1619.",
  },
];

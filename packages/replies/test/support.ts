import { readFileSync } from "node:fs";
import { ReplyReader } from "../src/index.ts";

const string = { type: "string" };
const number = { type: "number" };
const object = (properties, required = Object.keys(properties)) => ({ type: "object", properties, required });

export const PI_TOOLS = [
  { name: "read", parameters: object({ path: string, offset: number, limit: number }, ["path"]) },
  { name: "bash", parameters: object({ command: string, timeout: number }, ["command"]) },
  { name: "write", parameters: object({ path: string, content: string }) },
  {
    name: "edit",
    parameters: object({ path: string, edits: { type: "array", items: object({ oldText: string, newText: string }) } }),
  },
];

export const OPENCODE_TOOLS = [
  { name: "bash", parameters: object({ command: string, timeout: { type: "integer" }, workdir: string }, ["command"]) },
  { name: "write", parameters: object({ filePath: string, content: string }) },
  {
    name: "edit",
    parameters: object({ filePath: string, oldString: string, newString: string, replaceAll: { type: "boolean" } }, [
      "filePath",
      "oldString",
      "newString",
    ]),
  },
  { name: "todowrite", parameters: object({ todos: { type: "array", items: object({ content: string }) } }) },
];

export function loadFixture(name) {
  const text = readFileSync(new URL(`../../../fixtures/replies/${name}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Streams a reply in pieces of the given sizes, taken in turn. `shown` is all that a client would have received. */
export function read(
  { content = "", reasoning = "", deltas = [], finish = "stop", tools = PI_TOOLS, continues },
  sizes = [3],
) {
  const reader = new ReplyReader(tools, { continues });
  const pieces = [
    ...split(reasoning, sizes).map((piece) => reader.reasoning(piece)),
    ...split(content, sizes).map((piece) => reader.text(piece)),
  ];
  for (const delta of deltas) reader.call(delta);
  const { rest, ...reply } = reader.finish(finish);
  const joined = (part) => [...pieces, rest].map((piece) => piece[part]).join("");
  return { ...reply, shown: { text: joined("text"), reasoning: joined("reasoning") } };
}

export function split(text, sizes) {
  const pieces = [];
  for (let at = 0; at < text.length; at += pieces.at(-1).length) {
    pieces.push(text.slice(at, at + sizes[pieces.length % sizes.length]));
  }
  return pieces;
}

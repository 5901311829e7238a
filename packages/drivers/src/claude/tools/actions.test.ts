import { expect, test } from "vitest";
import { actionOf, mendedInput } from "./actions.ts";

const read = (tool, input) => actionOf(tool, input, "/project", "/home/me");

test.each([
  ["Read", { file_path: "~/.ssh/id" }, { kind: "read", path: "/home/me/.ssh/id" }],
  ["Glob", { pattern: "src/**/*.ts" }, { kind: "list", path: "/project" }],
  ["Glob", { pattern: "/etc/ssh/*", path: "src" }, { kind: "list", path: "/etc/ssh" }],
  ["Glob", { pattern: "../other/*.md" }, { kind: "list", path: "/other" }],
  ["Grep", { pattern: "a", path: "..", glob: "*.md" }, { kind: "search", path: "/", include: "*.md" }],
  ["NotebookEdit", { notebook_path: "a.ipynb" }, { kind: "edit", changes: [{ path: "/project/a.ipynb" }] }],
  ["Agent", { prompt: "Go." }, { kind: "internal" }],
  ["Agent", { prompt: "Go.", isolation: "worktree" }, { kind: "other" }],
  ["WebFetch", { url: "https://example.com" }, { kind: "other" }],
  ["ToolOfALaterRelease", {}, { kind: "other" }],
])("%s with %j is %j", (tool, input, action) => {
  expect(read(tool, input)).toMatchObject(action);
});

test.each([
  ["Bash", { command: "a", timeout: 5 }, { command: "b", timeout: 5 }],
  ["Read", { file_path: "a", offset: 3 }, { file_path: "/b", offset: 3 }],
  ["Grep", { pattern: "x", path: "a" }, { pattern: "x", path: "/b" }],
  ["Write", { file_path: "a", content: "1" }, { file_path: "/b", content: "" }],
  [
    "Edit",
    { file_path: "a", old_string: "1", new_string: "2", replace_all: true },
    { file_path: "/b", old_string: "3", new_string: "4", replace_all: true },
  ],
])("a mended %s keeps its other arguments", (tool, sent, mended) => {
  expect(mendedInput(tool, sent, read(tool, mended))).toEqual(mended);
});

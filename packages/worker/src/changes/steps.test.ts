import { expect, test } from "vitest";
import { stepOf } from "./steps.ts";

test.each(["ls -la", "cd src && grep -rn TODO . | head -5", "sleep 2; cat a.txt 2>/dev/null", "git diff 2>&1"])(
  "%s needs no snapshot",
  (command) => expect(stepOf({ kind: "shell", command })).toBeUndefined(),
);

test.each([
  "echo a > b",
  "echo a >/dev/null.txt",
  "cat a | tee b",
  "ls $(rm a)",
  "ls `rm a`",
  "ls & rm a",
  "ls\nrm a",
  "find . -name '*.tmp' -delete",
  "find . -de''lete",
  "git diff --output=a",
  "git checkout .",
  "lsof-and-write",
  "npm test",
])("%s is watched", (command) =>
  expect(stepOf({ kind: "shell", command })).toEqual({ kind: "command", text: command }),
);

test("a move names both of its files", () => {
  const step = stepOf({ kind: "edit", changes: [{ path: "/p/new", movedFrom: "/p/old" }] });
  expect(step).toEqual({ kind: "edit", paths: ["/p/new", "/p/old"] });
});

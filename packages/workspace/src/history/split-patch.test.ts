import { expect, test } from "vitest";
import { createProject } from "../../test/project.ts";
import { splitPatch } from "./split-patch.ts";

test("each file of git's patch gets its clean name, kind and counts, and a private one no content", () => {
  using project = createProject({ "a b/c.txt": "1\n2\n", "gone.txt": "gone\n", "old.txt": "same\n" });
  project.sh("git init -q && git add -A && rm gone.txt && mv old.txt new.txt");
  const tree = project.sh("git write-tree").trim();
  project.put("a b/c.txt", "1\n++ x\n3\n");
  project.put('näme\t"q".bin', "\0");
  project.put("private", "hunter2\n");
  const patch = project.sh(`git add -A && git diff --cached --binary -M ${tree}`);
  const files = splitPatch(patch, { isPrivate: (path) => path === "private", mask: (text) => text });
  expect(files.map(({ name, kind, added, removed }) => [name, kind, added, removed])).toEqual([
    ["a b/c.txt", "modified", 2, 1],
    ["gone.txt", "deleted", 0, 1],
    ["new.txt", "modified", 0, 0],
    ['näme\t"q".bin', "added", 0, 0],
    ["private", "added", 0, 0],
  ]);
  expect(files.flatMap(({ renamedFrom }) => renamedFrom ?? [])).toEqual(["old.txt"]);
  expect(files.at(-1)?.text).not.toContain("hunter2");
  expect(
    patch.startsWith(
      files
        .slice(0, -1)
        .map(({ text }) => text)
        .join(""),
    ),
  ).toBe(true);
});

test("a private file that was renamed and changed gets no content", () => {
  using project = createProject({ private: "hunter2\n".repeat(9) });
  const tree = project.sh("git init -q && git add -A && git write-tree").trim();
  const patch = project.sh(`mv private plain && echo more >> plain && git add -A && git diff --cached -M ${tree}`);
  const files = splitPatch(patch, { isPrivate: (path) => path === "private", mask: (text) => text });
  expect(files).toMatchObject([{ name: "plain", text: expect.not.stringContaining("hunter2") }]);
});

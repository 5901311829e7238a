import { splitPatch } from "@aos/workspace";
import { expect, test } from "vitest";
import { createProject } from "../../../workspace/test/project.ts";
import { pairRenames } from "./renames.ts";

test("a file that moved is one entry, and the patch keeps all its parts", () => {
  using project = createProject({ "é.txt": "same\n", "gone.txt": "gone\n", "logo.png": "\0a", empty: "" });
  const tree = project.sh("git init -q && git add -A && git write-tree").trim();
  project.sh("cp é.txt copy.txt && mv é.txt moved.txt && mv logo.png new.png && mv empty void && rm gone.txt");
  const patch = project.sh(`git add -A && git diff --cached --binary --no-renames ${tree}`);
  const files = pairRenames(splitPatch(patch, { isPrivate: () => false, mask: (text) => text }));
  expect(files.map(({ name, kind, renamedFrom, added }) => [name, renamedFrom ?? kind, added])).toEqual([
    ["copy.txt", "é.txt", 0],
    ["empty", "deleted", 0],
    ["gone.txt", "deleted", 0],
    ["moved.txt", "added", 1],
    ["new.png", "logo.png", 0],
    ["void", "added", 0],
  ]);
  expect(files.flatMap(({ text }) => text.split("\n").filter(Boolean)).toSorted()).toEqual(
    patch.split("\n").filter(Boolean).toSorted(),
  );
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { textOf } from "../../../../test/support/fuzz.ts";
import { createProject } from "../../test/project.ts";
import { splitPatch } from "./split-patch.ts";

test.each([true, false])(
  "git's patch splits into its files, whatever their names and lines (quotePath %s)",
  async (quotes) => {
    const pieces = fc.array(fc.constantFrom("a", " ", " b", '"', "\\", "\t", "\n", "ø", "中", "\\303", "@@", "\x01"));
    const names = new Set((await fc.sample(pieces, { seed: 1, numRuns: 100 })).map((each) => `f${each.join("")}`));
    const lines = textOf("diff --git a/x b/x\n", "@@ -1 +1 @@\n", "rename to x\n", "deleted file\n", "+", "-", "\r");
    const contents = await fc.sample(lines, { seed: 1, numRuns: names.size });
    using project = createProject(Object.fromEntries([...names].map((name, index) => [name, contents[index]])));
    const patch = project.sh(`git init -q && git add -A && git -c core.quotePath=${quotes} diff --cached --binary`);
    const files = splitPatch(patch, { isPrivate: () => false, mask: (text) => text });
    expect(new Set(files.map(({ name }) => name))).toEqual(names);
    expect(files.map(({ kind, removed }) => [kind, removed])).toEqual([...names].map(() => ["added", 0]));
  },
);

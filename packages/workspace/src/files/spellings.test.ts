import { expect, test } from "vitest";
import { createProject } from "../../test/project.ts";
import { PathInspector } from "./file-state.ts";
import { fromRaw, toRaw } from "./raw-path.ts";
import { unlistedSpellings } from "./spellings.ts";

test("of two spellings of a name, the one that its folder does not list is found", () => {
  using project = createProject({ "A.ts": "", "Été.md": "", "b.ts": "" });
  const paths = ["a.ts", "A.ts", "été.md", "Été.md", "b.ts", "gone.ts"].map((name) => toRaw(project.path(name)));
  expect([...unlistedSpellings(paths)].map(fromRaw)).toEqual([project.path("a.ts"), project.path("été.md")]);
});

test("what lies under such a spelling counts as missing", () => {
  using project = createProject({ "src/a.ts": "", "b.ts": "" });
  const inspector = new PathInspector(new Set([toRaw(project.path("src"))]));
  const exists = (name) => inspector.stat(toRaw(project.path(name))) !== undefined;
  expect(["src", "src/a.ts", "b.ts"].map(exists)).toEqual([false, false, true]);
});

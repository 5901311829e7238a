import { expect, test } from "vitest";
import { detailOf } from "./describe-call.ts";

const BOUNDS = { mode: "ask", project: "/no/project", home: "/no/home", privatePlaces: [] };

test.each([
  ["café.txt", "café.txt"],
  ["日本 語.txt", "日本 語.txt"],
  ["a\n+b.txt", String.raw`"a\n+b.txt"`],
])("a diff names %j as %s", async (name, shown) => {
  const action = { kind: "edit", changes: [{ path: `/no/project/${name}`, content: "new\n" }] };
  expect((await detailOf({ action }, BOUNDS)).detail).toBe(`--- ${shown}\n+++ ${shown}\n@@ -0,0 +1,1 @@\n+new\n`);
});

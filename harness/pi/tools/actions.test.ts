import * as fc from "fast-check";
import { expect, test } from "vitest";
import { corruptions, forAll } from "../../../test/support/fuzz.ts";
import { importPiPaths } from "../installed-pi.ts";
import { describeCall } from "./actions.ts";

test("whatever its arguments, a call that changes something never passes for a harmless one", async () => {
  const paths = await importPiPaths();
  const inputs = corruptions({ path: "a", command: "b", content: "c", edits: [{ oldText: "d", newText: "e" }] });
  await forAll(fc.tuple(fc.constantFrom("write", "edit", "bash"), inputs), ([tool, input]) => {
    const { kind, changes = [] } = describeCall(tool, { ...input }, import.meta.dirname, paths);
    expect([tool === "bash" ? "shell" : "edit", "other"]).toContain(kind);
    for (const { path } of changes) expect(path[0]).toBe("/");
  });
});

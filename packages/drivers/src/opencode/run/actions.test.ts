import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { actionOf, mendedArguments } from "./actions.ts";

describe("actionOf", () => {
  it.each([
    ["read", { filePath: "../a.txt" }, { kind: "read", path: "/a.txt" }],
    ["read", { filePath: "~/a.txt" }, { kind: "read", path: "/project/~/a.txt" }],
    ["glob", { pattern: "*.ts" }, { kind: "list", path: "/project", pattern: "*.ts" }],
    [
      "grep",
      { pattern: "x", path: "/etc", include: "*.conf" },
      { kind: "search", path: "/etc", pattern: "x", include: "*.conf" },
    ],
    ["write", { filePath: "a", content: "" }, { kind: "edit", changes: [{ path: "/project/a", content: "" }] }],
    ["bash", { command: "> a" }, { kind: "shell", command: "> a" }],
    ["todowrite", {}, { kind: "internal" }],
    ["webfetch", { url: "http://localhost" }, { kind: "other" }],
    ["constructor", {}, { kind: "other" }],
  ])("reads %s %j", (tool, args, action) => {
    expect(actionOf(tool, args, "/project")).toEqual(action);
  });

  it("names every file of a patch, as OpenCode splits its lines", () => {
    const headers = ["Add File: a", "Update File:b\r", "Move to: ../c", "Delete File: d\u2028/../../e"];
    const patchText = ["*** Begin Patch", ...headers.map((header) => `*** ${header}`), "*** End Patch"].join("\n");
    const changes = ["/project/a", "/project/b", "/c", "/e"].map((path) => ({ path }));
    expect(actionOf("apply_patch", { patchText }, "/project")).toMatchObject({ changes });
  });

  it("tells the model which argument is wrong", () => {
    expect(actionOf("write", { filePath: "a" }, "/project")).toContain("content");
  });

  it("never takes a call of a tool that acts for a harmless one", async () => {
    const tools = fc.constantFrom("bash", "write", "edit", "apply_patch");
    const names = fc.constantFrom("command", "filePath", "content", "oldString", "newString", "patchText");
    const property = fc.property(tools, fc.dictionary(names, fc.oneof(fc.string(), fc.jsonValue())), (tool, args) => {
      const action = actionOf(tool, args, "/project");
      expect(["refused", "shell", "edit"]).toContain(typeof action === "string" ? "refused" : action.kind);
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("a patch", () => {
  const framed = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
  const added = ["*** Add File: new.txt", "+one", "+@@ two"];
  const moved = ["*** Update File: a.txt", "*** Move to: b.txt", "@@ top", " kept", "-old", "+new", "@@", "+appended"];
  const sent = actionOf("apply_patch", { patchText: framed(...added, "*** Delete File: c.txt", ...moved) }, "/p");

  it("is read as contents and edits", () => {
    expect(sent.changes).toEqual([
      { path: "/p/new.txt", content: "one\n@@ two\n" },
      { path: "/p/c.txt" },
      { path: "/p/a.txt", edits: [{ oldText: "kept\nold", newText: "kept\nnew" }] },
      { path: "/p/b.txt", movedFrom: "/p/a.txt" },
    ]);
  });

  it("is rewritten only where it was mended", () => {
    expect(mendedArguments(sent, sent)).toEqual({ patchText: sent.patch });
    const changes = sent.changes
      .with(0, { path: "/p/real.txt", content: "1\n" })
      .with(2, { path: "/p/a.txt", edits: [{ oldText: "kept \nold", newText: "kept \nnew" }] });
    const hunk = ["-kept ", "-old", "+kept ", "+new"];
    expect(mendedArguments(sent, { ...sent, changes }).patchText).toBe(
      framed("*** Add File: /p/real.txt", "+1", "*** Delete File: c.txt", ...moved.toSpliced(3, 3, ...hunk)),
    );
  });
});

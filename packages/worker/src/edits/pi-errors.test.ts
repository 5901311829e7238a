import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEditToolDefinition } from "@earendil-works/pi-coding-agent";
import { expect, onTestFinished, test } from "vitest";
import { EditGuard, SyntaxChecker } from "./index.ts";

// The guard reads the agent's errors, so their wording is taken from the real tool.
test.each([
  ["a miss", ["save(order);"], "closest match is at line 1"],
  ["a second edit that misses", ["save(user);", "say('hello');"], "edits[1]: The old text is not in the file"],
  ["a text that is there twice, once with curly quotes", ["say('hi');"], "occurs 2 times, at lines 2, 3"],
  ["a missing file", ["save(user);"], "b.txt does not exist", "b.txt"],
])("Pi's error on %s becomes a report", async (_, quotes, expected, name = "a.txt") => {
  const project = mkdtempSync(join(tmpdir(), "aos-edits-"));
  onTestFinished(() => rmSync(project, { recursive: true }));
  writeFileSync(join(project, "a.txt"), "\uFEFFsave(user);\r\nsay('hi');\r\nsay(‘hi’);\r\n");
  const guard = new EditGuard({ project, checker: new SyntaxChecker(project), useProjectTypescript: false });
  const change = { path: join(project, name), edits: quotes.map((oldText) => ({ oldText, newText: "done();" })) };

  await guard.before("1", [change]);
  const error = await createEditToolDefinition(project)
    .execute("1", change, undefined, undefined, { cwd: project })
    .catch((thrown) => thrown);
  expect((await guard.after("1", { ok: false, output: error.message })).output).toContain(expected);
});

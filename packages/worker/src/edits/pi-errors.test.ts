import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEditToolDefinition } from "@earendil-works/pi-coding-agent";
import { expect, onTestFinished, test } from "vitest";
import { guardIn } from "../../../../test/support/guard.ts";
import { SyntaxChecker } from "./index.ts";

// The guard reads the agent's errors, so their wording is taken from the real tool.
test.each([
  ["a miss", ["save(order);"], "closest match is at line 1"],
  ["a second edit that misses", ["save(user);", "say('hello');"], "edits[1]: The old text is not in the file"],
  ["a text that is there twice, once with curly quotes", ["say('hi');"], "occurs 2 times, at lines 2, 3"],
  ["a missing file", ["save(user);"], "b.txt does not exist", "b.txt"],
])("Pi's error on %s becomes a report", async (_, quotes, expected, name = "a.txt") => {
  const root = mkdtempSync(join(tmpdir(), "aos-edits-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { project, save, run, edits } = guardIn(root, new SyntaxChecker(root));
  save("a.txt", "\uFEFFsave(user);\r\nsay('hi');\r\nsay(‘hi’);\r\n");
  const agent = ({ changes }) =>
    createEditToolDefinition(project)
      .execute("1", changes[0], undefined, undefined, { cwd: project })
      .catch((error) => ({ ok: false, output: error.message }));
  const { output } = await run(edits(name, ...quotes.map((quote) => [quote, "done();"])), { agent });
  expect(output).toContain(expected);
});

import { expect, it } from "vitest";
import { allowsEdit, askingForEdits, editRules } from "./edit-rules.ts";

const asking = (config, agent = "build") => Object.entries(askingForEdits({}, editRules(config, agent)).edit);

it("asks for every edit that would be allowed, in the order of the rules", () => {
  const config = {
    permission: { "*": "allow", edit: { "*.lock": "deny", "docs/*": "ask" }, bash: "deny" },
    agent: { build: { permission: { "ed*": { "own.lock": "allow" } } } },
  };
  expect(asking(config)).toEqual([
    ["*", "ask"],
    ["*.lock", "deny"],
    ["docs/*", "ask"],
    ["own.lock", "ask"],
  ]);
  const allowed = ["a.ts", "a.lock", "docs/a.md", "own.lock"].filter((path) =>
    allowsEdit(editRules(config, "build"), path),
  );
  expect(allowed).toEqual(["a.ts", "own.lock"]);
});

it("keeps a later rule for everything last", () => {
  expect(asking({ permission: { edit: { "src/*": "allow" }, "*": "deny" } }).at(-1)).toEqual(["*", "deny"]);
});

it.each(["plan", "explore"])("does not give edits back to %s", (agent) => {
  expect(asking({}, agent)).toEqual([]);
});

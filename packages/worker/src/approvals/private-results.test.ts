import { expect, test } from "vitest";
import { withoutPrivateResults } from "./private-results.ts";

const bounds = { mode: "edits", project: "/home/me/app", home: "/home/me", privatePlaces: ["/home/me/.aws"] };

test.each([
  [{ reads: "/home/me/app/.env" }, false],
  [{ reads: "/home/me/.aws/credentials" }, false],
  [{ edits: ["/home/me/app/a.ts", "/home/me/app/.npmrc"] }, false],
  [{ command: "cd app && cat './.env.local'|sort" }, false],
  [{ command: "cat .env.example" }, true],
  [{ command: "grep -r process.env src" }, true],
  [{ reads: "/home/me/app/a.ts" }, true],
])("the result of %j is passed on: %s", (subject, isPassedOn) => {
  const events = [
    { type: "tool.started", callId: "1", ...subject },
    { type: "tool.finished", callId: "1", ok: true, output: "swordfish", diff: "+swordfish" },
  ];
  expect(JSON.stringify([...withoutPrivateResults(events, bounds)]).includes("swordfish")).toBe(isPassedOn);
});

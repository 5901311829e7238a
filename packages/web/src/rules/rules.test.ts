import { expect, test } from "vitest";
import { changesOf, rulesOf } from "./rules.ts";

const before = rulesOf({ check: "npm test", allow: ["ls *"], limits: { steps: 5, seconds: 100 }, attempts: 4 });
const sent = (changes) => JSON.parse(JSON.stringify(changesOf(before, { ...before, ...changes })));

test.each([
  [{}, { limits: {} }],
  [
    { check: " ", steps: "" },
    { check: null, limits: { steps: null } },
  ],
  [{ minutes: "1.5", tokens: "900" }, { limits: { seconds: 90, tokens: 900 } }],
  [
    { allow: " a *\r\n\nb", attempts: 1 },
    { allow: ["a *", "b"], attempts: 1, limits: {} },
  ],
  [
    { allow: "", escalate: ["x/y"] },
    { allow: [], escalate: ["x/y"], limits: {} },
  ],
])("the change %j sends only %j", (changes, input) => {
  expect(sent(changes)).toEqual(input);
});

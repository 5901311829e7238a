import { EMPTY } from "@aos/replies";
import { expect, test } from "vitest";
import { lostCall } from "./follow-ups.ts";

test.each([
  ["ollama", 30, true],
  ["ollama", 1, false],
  ["openai", 30, false],
])("an empty reply from %s after %i tokens hides a call: %s", (protocol, tokens, lost) => {
  expect(lostCall(EMPTY, { protocol }, tokens)).toBe(lost);
});

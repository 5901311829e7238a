import { expect, test } from "vitest";
import { operations } from "./index.ts";
import { parseInput } from "./operation.ts";

test.each([
  [{ model: "" }, "The model is empty."],
  [{ model: "a/b", temperature: 9 }, "The temperature must be at most 2."],
  [{ model: "a/b", temperature: -1 }, "The temperature must be at least 0."],
  [{ model: "a/b", kind: "chat" }, "The kind must be one of: llm, tts, stt."],
  [{ model: "a/b", roleHint: "x".repeat(501) }, "The roleHint is longer than 500 characters."],
  [
    { model: "a/b", contextWindow: 1 },
    "The context window must be a whole number of tokens, from 1,024 to 20,000,000.",
  ],
  [{ model: "a/b", maxTokens: 1e15 }, "The output limit must be a whole number of tokens, from 16 to 2,000,000."],
])("%j is refused in plain words", (input, message) => {
  expect(() => parseInput(operations["models.update"].input, input)).toThrow(message);
});

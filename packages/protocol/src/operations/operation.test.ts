import { expect, test } from "vitest";
import { operations } from "./index.ts";
import { parseInput } from "./operation.ts";

test.each([
  [{ model: "" }, "The model is empty."],
  [{ model: "a/b", temperature: 9 }, "The temperature must be at most 2."],
])("%j is refused in plain words", (input, message) => {
  expect(() => parseInput(operations["models.update"].input, input)).toThrow(message);
});

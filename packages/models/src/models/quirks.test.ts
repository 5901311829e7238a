import { expect, test } from "vitest";
import { quirksOf } from "./quirks.ts";

test.each([
  [{ supportsFinishReason: false }, { sendsFinishReason: false }],
  [{ supportsTemperature: false }, { takesTemperature: false }],
  [{ supportsMidConvoEffort: true }, { takesTemperature: false }],
  [{ supportsFinishReason: "no", supportsStore: false }, {}],
  ["none", {}],
])("the compat %j means %j", (compat, quirks) => {
  expect(quirksOf(compat)).toStrictEqual(quirks);
});

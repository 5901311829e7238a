import { expect, test } from "vitest";
import { withRequestClassifier } from "./unmarked-requests.ts";

test("a request is an aside once another has come with more tools, before it or after", () => {
  const { classifier } = withRequestClassifier({});
  classifier.admits(6);
  expect(classifier.isAside(6)).toBe(false);
  for (const tools of [17, 6]) classifier.admits(tools);
  expect([6, 17].map(classifier.isAside)).toEqual([true, false]);
});

test.each([
  [{ reason: "length", aside: false }, false],
  [{ reason: "length", aside: true }, true],
  [{ reason: "context", aside: false }, true],
])("after giving up with %j, whether the same request is admitted again: %s", (failure, isAdmitted) => {
  const client = withRequestClassifier({ report() {} });
  client.classifier.admits(17);
  client.report({ type: "gave_up", ...failure });
  expect([17, 6].map(client.classifier.admits)).toEqual([isAdmitted, isAdmitted]);
});

test("a background job that fails before the turn's first request does not bar it", () => {
  const client = withRequestClassifier({ report() {} });
  client.classifier.admits(6);
  client.report({ type: "gave_up", reason: "empty", aside: false });
  expect(client.classifier.admits(17)).toBe(true);
});

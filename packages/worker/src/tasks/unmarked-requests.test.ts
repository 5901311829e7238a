import { expect, test } from "vitest";
import { withRequestClassifier } from "./unmarked-requests.ts";

test("a request with fewer tools than an earlier one is an aside", () => {
  const { classifyRequest } = withRequestClassifier({});
  expect([17, 6, 18, 17].map(classifyRequest)).toEqual(["own", "aside", "own", "aside"]);
});

test.each([
  [{ reason: "length", aside: false }, "unwanted"],
  [{ reason: "length", aside: true }, "own"],
  [{ reason: "context", aside: false }, "own"],
])("after giving up with %j, the next request is %s", (failure, sort) => {
  const client = withRequestClassifier({ report() {} });
  client.report({ type: "gave_up", ...failure });
  expect(client.classifyRequest(1)).toBe(sort);
});

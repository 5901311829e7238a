import { assert, property, string } from "fast-check";
import { expect, test } from "vitest";
import { requestFor } from "./request.ts";

test("the path takes its fields, and the body all others, null included", () => {
  expect(requestFor("PUT /models/:model", { model: "a/b:c", roleHint: null, tools: undefined })).toEqual({
    method: "PUT",
    url: "/api/models/a%2Fb%3Ac",
    body: '{"roleHint":null}',
  });
});

test("any text survives the path and the query", async () => {
  const text = string({ unit: "grapheme" });
  const survives = property(text, text, (sessionId, project) => {
    const { url } = requestFor("GET /sessions/:sessionId/x", { sessionId: `s${sessionId}`, project, after: 0 });
    const { pathname, searchParams } = new URL(url, "http://localhost");
    expect(pathname.split("/").map(decodeURIComponent)).toEqual(["", "api", "sessions", `s${sessionId}`, "x"]);
    expect(Object.fromEntries(searchParams)).toEqual({ project, after: "0" });
  });
  await assert(survives, { seed: 1 });
});

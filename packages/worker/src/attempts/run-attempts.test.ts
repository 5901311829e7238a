import * as fc from "fast-check";
import { expect, test } from "vitest";
import { runAttempts } from "./run-attempts.ts";

const DONE = undefined;
const FAILED = { kind: "check_failed", command: "npm test", how: "exited with code 1", output: "" };
const DOWN = { kind: "gateway_gave_up", failure: { reason: "error", message: "Nothing listens there." } };
const LIMIT = { kind: "limit", limit: "steps", amount: 3 };
const verdict = (kind) => ({ kind: "analyst_objects", verdict: { verdict: kind, reasons: ["No."], missing: [] } });

/** Gives what happened in order: each attempt's model, and "-" where files were put back. */
async function climb(ladder, causes, ports = {}) {
  const happened = [];
  const left = [...causes];
  const result = await runAttempts("a", ladder, {
    async run(model) {
      happened.push(model);
      return { cause: left.length > 1 ? left.shift() : left[0], wasDenied: ports.wasDenied };
    },
    planFor: async (model) => (model === "gone" ? Promise.reject(new Error("It is disabled.")) : model),
    interruption: () => undefined,
    async restore() {
      happened.push("-");
      return { kind: "restored", files: [] };
    },
    ...ports,
  });
  return { ...result, happened: happened.join("") };
}

test.each([
  [{}, [FAILED], "a", FAILED],
  [{ attempts: 3 }, [DONE], "a", DONE],
  [{ attempts: 3 }, [FAILED, DONE], "a-a", DONE],
  [{ attempts: 2 }, [{ kind: "loop" }, FAILED], "a-a", FAILED],
  [{ escalate: ["b", "c"] }, [FAILED, DONE], "a-b", DONE],
  [{ attempts: 2, escalate: ["b"] }, [FAILED], "a-a-b-b", FAILED],
  [{ attempts: 3, escalate: ["b"] }, [DOWN, FAILED], "a-b-b-b", FAILED],
  [{ attempts: 3 }, [DOWN], "a", DOWN],
  [{ attempts: 2 }, [{ ...DOWN, failure: { reason: "parse_failure" } }, DONE], "a-a", DONE],
  [{ attempts: 2 }, [verdict("continue"), DONE], "a-a", DONE],
])("%j with %j goes %s", async (ladder, causes, happened, cause) => {
  expect(await climb(ladder, causes)).toEqual({ happened, cause, warnings: [] });
});

test.each([
  { kind: "stopped", by: "user" },
  { kind: "nobody_to_ask" },
  { kind: "check_denied" },
  { kind: "undelivered" },
  { kind: "died", who: "client" },
  verdict("needs_you"),
  LIMIT,
])("nothing follows %j", async (cause) => {
  expect(await climb({ attempts: 3, escalate: ["b"] }, [cause])).toMatchObject({ happened: "a", cause });
});

test("the work stays in place after a denial, at a limit, and when no model can take over", async () => {
  expect(await climb({ attempts: 2 }, [FAILED], { wasDenied: true })).toMatchObject({ happened: "a", cause: FAILED });
  const limited = await climb({ attempts: 2 }, [FAILED], { interruption: () => LIMIT });
  expect(limited).toMatchObject({ happened: "a", cause: LIMIT });
  const warnings = ["gone could not take over. It is disabled."];
  expect(await climb({ escalate: ["gone"] }, [FAILED])).toEqual({ happened: "a", cause: FAILED, warnings });
  expect(await climb({ escalate: ["gone", "b"] }, [FAILED, DONE])).toEqual({ happened: "a-b", cause: DONE, warnings });
});

test("if the files cannot be put back, it stops and says why", async () => {
  const restore = async () => ({ kind: "refused", why: "a.txt has changed since." });
  expect(await climb({ attempts: 2, escalate: ["b"] }, [FAILED], { restore })).toEqual({
    happened: "a",
    cause: FAILED,
    warnings: [expect.stringMatching(/^No further attempt.* a\.txt has changed since\.$/)],
  });
});

test("files are put back exactly between attempts, and the models keep their order and their share", async () => {
  const causes = fc.array(fc.constantFrom(DONE, FAILED, DOWN, LIMIT), { minLength: 1, maxLength: 12 });
  const models = fc.subarray(["b", "gone", "c"]);
  const holds = fc.asyncProperty(fc.integer({ min: 1, max: 4 }), models, causes, async (attempts, escalate, ends) => {
    const { happened } = await climb({ attempts, escalate }, ends);
    expect(happened).toMatch(new RegExp(`^a(-a){0,${attempts - 1}}(-b){0,${attempts}}(-c){0,${attempts}}$`));
  });
  await fc.assert(holds, { seed: 1 });
});

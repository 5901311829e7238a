import { NEXT_STEP } from "@aos/protocol";
import { composeEnding } from "@aos/turn";
import { expect, test } from "vitest";
import { resultOf } from "./team.ts";

const steps = { toolCalls: 2, filesEdited: ["a.ts"], editsFailed: [] };

test.each([{ kind: "output_limit" }, { kind: "loop" }])(
  "after $kind, the leader hears what the member finished, and no advice that is meant for a user",
  (cause) => {
    const { ok, output } = resultOf("local/member", composeEnding(cause, { steps }));
    expect(ok).toBe(false);
    expect(output).toContain("Finished: 2 tool steps; edited a.ts.");
    expect(output).not.toContain(NEXT_STEP);
  },
);

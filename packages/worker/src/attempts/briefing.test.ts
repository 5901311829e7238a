import { expect, test } from "vitest";
import { brief } from "./briefing.ts";

const failure = { kind: "check_failed", command: "npm test", how: "exited with code 1", output: "1 is not 2" };
const HANDOVER = { number: 2, failure, restored: ["a.ts"], isSameModel: true };

const turn = (prompt, text, outcome = "done", filesEdited = []) => [
  { type: "turn.started", prompt },
  { type: "turn.ended", text, outcome, steps: { filesEdited } },
];

function briefed(earlier, current = [], handover = {}) {
  const events = [...earlier, { type: "turn.started", prompt: "Now this." }, ...current];
  const numbered = events.map((event, index) => ({ ...event, seq: index + 1 }));
  return brief({ ...HANDOVER, ...handover }, numbered, { turnSeq: earlier.length, contextWindow: 4096 });
}

test("a session's first turn gets only the line on what failed, which differs for each attempt", () => {
  const { addendum } = briefed([]);
  expect(addendum).toMatch(/^\n\n\[aos] This is attempt 2 .*taken back.*`npm test` exited with code 1\.\n1 is not 2$/);
  expect(briefed([], [], { number: 3 }).addendum).not.toBe(addendum);
});

test("it holds the earlier turns and what the user said meanwhile, and nothing of aos's or a member's", () => {
  const earlier = [...turn("Use tabs.", "I will."), ...turn("Fix a.ts.", "Half way.", "ended_early", ["a.ts"])];
  const { addendum, latestMessage } = briefed(earlier, [
    { type: "message", from: "user", text: "Leave b.ts alone." },
    { type: "message", from: "aos", text: "A follow-up." },
    { type: "turn.started", prompt: "A member's task.", parentCallId: "1" },
  ]);
  expect(addendum).toContain(
    "[user] Use tabs.\n[assistant] I will.\n[user] Fix a.ts.\n[assistant] Half way. (Edited a.ts.) (Not finished.)",
  );
  expect(addendum).toMatch(/^\n\nLeave b\.ts alone\.\n\n\[aos]/);
  expect(addendum).not.toMatch(/follow-up|member|Now this/);
  expect(latestMessage).toBe("Leave b.ts alone.");
});

test("a long history fits the window, and a short instruction in its middle stays whole", () => {
  const long = Array.from({ length: 5 }, () => turn("Explain.", "word ".repeat(20_000))).flat();
  const { addendum } = briefed([...long, ...turn("Never touch vendor/.", "Noted."), ...long]);
  expect(addendum).toContain("[user] Never touch vendor/.\n");
  expect(addendum.length).toBeLessThan(6000);
});

test("the next model is not told a failed server's address", () => {
  const down = { kind: "gateway_gave_up", failure: { reason: "error", message: "10.0.0.7 cannot be reached." } };
  expect(briefed([], [], { failure: down }).addendum).not.toContain("10.0.0.7");
});

import { expect, test, vi } from "vitest";
import { Transcript } from "./transcript.ts";

const DONE = {
  type: "turn.ended",
  outcome: "done",
  reason: null,
  notice: null,
  steps: { toolCalls: 0, filesEdited: [], editsFailed: [] },
  usage: null,
  verifiedBy: [],
  warnings: [],
};

function render(events: object[]) {
  let printed = "";
  const write = vi.spyOn(process.stdout, "write").mockImplementation((text) => Boolean((printed += text as string)));
  const transcript = new Transcript({ showsPrompts: true });
  for (const event of events) transcript.show({ sessionId: "3f2a", at: 1000, ...event } as never);
  transcript.output.close();
  write.mockRestore();
  return printed;
}

test("a turn reads as text, steps and an ending", () => {
  const printed = render([
    { type: "turn.started", agent: "pi", model: "local/m", mode: "edits", prompt: "Fix it" },
    { type: "reasoning", text: "Hmm." },
    { type: "text", text: "\n\nI will " },
    { type: "text", text: "look.\n\n" },
    { type: "repair", message: "Ran a call that was written as text." },
    { type: "tool.started", callId: "1", title: "Edit a.ts" },
    {
      type: "tool.finished",
      callId: "1",
      ok: true,
      diff: "--- a\n+++ b\n@@ -1 +1,2 @@\n-x\n+y\n+z\n",
      problems: ["a.ts:2 ';' expected"],
    },
    { type: "check", command: "npm test", ok: false, output: "first\n2\n3\n\n4\n5\nlast\n" },
    { type: "text", text: "Fixed." },
    {
      ...DONE,
      at: 3500,
      steps: { toolCalls: 1, filesEdited: ["a.ts"] },
      usage: { inputTokens: 1500, outputTokens: 20 },
    },
  ]);
  expect(printed).toBe(`pi · local/m · edits mode · session 3f2a
› Fix it

I will look.

↻ Ran a call that was written as text.
✓ Edit a.ts  +2 −1
! a.ts:2 ';' expected
✗ Check: npm test
  first
  …
  5
  last

Fixed.

✓ Done · 1 step · 1 file edited · 1.5k tokens in, 20 out · 2.5 s
`);
});

test("an early end gives its reason, its notice and the step that was cut short", () => {
  const printed = render([
    { type: "tool.started", callId: "1", title: "Run sleep 9" },
    { ...DONE, outcome: "ended_early", reason: "limit", notice: "The time is up.\nSay continue." },
  ]);
  expect(printed).toBe("■ Run sleep 9  not finished\n\n✗ Ended early · limit\n  The time is up.\n  Say continue.\n");
});

test("a member's steps stand under the call that delegated them, without its text", () => {
  const member = { parentCallId: "1" };
  const printed = render([
    { type: "tool.started", callId: "1", title: "Delegate to local/small" },
    { ...member, type: "text", text: "Working on it." },
    { ...member, type: "tool.started", callId: "1", title: "Read a.ts" },
    { ...member, type: "tool.finished", callId: "1", ok: true },
    { ...member, ...DONE, type: "member.ended" },
    { type: "tool.finished", callId: "1", ok: true },
  ]);
  expect(printed).toBe(
    "→ Delegate to local/small\n  ✓ Read a.ts\n  ✓ Done, no files changed\n✓ Delegate to local/small\n",
  );
});

test("no field of any event can command the terminal", () => {
  const text = "a\x1b[2J\x9b1A\r\b\u202eb";
  const printed = render([
    { type: "turn.started", agent: "pi", model: text, mode: "ask", prompt: text },
    ...["text", "notice", "message.queued"].map((type) => ({ type, text })),
    { type: "message", from: "user", text },
    { type: "repair", message: text },
    { type: "tool.started", callId: "1", title: text },
    { type: "tool.finished", callId: "1", ok: false, output: text, problems: [text] },
    { type: "check", command: text, ok: false, output: text },
    { type: "verdict", verdict: "continue", reasons: [text], missing: [text] },
    { ...DONE, outcome: "stopped", notice: text },
  ]);
  expect(printed.match(/ab\b/g)).toHaveLength(15);
  expect(printed).not.toMatch(/[^\P{C}\n]/u);
});

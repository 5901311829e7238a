import { expect, test } from "vitest";
import { UnsentMessages, withUnsentPrompt } from "./unsent.ts";

const started = { type: "turn.started", prompt: "Task" };
const activity = (activity) => ({ type: "activity", activity });
const steered = { type: "message", from: "user", text: "Tabs" };
const asked = [started, activity("waiting")];
const [STOPPED, CRASHED] = [{ outcome: "stopped" }, { outcome: "ended_early", reason: "crashed" }];

test.each([
  ["a stop while starting", [started, activity("starting")], STOPPED, ["Task"]],
  ["a crash while queued", [started, activity("queued")], CRASHED, ["Task"]],
  ["a stop after a request", asked, STOPPED, []],
  ["a slash command", [started], { outcome: "done" }, []],
  ["a later attempt that never started", [...asked, { type: "attempt.started" }], STOPPED, ["Task"]],
  ["a member's request", [started, { ...activity("waiting"), parentCallId: "c" }], STOPPED, ["Task"]],
  ["a crash after a steer", [...asked, steered, activity("streaming")], CRASHED, ["Tabs"]],
  ["a crash after a request with the steer", [...asked, steered, activity("waiting")], CRASHED, []],
  ["a stop after a steer", [...asked, steered], STOPPED, []],
])("%s", (_, events, ending, texts) => {
  const unsent = new UnsentMessages();
  for (const event of events) unsent.see(event);
  expect(unsent.at(ending).map(({ text }) => text)).toEqual(texts);
});

test("only a bare continue stands for the unsent prompt, with all that came with that", () => {
  const first = { prompt: "Task", expect: "change", images: [{ imageId: "a", name: "a.png" }] };
  const lastTurn = new UnsentMessages(first).at(STOPPED);
  expect(withUnsentPrompt({ prompt: "Try again." }, lastTurn)).toEqual(first);
  expect(withUnsentPrompt({ prompt: "Continue with b" }, lastTurn)).toEqual({ prompt: "Continue with b" });
  expect(withUnsentPrompt({ prompt: "continue" }, [{ ...lastTurn[0], steered: true }])).toEqual({ prompt: "continue" });
});

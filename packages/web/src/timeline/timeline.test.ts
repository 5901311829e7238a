import { array, assert, constantFrom, nat, option, property, record } from "fast-check";
import { expect, test } from "vitest";
import { Timeline } from "./timeline.ts";

const numbered = (bodies) => bodies.map((body, index) => ({ sessionId: "s", seq: index + 1, at: index, ...body }));
const fold = (...bodies) => new Timeline().add(numbered(bodies));

const started = (prompt = "Go") => ({ type: "turn.started", prompt, model: "local/a" });
const text = (text) => ({ type: "text", text });
const call = (callId) => ({ type: "tool.started", callId, title: `Read ${callId}` });
const result = (callId) => ({ type: "tool.finished", callId, ok: true, output: callId });
const asked = { type: "approval.requested", approvalId: "p", callId: "a" };
const queued = (text) => ({ type: "message.queued", text });
const ended = (outcome = "done", reason = null) => ({ type: "turn.ended", outcome, reason });

test("joins streamed text across events that show nothing", () => {
  const { items } = fold(started(), text("Hel"), { type: "activity" }, { type: "usage" }, text("lo"));
  expect(items).toMatchObject([{ kind: "prompt" }, { kind: "text", text: "Hello" }]);
});

test("puts a repair on its call, and keeps one whose call never came", () => {
  const repair = (callId) => ({ type: "repair", callId, message: `Mended ${callId}` });
  const { items } = fold(started(), repair("b"), repair("c"), call("a"), call("b"), ended());
  expect(items.slice(1, 4)).toMatchObject([{ repairs: [] }, { repairs: ["Mended b"] }, { text: "Mended c" }]);
});

test("keeps apart members that work at once with the same call ids", () => {
  const of = (parentCallId, body) => ({ ...body, parentCallId });
  const { items, usage } = fold(
    started(),
    call("a"),
    call("b"),
    of("a", call("a")),
    of("b", call("a")),
    of("b", result("a")),
    of("b", { type: "usage" }),
  );
  expect(items.slice(1).map(({ result, delegated }) => [result, delegated.items[0].result?.output])).toEqual([
    [undefined, undefined],
    [undefined, "a"],
  ]);
  expect(usage).toBeUndefined();
});

test("a step waits for as long as its approval does", () => {
  expect(fold(started(), call("a"), asked).items[1].isWaiting).toBe(true);
  const answered = { type: "approval.answered", approvalId: "p", answer: "once" };
  expect(fold(started(), call("a"), asked, answered).items.slice(1)).toMatchObject([
    { isWaiting: false },
    { answer: "once" },
  ]);
});

test("nothing runs or waits after a crash, and the next turn may reuse an id", () => {
  const crash = [started(), call("a"), asked, { type: "activity" }, ended("ended_early", "crashed")];
  const { items, activity } = fold(...crash, started(), call("a"), result("a"));
  expect([items[1].result, items[2].answer, items[5].result.ok]).toEqual(["cut_short", "cancelled", true]);
  expect(activity).toBeUndefined();
});

test("a queued message waits, and then starts its turn or stays as not sent", () => {
  const waiting = [started(), queued("one"), queued("two")];
  expect(fold(...waiting, ended(), started("one")).queued).toMatchObject([{ text: "two" }]);
  const withdrawn = fold(...waiting, { type: "message.withdrawn", text: "one" }, ended(), started("two"));
  expect([withdrawn.items[1], withdrawn.queued]).toMatchObject([{ text: "one", note: "Not sent" }, []]);
  const stopped = fold(...waiting, ended("stopped"));
  expect(stopped.queued).toEqual([]);
  expect(stopped.items.slice(2)).toMatchObject(["one", "two"].map((text) => ({ text, note: "Not sent" })));
  const refused = fold(...waiting, ended(), ended("ended_early", "error"));
  expect([refused.items.at(-1).text, refused.queued.length]).toEqual(["one", 1]);
});

test("marks the prompt, or the steered message, that the model never got", () => {
  const steered = { type: "message", from: "user", text: "Go" };
  const unsent = (steered) => ({ type: "message.unsent", text: "Go", steered });
  const notes = (...bodies) => fold(...bodies).items.flatMap(({ kind, note }) => (kind === "prompt" ? [note] : []));
  expect(notes(started(), ended(), started(), unsent(false))).toEqual([undefined, "Not sent"]);
  expect(notes(started(), steered, steered, unsent(true))).toEqual([undefined, "Sent while it worked", "Not sent"]);
  expect(notes(started(), queued("Go"), ended(), unsent(false), ended("ended_early"))).toEqual([undefined, "Not sent"]);
});

test("however the events are paged, the chat is the same and its keys are unique", async () => {
  const bodies = [
    started(),
    text("x"),
    call("a"),
    call("b"),
    result("a"),
    asked,
    queued("Go"),
    ended(),
    ended("stopped"),
  ];
  const event = record({ body: constantFrom(...bodies), parentCallId: option(constantFrom("a"), { nil: undefined }) });
  const isSame = property(array(event, { maxLength: 40, size: "max" }), nat(40), (drawn, cut) => {
    const events = numbered(drawn.map(({ body, parentCallId }) => ({ ...body, parentCallId })));
    const paged = new Timeline();
    paged.add(events.slice(0, cut));
    const whole = new Timeline().add(events);
    expect(paged.add(events.slice(cut))).toEqual(whole);
    expect(new Set(whole.items.map(({ key }) => key)).size).toBe(whole.items.length);
  });
  await assert(isSame, { seed: 1 });
});

import { expect, test } from "vitest";
import { bash, HANG, playTurn, read, startTurn, write } from "../test/rig.ts";
import { STOPPED } from "./index.ts";

const FAILING = { kind: "failed", command: "npm test", how: "exited with code 1", output: "1 failed" };
const verdict = (verdict) => ({ kind: "verdict", verdict: { verdict, reasons: ["Because."], missing: [] } });
const shownText = ({ events }) => events.flatMap((event) => (event.type === "text" ? [event.text] : [])).join("");

test("a silent request stalls at its time-out, and not before", async () => {
  const { clock, halt, ended } = startTurn("Hi", [HANG], { settings: { timeouts: { stallMs: 5000 } } });
  clock.advance(4999);
  expect(halt.isDecided).toBe(false);
  clock.advance(1);
  expect((await ended).result).toBe("stalled");
});

test("the limit on time ends a turn, and the first cause stands", async () => {
  const { clock, halt, ended } = startTurn("Hi", [HANG], { limits: { seconds: 3 } });
  clock.advance(3000);
  halt.decide(STOPPED);
  expect((await ended).notice).toContain("limit of 3 s of time");
});

test("no call runs past the limit on steps", async () => {
  const script = [write("a", "1"), write("b", "1"), "Finished."];
  expect(await playTurn("Go", script, { limits: { steps: 1 } })).toMatchObject({
    result: "limit",
    steps: { filesEdited: ["a"] },
  });
});

test("a loop gets one warning, and then ends the turn", async () => {
  const { result, results } = await playTurn("Go", [read("a")]);
  expect(result).toBe("loop");
  expect(results.filter((text) => text.includes("in a loop"))).toHaveLength(1);
});

test("an expected answer refuses edits, and a failed check then asks for none", async () => {
  const options = { spec: { expect: "answer" }, check: () => FAILING };
  const ended = await playTurn("Fix a.js", [write("a.js", "1"), "I would add a 1."], options);
  expect(ended).toMatchObject({ result: "check_failed", files: {}, followUps: [], steps: { filesEdited: [] } });
  expect(ended.results[0]).toContain("wants an answer");
});

test("no follow-up asks for a change that the prompt forbade", async () => {
  const { followUps } = await playTurn("Look around, but don't change anything.", ["Seen."], { check: () => FAILING });
  expect(followUps).toEqual([]);
});

test.each([
  ["a question", "Why do the tests fail?", ["The sign is wrong."], {}],
  ["a plan", "Give me a plan to fix the tests", ["Flip the sign."], {}],
  ["the user's no", "Edit a.js", [write("a.js", "1"), "I was not allowed to."], { denies: true }],
])("a failed check asks for no change after %s", async (_name, prompt, script, options) => {
  const ended = await playTurn(prompt, script, { check: () => FAILING, ...options });
  expect(ended).toMatchObject({ result: "check_failed", followUps: [] });
});

test("a ban on changes outlasts a message that steers the turn", async () => {
  const { turn, ended } = startTurn("Don't change anything.", [bash("sleep 1"), "Seen."], { check: () => FAILING });
  await turn.steer("Look at b.js too.");
  expect((await ended).followUps).toEqual([]);
});

test("a short answer to a follow-up neither replaces a report nor joins it", async () => {
  const report = `${"The parser reads each line twice. ".repeat(10)}It is slow, and`;
  const answer = "That was my whole report on the parser.";
  expect((await playTurn("Review a.js", [report, answer])).text).toBe(report);
});

test("verifiedBy names what confirmed the work, and only of a turn that is Done", async () => {
  const options = { check: () => ({ kind: "passed" }), review: () => verdict("done") };
  expect((await playTurn("Go", ["Finished."])).verifiedBy).toEqual([]);
  expect((await playTurn("Go", ["Finished."], options)).verifiedBy).toEqual(["check", "analyst"]);
  const blocked = await playTurn("Go", ["Finished."], { ...options, review: () => verdict("blocked") });
  expect(blocked).toMatchObject({
    result: "check_failed",
    verifiedBy: [],
    followUps: [],
    verdict: { verdict: "blocked" },
  });
});

test("work that its branch cannot hold is not Done", async () => {
  const ended = await playTurn("Go", [write("a", "1"), "Finished."], { undelivered: "Git ignores a." });
  expect(ended).toMatchObject({ result: "unfinished", notice: expect.stringContaining("Git ignores a.") });
});

test("a follow-up speaks as aos, and the work that it brings makes the turn Done", async () => {
  const ended = await playTurn("Create a.txt", ["I can't create files.", write("a.txt", "a"), "Done."]);
  expect(ended).toMatchObject({
    result: "done",
    text: "Done.",
    followUps: [expect.stringMatching(/^\[aos\] a.txt does not exist/)],
  });
});

test("an acknowledgement of a follow-up reaches neither the reply nor the stream", async () => {
  const reply = "The port is 8080, and it is set in the";
  const ended = await playTurn("Which port is used?", [reply, "That is all."]);
  expect([ended.result, ended.text, shownText(ended)]).toEqual(["done", reply, reply]);
});

test("the rest of a sentence joins the reply", async () => {
  const ended = await playTurn("Which port is used?", ["The port is 8080, and it is set in the", "file app.ini."]);
  expect(ended.text).toBe("The port is 8080, and it is set in the file app.ini.");
});

test("a message that steers the turn calls off what the prompt asked for", async () => {
  const { turn, ended } = startTurn("Create a.txt", [bash("sleep 1"), "As you wish."]);
  await turn.steer("Stop, leave it.");
  expect(await ended).toMatchObject({ result: "done", followUps: [] });
});

test("a run that exits with the agent gets no follow-up", async () => {
  const ended = await playTurn("Create a.txt", ["Hello."], { spec: { terminal: { oneShot: true } } });
  expect(ended).toMatchObject({ result: "unfinished", followUps: [] });
});

test("an agent that was switched to planning owes no change", async () => {
  const ended = await playTurn("Create a.txt", ["I'll write one line."], { spec: { terminal: { plansOnly: true } } });
  expect(ended).toMatchObject({ result: "done", followUps: [] });
});

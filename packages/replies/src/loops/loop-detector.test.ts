import { expect, test } from "vitest";
import { LoopDetector } from "./loop-detector.ts";

const shell = (command, more = {}) => ({
  name: "bash",
  input: { command, ...more },
  action: { kind: "shell", command },
});
const read = (path, more = {}) => ({ name: "read", input: { path, ...more }, action: { kind: "read" } });
const write = (path, content) => ({
  name: "write",
  input: { path, content },
  action: { kind: "edit", changes: [{ path, content }] },
});

/** Plays one call a reply, as a turn does, and gives each verdict that is not "fine" with the number of its step. */
function play(step, { prompt = "Fix it.", length = 100 } = {}) {
  const detector = new LoopDetector(prompt);
  const verdicts = [];
  for (let n = 0; n < length && !verdicts.at(-1)?.startsWith("stop"); n++) {
    const [call, result] = step(n);
    const verdict = detector.check(call, n);
    if (verdict === "fine") detector.record(call, result);
    else verdicts.push(`${verdict} ${n}`);
  }
  return verdicts;
}

/** A step is a letter for the command, then its result. */
function spelled(text) {
  const steps = text.split(" ");
  return play((n) => [shell(steps[n][0]), steps[n].slice(1)], { length: steps.length });
}

test.each([
  ["one call", "a a a a a", ["warn 3", "stop 4"]],
  ["an alternation", "x a b a b a b a b", ["warn 7", "stop 8"]],
  ["a longer cycle", "a b a c a b a c a b a c a", ["warn 12"]],
  ["batches that finish in any order", "a b c c a b b c a c", ["warn 9"]],
  ["a cycle late in a long turn", `${Array.from({ length: 500 }, (_, n) => `p${n}`).join(" ")} a a a a`, ["warn 503"]],
  ["two unrelated loops", "a a a a b b b b c", ["warn 3", "warn 7"]],
  ["a return to the first loop", "a a a a b b b b a a a a", ["warn 3", "warn 7", "stop 11"]],
  ["the same call, stuck on a new result", "a1 a1 a1 a1 e a2 a2 a2 a2", ["warn 3", "warn 8"]],
  ["two rounds", "a b a b a", []],
  ["leaving the cycle", "a a a b a", []],
])("%s", (_name, steps, verdicts) => expect(spelled(steps)).toEqual(verdicts));

test.each([
  ["a comment", 3, (n) => [shell(`ls src # look ${"again ".repeat(n)}`), "a.ts"]],
  ["a comment on the line before", 3, (n) => [shell(`# DialectMatch ${n}\nnpm test`), "1 failed"]],
  ["a description", 3, (n) => [shell("ls", { description: `List ${"x".repeat(n)}` }), "a.ts"]],
  ["a limit", 6, (n) => [read("README.md", { limit: 100 + n }), "# Shop"]],
  ["a limit in a command", 6, (n) => [shell(`head -n ${100 + n} log.txt 2>&1 | tail -${50 + n}`), "boot"]],
  ["a limit joined to its option", 6, (n) => [shell(`grep -A${n} boot log.txt`), "boot"]],
  ["a timeout", 6, (n) => [shell("npm test", { timeout: 60 * n }), "1 failed"]],
  ["a printed counter", 6, (n) => [shell(`echo "attempt ${n}"; make`), `attempt ${n}\nno rule`]],
  ["how long the tests took", 6, (n) => [shell("npm test"), `1 failed in ${n}.31s`]],
  ["a counter in a file that nothing reads", 7, (n) => [write("notes.md", `Version ${n}`), "Wrote it."]],
  [
    "a counter in a file's comment",
    12,
    (n) => (n % 2 ? [shell("make"), "no"] : [write("a.c", `x; // try ${n}`), "ok"]),
  ],
  ["the number of a missing file", 10, (n) => [read(`part${n}.txt`), `ENOENT: no such file, open 'part${n}.txt'`]],
  ["an offset past the end", 10, (n) => [read("a", { offset: 9 + n }), `Offset ${9 + n} is beyond end of file`]],
])("a loop that varies only in %s is warned at step %i, then stopped", (_name, at, step) => {
  expect(play(step)).toEqual([`warn ${at}`, `stop ${at + 1}`]);
});

test.each([
  ["reading page by page", (n) => [read("log.txt", { offset: n * 100, limit: 100 }), `line ${n * 100}`]],
  ["paging through the shell", (n) => [shell(`sed -n '${n}00,${n}99p' log.txt`), `line ${n}00`]],
  ["reading numbered files", (n) => [read(`part${n}.txt`), `part ${n}`]],
  ["writing numbered files", (n) => [write(`${n}.txt`, "same"), "Wrote file successfully."]],
  ["making numbered folders", (n) => [shell(`mkdir out/${n} run-${n} ${n}.tmp`), "(no output)"]],
  ["appending numbers", (n) => [shell(`echo ${n} >> list.txt`), "(no output)"]],
  ["a build after each edit", (n) => (n % 2 ? [shell("make"), "failed"] : [write("a.c", `int v = ${n};`), "ok"])],
  ["a build after each edit by the shell", (n) => [shell(`sed -i 's/v = .*/v = ${n}/' a.c && make`), "failed"]],
  ["polling that shows progress", (n) => [shell("cat status"), `${n}% built`]],
  ["a search for each quoted issue", (n) => [shell(`git log --grep "fix #${"i".repeat(n)}"`), "none"]],
  ["a tool that acts on each id", (n) => [{ name: "close_ticket", input: { id: n } }, "closed"]],
])("%s is no loop", (_name, step) => expect(play(step)).toEqual([]));

test.each([
  ["a poll that sleeps", "Build it.", 20, () => [shell("sleep 1; cat status"), "building"]],
  ["a poll that sleeps long", "Build it.", 60, () => [shell("sleep 30 && cat status"), "building"]],
  ["a poll that sleeps ever longer", "Build it.", 20, (n) => [shell(`sleep ${n % 9}; cat status`), "building"]],
  ["a poll in two calls", "Build it.", 40, (n) => (n % 2 ? [read("status"), "building"] : [shell("sleep 2"), ""])],
  ["a look at a background job", "Build it.", 21, (n) => (n ? [read("log"), "…"] : [shell("make >log 2>&1 &"), ""])],
  ["a poll that the prompt asks for", "Wait for the deploy.", 20, () => [shell("gh run view"), "queued"]],
  ["a test run five times", "Run the test five times.", 8, () => [shell("npm test"), "ok"]],
  ["a test run 25 times", "Run it 25x to be sure.", 28, () => [shell("npm test"), "ok"]],
  ["silent commands on numbers", "Stop them.", 20, (n) => [shell(`kill ${400 + n}`), "(no output)"]],
  ["a command with && and 2>&1, which is no background job,", "Go.", 3, () => [shell("a && b 2>&1"), "no"]],
])("%s still ends", (_name, prompt, at, step) => {
  expect(play(step, { prompt })).toEqual([`warn ${at}`, `stop ${at + 1}`]);
});

test("all calls of the warned reply get the warning, and the next reply may leave the loop", () => {
  const detector = new LoopDetector("");
  for (let round = 0; round < 3; round++) detector.record(read("a"), "");
  const verdicts = [read("a"), read("a"), read("b")].map((call) => detector.check(call, 7));
  expect([...verdicts, detector.check(read("b"), 8)]).toEqual(["warn", "warn", "warn", "fine"]);
});

test("the order of keys does not matter", () => {
  const detector = new LoopDetector("");
  for (let round = 0; round < 3; round++) detector.record({ name: "t", input: { a: 1, b: { c: 1, d: 2 } } }, "");
  expect(detector.check({ name: "t", input: { b: { d: 2, c: 1 }, a: 1 } }, 0)).toBe("warn");
});

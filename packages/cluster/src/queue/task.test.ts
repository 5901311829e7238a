import { Mode, QueueTerms } from "@aos/protocol";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { absoluteRemote, withoutLogin } from "./remotes.ts";
import { allowedRemote, laneOf, needsOf, objectionTo, QueuedTask } from "./task.ts";

const REMOTE = "https://git.example.com/team/app.git";
const needs = { remote: REMOTE, model: null, analystModel: null, mode: "edits", hasCheck: false } as const;

test.each([
  ["https://ada:t0ken@git.example.com/team/app.git", REMOTE],
  ["https://t0ken@git.example.com/team/app.git", REMOTE],
  ["https://ada:p@ss@git.example.com/team/app.git", REMOTE],
  ["ssh://git:secret@git.example.com:2222/app.git", "ssh://git@git.example.com:2222/app.git"],
  ["ssh://git@git.example.com:2222/app.git", "ssh://git@git.example.com:2222/app.git"],
  ["git@git.example.com:team/app.git", "git@git.example.com:team/app.git"],
  ["https://git.example.com/@team/app.git", "https://git.example.com/@team/app.git"],
])("%s goes into the queue as %s", (remote, shared) => {
  expect(withoutLogin(remote)).toBe(shared);
});

test.each([
  ["../app.git", "/code/app.git"],
  ["/srv/app.git/", "/srv/app.git"],
  ["./a:b", "/code/shop/a:b"],
  ["box:app.git", "box:app.git"],
  [REMOTE, REMOTE],
])("the remote %s is %s from any folder", (remote, absolute) => {
  expect(absoluteRemote(remote, "/code/shop")).toBe(absolute);
});

test("git is given the machine's own spelling of a remote, and nothing near it is allowed", async () => {
  const own = REMOTE.replace("//", "//ada:t0ken@");
  const terms = QueueTerms.parse({ remotes: [own] });
  expect(allowedRemote(REMOTE, terms)).toBe(own);
  const near = fc.tuple(fc.nat(REMOTE.length - 1), fc.stringMatching(/^[^@]+$/));
  await fc.assert(
    fc.property(
      near,
      ([at, more]) => allowedRemote(REMOTE.slice(0, at) + more + REMOTE.slice(at), terms) === undefined,
    ),
    { seed: 8 },
  );
});

test.each([
  [REMOTE, "https://git.example.com/team/app/", true],
  ["git@box:app", "git@box:app.git", true],
  ["file:///srv/app.git", "/srv/app.git", true],
  ["/srv/app", "/srv/app.git", false],
  [REMOTE, "https://git.example.com/team/app.git/../other", false],
])("a machine that joined with %s takes a task for %s: %s", (own, remote, isTaken) => {
  expect(allowedRemote(remote, QueueTerms.parse({ remotes: [own] }))).toBe(isTaken ? own : undefined);
});

test("by default a machine takes no task in full mode, and none with a check", () => {
  const terms = QueueTerms.parse({ remotes: [REMOTE] });
  expect(Mode.options.filter((mode) => !objectionTo({ ...needs, mode }, terms))).toEqual(["ask", "edits"]);
  expect(objectionTo({ ...needs, hasCheck: true }, { ...terms, mode: "full" })).toContain("no check commands");
});

test("tasks share a lane only if they need the same", () => {
  const changes = [
    {},
    { remote: "box:app" },
    { model: "a/b" },
    { analystModel: "a/b" },
    { escalate: ["a/b"] },
    { mode: "ask" },
    { hasCheck: true },
  ] as const;
  expect(new Set(changes.map((change) => laneOf({ ...needs, ...change }))).size).toBe(changes.length);
  const { remote, ...rest } = needs;
  expect(laneOf({ ...rest, remote })).toBe(laneOf(needs));
});

test("a task that 0.1.0 queued is read whole, and is looked for in the lane that it was put in", () => {
  const queued = {
    sessionId: "0123456789ab",
    title: "Fix it",
    project: "/code/app",
    createdAt: 1,
    remote: REMOTE,
    commit: "a".repeat(40),
    folder: "",
    prompt: "Fix it",
    role: "coder",
    mode: "edits",
    limits: { steps: 5 },
  };
  const task = QueuedTask.parse(queued);
  expect(task).toMatchObject(queued);
  expect(laneOf(needsOf(task))).toBe("6d7bab2c862bd819");
});

import { existsSync } from "node:fs";
import { join } from "node:path";
import { operations } from "@aos/protocol";
import { afterEach, beforeEach, expect, test } from "vitest";
import { PORT, restore } from "../released/recording.ts";
import { git } from "../support/git.ts";
import { createSandbox, KEY } from "../support/sandbox.ts";
import { serve } from "../support/served.ts";
import { withTurns } from "../support/turns.ts";

let box, ids, diffs, usage;
beforeEach(async () => {
  box = withTurns(await createSandbox({ configured: false, port: PORT }), "pi");
  ({ ids, diffs, usage } = restore(box));
});
afterEach(() => box[Symbol.asyncDispose]());

test("every session is listed with its ending, its diff and its usage", async () => {
  const { sessions } = (await box.json(["ls"])).last;
  expect(sessions.map(({ sessionId, agent, state }) => [sessionId, agent, state])).toEqual([
    [ids.uncommitted, "pi", "ended_early"],
    [ids.committed, "pi", "done"],
    [ids.pi, "pi", "done"],
    [ids.opencode, "opencode", "done"],
  ]);
  for (const [name, id] of Object.entries(ids)) {
    expect((await box.aos(["show", id, "--all"])).stdout).toContain(`I wrote ${name}.txt.`);
    expect((await box.json(["show", id, "--diff"])).last.diff).toBe(diffs[id]);
  }
  const found = (await box.json(["ls", "--search", "OPENCODE.txt create"])).last.sessions;
  expect(found.map(({ sessionId }) => sessionId)).toEqual([ids.opencode]);
  expect((await box.json(["usage", "--by", "session"])).last).toMatchObject(usage);
});

test("REST's answers fit their schemas, with no field left for a default to fill", async () => {
  const { api } = await serve(box);
  const reads = ["sessions.list", "sessions.get", "sessions.events", "sessions.diff", "usage.get", "providers.list"];
  for (const { http, output } of reads.map((name) => operations[name])) {
    for (const id of Object.values(ids)) {
      const { body } = await api(http.replace(":sessionId", id));
      expect(body).toEqual(output.parse(body));
    }
  }
});

test.each(["pi", "opencode"])("a session on %s goes on with its history, and the stored key", async (agent) => {
  box.play({ text: "It has one line." });
  // The two later sessions are tasks, which --continue passes over.
  const which = agent === "pi" ? ["--continue"] : ["--session", ids.opencode];
  const { last } = await box.json(["run", ...which, "How long is that file?"]);
  expect(last).toMatchObject({ sessionId: ids[agent], outcome: "done" });
  expect(box.sent()).toContain(`I wrote ${agent}.txt.`);
  expect(box.server.requests.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);
});

test("a task that ended early commits its earlier work when it is continued, and both are merged and removed", async () => {
  box.play({ text: "The file is complete." });
  expect((await box.json(["send", ids.uncommitted, "Is it complete?"])).last.outcome).toBe("done");
  for (const name of ["committed", "uncommitted"]) {
    expect((await box.aos(["rm", ids[name]])).stderr).toContain("not merged");
    await git(box.project, "merge", `aos/${ids[name]}`);
    expect((await box.aos(["rm", ids[name]])).exitCode).toBe(0);
    expect(box.read(`${name}.txt`)).toBe(`This is ${name}.txt.\n`);
    expect(existsSync(join(box.home, ".agent-os/worktrees", ids[name]))).toBe(false);
  }
});

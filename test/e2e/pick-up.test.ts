import { copyFileSync, globSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commitAll } from "../support/git.ts";
import { AGENTS, createSandbox } from "../support/sandbox.ts";
import { eventually, FINISHED, NEVER, withTurns } from "../support/turns.ts";

const ONE_SHOT = { pi: ["pi", "-p"], opencode: ["opencode", "run"], claude: ["claude", "--allowedTools=Write", "-p"] };
const RESUME = { pi: "--session", opencode: "--session", claude: "--resume" };

test.each(AGENTS)("a task on %s is picked up at the keyboard, and then sent on", async (agent) => {
  await using box = withTurns(await createSandbox(), agent);
  const type = (...args: string[]) => box.aos([...ONE_SHOT[agent], ...args], { input: "" });
  const sessions = async () => (await box.json(["ls"])).last.sessions;
  box.write("README.md", "A project.\n");
  await commitAll(box.project);
  box.play((call) => ({ calls: [call.write("a.txt", "a")] }), { text: "The first answer." });
  const id = await box.spawn("--worktree", "--check", "test ! -e bad.txt");
  await box.aos(["wait", id]);

  box.play((call) => ({ calls: [call.write("bad.txt", "b")] }), FINISHED);
  await type(RESUME[agent], id, "Write the second file.");
  expect(box.sent()).toContain("The first answer.");
  const [picked] = await sessions();
  expect(picked).toMatchObject({ sessionId: id, ending: { reason: "check_failed" } });
  expect(box.read(join(picked.worktree.path, "bad.txt"))).toBe("b");
  expect(box.read("bad.txt")).toBeUndefined();

  box.play((call) => ({ calls: [call.write("c.txt", "c")] }), FINISHED);
  await type("-c", "--check", "test -e c.txt", "Write the third file.");
  expect(await sessions()).toMatchObject([{ sessionId: id, state: "done", check: "test -e c.txt" }]);

  box.play(NEVER);
  await box.aos(["spawn", ".", "-c", "Go on."]);
  await eventually(() => expect(box.sent()).toMatch(/first answer.*second file.*third file.*Go on/));
  expect((await type(RESUME[agent], id, "Me too.")).stderr).toContain("is still at work");
  const other = agent === "pi" ? "opencode" : "pi";
  expect((await box.aos([other, "--session", id])).stderr).toContain(`runs on ${agent}`);
});

test("-c leaves a later conversation of the bare Pi to Pi", async () => {
  await using box = withTurns(await createSandbox(), "pi");
  box.play({ text: "The first answer." });
  await box.aos(["pi", "-p", "Begin here."], { input: "" });
  box.play({ text: "The second answer." });
  await box.run();
  await box.aos(["pi", "-p", "-c", "Go on."], { input: "" });
  expect(box.sent()).toContain("The second answer.");

  const sessions = join(box.home, ".pi/agent/sessions");
  const own = join(sessions, globSync("*/*.jsonl", { cwd: sessions })[0]);
  copyFileSync(own, own.replace(".jsonl", "-later.jsonl"));
  await box.aos(["pi", "-p", "-c", "Go on."], { input: "" });
  expect(box.sent()).toContain("The first answer.");
});

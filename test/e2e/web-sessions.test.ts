import { existsSync } from "node:fs";
import { connect } from "@aos/protocol";
import { expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { createSandbox, DIST } from "../support/sandbox.ts";
import { runsCommand, writesNote } from "../support/served.ts";
import { FINISHED, inOrder } from "../support/turns.ts";
import {
  button,
  ending,
  expectAccessible,
  expectTouchable,
  openSession,
  rail,
  send,
  useChromium,
} from "../support/web.ts";

const open = useChromium();

test("Changes merges a worktree's work, after the agent has resolved a conflict", async () => {
  await using sandbox = await createSandbox({ script: writesNote });
  await commitAll(sandbox.project);
  await using app = await openSession(open, sandbox, { prompt: "Write a note", worktree: true, mode: "full" });
  const { page } = app;
  await ending(page, "Done").waitFor();
  sandbox.write("note.txt", "Mine.\n");
  await commitAll(sandbox.project);

  await page.setViewportSize({ width: 360, height: 720 });
  await button(page, "Changes").click();
  await page.getByLabel("How to merge").selectOption("squash");
  await button(page, "Merge").click();
  await page.getByText("conflicts with main in note.txt. The agent can resolve that").waitFor();
  await expectAccessible(page);
  await expectTouchable(page);
  sandbox.server.play(inOrder((call) => ({ calls: [call.bash("echo Both. > note.txt")] }), FINISHED));
  await button(page, "Have it resolved").click();
  expect(await ending(page, "").nth(1).innerText()).toMatch(/^Done/);
  await page.getByRole("dialog").getByText("Both.").waitFor();
  await button(page, "Merge").click();
  await page.getByText("Merged into main: 1 file.").waitFor();
  expect([sandbox.read("note.txt"), await git(sandbox.project, "log", "--format=%s")]).toEqual([
    "Both.\n",
    "Write a note\nStart\nStart",
  ]);
  await button(page, "Delete the session").click();
  await button(page, "Delete").click();
  await page.getByRole("heading", { name: "New session" }).waitFor();
});

test("work that is not merged goes only with Discard, and a model's wish to merge it shows in the rail", async () => {
  await using sandbox = await createSandbox({ script: writesNote });
  await commitAll(sandbox.project);
  await using app = await openSession(open, sandbox, { prompt: "Write a note", worktree: true });
  const { page, sessionId, worker } = app;
  await ending(page, "Done").waitFor();
  const { worktree } = await worker.call("sessions.get", { sessionId });
  const model = await connect({ env: sandbox.env, maxMode: "edits", workerEntry: `${DIST}/worker.mjs` });
  await expect(model.call("sessions.merge", { sessionId })).rejects.toThrow("waits for the user's approval");
  await rail(page).getByRole("group", { name: "Needs you" }).getByText("Needs approval").waitFor();
  await button(page, "Deny").click();

  await button(page, "Delete session").click();
  await button(page, "Delete").click();
  await page.getByText("has work that is not merged. Merge it under Changes first").waitFor();
  await button(page, "Keep it").click();
  await button(page, "Changes").click();
  await button(page, "Discard").dblclick();
  await button(page, "Keep it").click();
  expect(existsSync(worktree.path)).toBe(true);
  await button(page, "Discard").click();
  await button(page, "Discard for good").click();
  await rail(page).getByText("Your sessions will appear here").waitFor();
  expect([existsSync(worktree.path), sandbox.read("note.txt")]).toEqual([false, undefined]);
  expect(await git(sandbox.project, "branch")).toBe("* main");
});

test("a session is renamed, and its check, limits and attempts are changed and cleared", async () => {
  await using sandbox = await createSandbox();
  await using app = await openSession(open, sandbox, { check: "false", limits: { steps: 5, tokens: 90_000 } });
  const { page, sessionId, worker } = app;
  await button(page, "Rename and settings").click();
  await page.getByLabel("Title").fill("Greetings");
  await page.getByLabel("Check").fill("echo yes >> checked.txt");
  await page.getByLabel("Steps").fill("");
  await page.getByLabel("Minutes").fill("99999999");
  await page.getByLabel("Attempts").selectOption("3");
  await button(page, "Save").click();
  await page.getByRole("alert").getByText("must be at most").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Minutes").fill("2");
  await button(page, "Save").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await rail(page).getByText("Greetings").waitFor();
  await send(page, "Hello");
  await ending(page, "Done, verified by the check").waitFor();

  await button(page, "Rename and settings").click();
  await page.getByLabel("Check").fill("");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await send(page, "Again");
  await ending(page, "Done").nth(1).waitFor();
  const { title, check, limits, attempts } = await worker.call("sessions.get", { sessionId });
  expect([title, check, limits, attempts]).toEqual(["Greetings", null, { tokens: 90_000, seconds: 120 }, 3]);
  expect(sandbox.read("checked.txt")).toBe("yes\n");
});

test("behind a hundred newer sessions, an approval stays in the rail and a search finds a later prompt", async () => {
  await using sandbox = await createSandbox();
  const { sessionId } = (await sandbox.json(["run", "Say hello"])).last;
  await sandbox.json(["send", sessionId, "And now in Português, please"]);
  sandbox.server.play(runsCommand);
  const worker = await sandbox.connect();
  const waiting = await worker.call("sessions.create", { project: sandbox.project, prompt: "Run it" });
  expect((await worker.call("sessions.wait", { sessionId: waiting.sessionId })).state).toBe("needs_approval");
  for (let count = 0; count < 101; count++) await worker.call("sessions.create", { project: sandbox.project });

  await using app = await open(sandbox);
  const { page } = app;
  const waits = rail(page).getByRole("group", { name: "Needs you" }).getByText("Run it");
  await waits.waitFor();
  expect([await page.title(), await rail(page).getByText("Say hello").count()]).toEqual([
    "(1) Needs approval · aos",
    0,
  ]);
  await page.getByLabel("Search sessions").fill("portugues goodbye");
  await rail(page).getByText("No session has all those words.").waitFor();
  await page.getByLabel("Search sessions").fill("portugues HELLO");
  await rail(page).getByRole("group", { name: "Found" }).getByText("Say hello").waitFor();
  await waits.waitFor();

  expect((await sandbox.json(["ls", "--search", `please ${sessionId.slice(0, 5)}`])).last.sessions).toMatchObject([
    { sessionId },
  ]);
  expect((await sandbox.aos(["ls"])).stdout).toContain(`aos approve ${waiting.sessionId}`);
});

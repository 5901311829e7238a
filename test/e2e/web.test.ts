import { asHermesText, callsFor, toolResults } from "@aos/scripted";
import { expect, test } from "vitest";
import { createSandbox, KEY } from "../support/sandbox.ts";
import { eventually, FINISHED, inOrder } from "../support/turns.ts";
import { button, chat, ending, expectAccessible, rail, useChromium } from "../support/web.ts";

const open = useChromium();

function stopsHalfWay({ body }) {
  const calls = callsFor(body);
  const steps = toolResults(body).length;
  if (steps === 0) return { reasoning: "A typo.", text: asHermesText(calls.edit("README.md", "scratch", "real")) };
  if (steps === 1) return { calls: [calls.bash("echo yes > ran.txt")] };
  return { text: "Now let me check the result:" };
}

test.for(["Pi", "OpenCode", "Claude Code"])(
  "on %s, an empty home gets to Done by way of a repair, an approval and Retry",
  async (agent) => {
    await using sandbox = await createSandbox({ configured: false, script: stopsHalfWay });
    await using app = await open(sandbox);
    const { page } = app;

    await page.getByRole("heading", { name: "Connect a model to begin" }).waitFor();
    expect(page.url()).toBe(`${app.url}/`);
    await button(page, "Add a custom provider").click();
    await page.getByLabel("Name").fill("local");
    await page.getByLabel("Base URL").fill(sandbox.server.baseUrl);
    await page.getByLabel("API key").fill(KEY);
    await button(page, "Add the provider").click();

    await page.getByLabel("Task", { exact: true }).fill("Fix the README");
    await page.getByLabel("Project folder").fill(sandbox.project);
    await page.getByRole("radio", { name: agent }).check();
    await button(page, "Start").click();

    const approval = page.getByRole("group", { name: "Approval" });
    expect(await approval.innerText()).toContain("echo yes > ran.txt");
    await rail(page).getByText("Needs approval").waitFor();
    await button(page, /Edit README.md Repaired \+1 −1/).waitFor();
    await chat(page).getByText("A real project.").waitFor();
    expect(await chat(page).innerText()).not.toMatch(/<tool_call>|A typo/);
    await button(page, "Reasoning").click();
    await chat(page).getByText("A typo.").waitFor();
    expect([sandbox.read("README.md"), sandbox.read("ran.txt")]).toEqual(["A real project.\n", undefined]);
    await expectAccessible(page);
    await button(page, "Allow").click();

    expect(await ending(page, "Ended early").innerText()).toMatch(/called no tool[^]*edited README.md/);
    await rail(page).getByText("Ended early").waitFor();
    expect(sandbox.read("ran.txt")).toBe("yes\n");
    await expectAccessible(page);

    sandbox.server.play(() => ({ text: "The README is **fixed**." }));
    await button(page, "Retry").click();
    await ending(page, "Done").waitFor();
    await rail(page).getByText("Done").waitFor();
    expect(await chat(page).locator("strong").last().innerText()).toBe("fixed");
    expect(await button(page, "Retry").count()).toBe(0);
    const [{ body, headers }] = sandbox.server.requests;
    expect(JSON.stringify(body.messages.at(-1))).toContain("continue");
    expect(headers.authorization).toBe(`Bearer ${KEY}`);
    expect(await page.content()).not.toContain(KEY);

    await page.getByRole("link", { name: "Health" }).click();
    const record = page.getByRole("group", { name: "local/scripted" });
    expect(await record.innerText()).toMatch(/Salvaged call\s+1[^]*No tool call\s+1/);
    expect(app.faults).toEqual([]);
  },
);

test("a browser with no token, or a wrong one, is told how to sign in, and a new link signs it in", async () => {
  await using sandbox = await createSandbox();
  await using app = await open(sandbox);
  const { page, url, token } = app;
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByText("not signed in").waitFor();
  await page.goto(`${url}/usage#token=wrong%0Aé`);
  await page.getByText("not signed in").waitFor();
  await page.goto(`${url}/usage#token=${token}`);
  await page.getByText("No requests in the last 30 days").waitFor();
  expect(page.url()).toBe(`${url}/usage`);
});

test("a new session can have attempts and a model to escalate to, and the chat shows each attempt", async () => {
  const script = ({ body }) => ({ text: body.model === "big" ? "Hello." : "" });
  await using sandbox = await createSandbox({ script, models: ["scripted", "big"] });
  await sandbox.aos(["models", "default", "local/scripted"]);
  await using app = await open(sandbox);
  const { page } = app;
  await page.getByLabel("Task", { exact: true }).fill("Say hello");
  await page.getByLabel("Project folder").fill(sandbox.project);
  await page.getByLabel("Attempts").selectOption("2");
  await button(page, /Escalation 1/).click();
  await page.getByRole("option", { name: /big/ }).click();
  await button(page, "Start").click();
  expect(await ending(page, "Done").innerText()).toMatch(/3 attempts.*local\/big/s);
  expect(await chat(page).innerText()).toMatch(
    /Attempt 2 starts afresh, on local\/scripted.*3 starts afresh, on local\/big/s,
  );
});

test("a project that a program started in can be trusted from the session's page", async () => {
  await using sandbox = await createSandbox({ script: () => FINISHED });
  sandbox.write(".pi/settings.json", {});
  const { sessionId } = (await sandbox.json(["run", "Say hello"])).last;
  await using app = await open(sandbox);
  const { page } = app;
  await page.goto(`${app.url}/sessions/${sessionId}`);
  await page.getByText("will not apply until you trust it.").waitFor();
  await button(page, "Review them").click();
  await button(page, "Trust").click();
  await button(page, "Review them").waitFor({ state: "detached" });
  const worker = await sandbox.connect();
  expect(await worker.call("projects.inspect", { project: sandbox.project })).toMatchObject({ trusted: true });
});

test("a wrong folder is named, the task is kept, and a project's own files are asked about", async () => {
  await using sandbox = await createSandbox();
  sandbox.write(`${sandbox.home}/shop/.pi/settings.json`, {});
  await using app = await open(sandbox);
  const { page } = app;
  await page.getByLabel("Task", { exact: true }).fill("Say hello");
  await page.getByLabel("Project folder").fill("~/nowhere");
  await button(page, "Start").click();
  await page.getByText(`${sandbox.home}/nowhere does not exist`).waitFor();
  await page.reload();
  expect(await page.getByLabel("Task", { exact: true }).inputValue()).toBe("Say hello");

  await page.getByLabel("Project folder").fill("~/shop");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("dialog", { name: "Trust shop?" }).innerText()).toContain(".pi");
  await page.keyboard.press("Escape");
  await button(page, "Start").click();
  await button(page, "Trust and start").click();
  await ending(page, "Done").waitFor();
  const worker = await sandbox.connect();
  expect(await worker.call("projects.inspect", { project: "~/shop" })).toMatchObject({ trusted: true });
  expect((await worker.call("sessions.list", {})).sessions).toHaveLength(1);

  await button(page, "Delete session").click();
  await button(page, "Delete").click();
  await rail(page).getByText("Your sessions will appear here").waitFor();
  await page.goBack();
  await page.getByText("There is no such session").waitFor();
});

test("a page in the background notifies of an approval and an ending", async () => {
  await using sandbox = await createSandbox({ script: inOrder((call) => ({ calls: [call.bash("true")] }), FINISHED) });
  await using app = await open(sandbox);
  const { page } = app;
  const shown = [];
  await page.exposeFunction("shown", (title, body) => shown.push(`${title}: ${body}`));
  // A headless browser is always in the foreground, and has nowhere to show a notification.
  await page.addInitScript(`document.hasFocus = () => false;
    window.Notification = class extends EventTarget {
      static permission = "default";
      static requestPermission = async () => "granted";
      constructor(title, { body }) { super(); shown(title, body); }
    };`);
  await page.reload();
  await button(page, /^Notify me/).click();
  const { sessionId } = (await sandbox.json(["spawn", ".", "Look around."])).last;
  await eventually(() => expect(shown).toEqual(["Needs approval: Look around."]));
  await sandbox.aos(["approve", sessionId]);
  await eventually(() => expect(shown).toEqual(["Needs approval: Look around.", "Done: Look around."]));
});

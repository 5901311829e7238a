import { rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ONE_PIXEL } from "../support/images.ts";
import { AGENTS, createSandbox, MODEL } from "../support/sandbox.ts";
import { eventually, FINISHED, inOrder, NEVER } from "../support/turns.ts";
import { button, chat, ending, expectAccessible, openSession, send, useChromium } from "../support/web.ts";

const open = useChromium();
const sentTo = ({ server }) => JSON.stringify(server.requests.at(-1).body.messages);

test("Retry sends the task that a broken extension kept from the model, however often that happened", async () => {
  await using sandbox = await createSandbox();
  const extension = `${sandbox.home}/.pi/agent/extensions/broken.ts`;
  sandbox.write(extension, "export default function ( {");
  await using app = await openSession(open, sandbox, { prompt: "Name three fruits" });
  const { page } = app;
  await button(page, "Retry").click();
  await ending(page, "Ended early").nth(1).waitFor();
  expect((await chat(page).innerText()).match(/Not sent\s+Name three fruits/g)).toHaveLength(2);
  rmSync(extension);
  await button(page, "Retry").click();
  await ending(page, "Done").waitFor();
  expect(sandbox.server.requests[0].body.messages.slice(1)).toMatchObject([{ role: "user" }]);
  expect(sentTo(sandbox)).toContain("Name three fruits");
});

test("a task that waited for a slot is sent after a stop and after a crash", async () => {
  await using sandbox = await createSandbox({ script: NEVER, settings: { tasks: { maxAgents: 1 } } });
  await sandbox.json(["spawn", ".", "Take the only slot"]);
  await eventually(() => expect(sandbox.server.requests).toHaveLength(1));
  await using app = await openSession(open, sandbox, { prompt: "Name three fruits" });
  const { page } = app;
  await button(page, "Stop").click();
  await button(page, "Continue").click();
  await page.getByRole("timer").getByText("Queued").waitFor();
  process.kill((await sandbox.json(["worker", "status"])).last.pid, "SIGKILL");
  await sandbox.json(["serve"]);
  sandbox.server.play(() => FINISHED);
  await button(page, "Retry").click();
  await ending(page, "Done").waitFor();
  expect(sentTo(sandbox)).toContain("Name three fruits");
});

test("a double click on Send or Allow is one action, and the focus follows the approvals", async () => {
  const touch = (name) => (call) => ({ calls: [call.bash(`touch ${name}`)] });
  await using sandbox = await createSandbox({ script: inOrder(touch("first"), touch("second"), FINISHED) });
  await using app = await openSession(open, sandbox);
  const { page } = app;
  const approval = page.getByRole("group", { name: "Approval" });
  const focused = page.locator(":focus");
  // The second click comes only once another control has taken the place of the first.
  const secondClickOn = async (control) => {
    await control.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  };
  await page.getByLabel("Message").fill("Go");
  await button(page, "Send").dblclick();
  await secondClickOn(button(page, "Stop"));
  await button(page, "Allow").click();
  await approval.filter({ hasText: "touch second" }).and(focused).waitFor();
  await page.keyboard.press("Enter");
  await secondClickOn(button(page, "Allow"));
  await button(page, "Deny with a reason").press("Enter");
  await page.getByLabel("Reason").and(focused).fill("One file is enough");
  await page.keyboard.press("Enter");
  await ending(page, "").waitFor();
  await page.getByLabel("Message").and(focused).waitFor();
  expect([sandbox.read("first"), sandbox.read("second")]).toEqual(["", undefined]);
  expect(sentTo(sandbox)).toContain("One file is enough");
  expect((await chat(page).innerText()).match(/^Go$|Stopped|Allowed|Denied/gm)).toEqual(["Go", "Allowed", "Denied"]);
});

test("the whole New session form outlasts a reload", async () => {
  await using sandbox = await createSandbox({ models: ["first", "second"] });
  const worker = await sandbox.connect();
  await worker.call("sessions.create", { project: sandbox.home });
  await using app = await open(sandbox);
  const { page } = app;
  await page.getByLabel("Task", { exact: true }).fill("Say hello");
  await page.getByLabel("Project folder").fill(sandbox.project);
  await page.getByRole("radio", { name: "Ask first" }).check();
  await button(page, /^Model:/).click();
  await page.getByRole("option", { name: /^second/ }).click();
  await page.getByLabel("Check").fill("true");
  await page.getByLabel("Allowed commands").fill("npm test*\nmake");
  await page.getByLabel("Minutes").fill("5");
  await page.getByLabel("Expect").selectOption("answer");
  await page.reload();
  const started = Promise.withResolvers<void>();
  await page.route("**/api/sessions", (route) => started.promise.then(() => route.continue()));
  await page.getByLabel("Task", { exact: true }).press("Enter");
  // What is typed from now on would not be sent, so the box takes none of it.
  await button(page, "Start").and(page.locator("[aria-disabled=true]")).waitFor();
  await page.keyboard.type("too late");
  expect(await page.getByLabel("Task", { exact: true }).inputValue()).toBe("Say hello");
  started.resolve();

  await ending(page, "Done, verified by the check").waitFor();
  const [session] = (await worker.call("sessions.list", {})).sessions;
  expect(session).toMatchObject({
    project: sandbox.project,
    mode: "ask",
    allow: ["npm test*", "make"],
    limits: { seconds: 300 },
  });
  const { events } = await worker.call("sessions.events", { sessionId: session.sessionId });
  expect(events[0]).toMatchObject({ prompt: "Say hello", expect: "answer", model: "local/second" });
  await page.getByRole("link", { name: "New session" }).click();
  await page.getByRole("radio", { name: "Edits", checked: true }).waitFor();
  expect(await page.getByLabel("Task", { exact: true }).inputValue()).toBe("");
});

test.for(AGENTS)("on %s, an attached and a pasted image reach a model that reads images", async (agent) => {
  await using sandbox = await createSandbox();
  await using app = await openSession(open, sandbox, { agent });
  const { page } = app;
  const attach = (name, mimeType, buffer) => page.locator("[type=file]").setInputFiles({ name, mimeType, buffer });
  await attach("notes.pdf", "application/pdf", ONE_PIXEL);
  await page.getByText("notes.pdf is not a PNG").waitFor();
  await attach("false.png", "image/png", Buffer.from("Only text"));
  await button(page, "Remove false.png").waitFor();
  await page.getByLabel("Message").fill("What colour is it?");
  await button(page, "Send").click();
  await page.getByText(`Nothing was sent: ${MODEL} reads no images. If it can, say so in Settings`).waitFor();
  await app.worker.call("models.update", { model: MODEL, vision: true });
  await button(page, "Send").click();
  await page.getByText("false.png is not a PNG").waitFor();
  await button(page, "Remove false.png").click();

  await attach("dot.png", "image/png", ONE_PIXEL);
  await page.getByLabel("Message").evaluate(
    (box, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "pasted.png", { type: "image/png" }));
      box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...ONE_PIXEL],
  );
  for (const name of ["dot.png", "pasted.png"]) await page.getByRole("img", { name }).waitFor();
  await page.reload();
  await send(page, "What colour are they?");
  await ending(page, "Done").waitFor();
  expect(sentTo(sandbox).split(`data:image/png;base64,${ONE_PIXEL.toString("base64")}`)).toHaveLength(3);
  expect(await chat(page).getByRole("img", { name: "pasted.png" }).getAttribute("src")).toContain(
    ONE_PIXEL.toString("base64"),
  );
  expect(await page.getByRole("list", { name: "Attached images" }).count()).toBe(0);
  await expectAccessible(page);
});

test("an image that is dropped anywhere on the composer reaches the model", async () => {
  await using sandbox = await createSandbox();
  await using app = await openSession(open, sandbox);
  const { page } = app;
  await app.worker.call("models.update", { model: MODEL, vision: true });
  const browser = await page.context().newCDPSession(page);
  const targets = { "text.png": page.getByLabel("Message"), "bar.png": button(page, "Attach an image") };
  for (const [name, target] of Object.entries(targets)) {
    const file = `${sandbox.root}/${name}`;
    writeFileSync(file, ONE_PIXEL);
    const { x, y } = await target.boundingBox();
    const drag = { x: x + 10, y: y + 10, data: { items: [], files: [file], dragOperationsMask: 1 } };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await browser.send("Input.dispatchDragEvent", { type, ...drag });
    await page.getByRole("img", { name }).waitFor();
  }
  await send(page, "What colour are they?");
  await ending(page, "Done").waitFor();
  expect(sentTo(sandbox).split(`data:image/png;base64,${ONE_PIXEL.toString("base64")}`)).toHaveLength(3);
});

test.for(AGENTS)("on %s, Send now in a long command outlasts Stop", async (agent) => {
  const script = inOrder((call) => ({ calls: [call.bash("touch begun; sleep 600")] }), FINISHED);
  await using sandbox = await createSandbox({ script });
  await using app = await openSession(open, sandbox, { agent, mode: "full", prompt: "Go" });
  const { page } = app;
  await eventually(() => expect(sandbox.read("begun")).toBe(""));
  await page.getByLabel("Message").fill("Use tabs.");
  await button(page, "Send now").click();
  await chat(page).getByText("Sent while it worked").waitFor();
  await button(page, "Stop").click();
  await button(page, "Continue").click();
  await ending(page, "Done").waitFor();
  expect(sentTo(sandbox).match(/Use tabs\.|continue(?=")/g)).toEqual(["Use tabs.", "continue"]);
});

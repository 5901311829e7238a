import { callsFor, toolResults } from "@aos/scripted";
import { expect, test } from "vitest";
import { createSandbox } from "../support/sandbox.ts";
import { button, chat, ending, expectAccessible, openSession, send, useChromium } from "../support/web.ts";

const open = useChromium();

test("a reload and a dropped connection in mid-turn lose and repeat nothing", async () => {
  const [reloaded, dropped, back] = [1, 2, 3].map(() => Promise.withResolvers());
  const words = (part) => Array.from({ length: 40 }, (_, index) => `word${40 * part + index}`).join(" ");
  await using sandbox = await createSandbox({
    async script({ body, index }) {
      await [undefined, reloaded, dropped, back][index]?.promise;
      sandbox.write(`${index}.txt`, `${index}`);
      return { text: words(index), pauseMs: 10, calls: index < 3 ? [callsFor(body).read(`${index}.txt`)] : undefined };
    },
  });
  await using app = await openSession(open, sandbox, { prompt: "Count" });
  const { page } = app;

  await chat(page).getByText("word5").waitFor();
  await page.reload();
  reloaded.resolve();
  await chat(page).getByText("word45").waitFor();
  await page.route("**/api/**", (route) => route.abort("connectionreset"));
  dropped.resolve();
  await page.getByText("Reconnecting").waitFor();
  await expect.poll(() => sandbox.server.requests.length, { timeout: 60_000 }).toBe(4);
  await page.unrouteAll();
  await page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await page
    .getByRole("timer")
    .getByText(/Waiting for the model… \d:\d\d/)
    .waitFor();
  back.resolve();

  await ending(page, "Done").waitFor();
  await chat(page).getByText("word159").waitFor();
  expect((await chat(page).innerText()).match(/word\d+/g).join(" ")).toBe([0, 1, 2, 3].map(words).join(" "));
  expect(await button(page, /Read \d.txt/).count()).toBe(3);
  expect(await page.getByRole("meter").getAttribute("aria-valuetext")).toBe("110 of 64K tokens");
});

test("Stop ends a silent reply and a waiting approval, and a queued message is not lost", async () => {
  await using sandbox = await createSandbox({ script: () => ({ text: "Here is a start of it", cut: "silence" }) });
  await using app = await openSession(open, sandbox);
  const { page } = app;
  await send(page, "First");
  await chat(page).getByText("Here is").waitFor();
  await send(page, "Second");
  await chat(page).getByText("Queued", { exact: true }).waitFor();
  await button(page, "Stop").click();
  await ending(page, "Stopped").waitFor();
  expect(await chat(page).innerText()).toMatch(/Not sent\s+Second/);

  sandbox.server.play(({ body }) => ({ calls: [callsFor(body).bash("touch ran.txt # \u202Etxt")] }));
  await send(page, "Third");
  expect(await page.getByRole("group", { name: "Approval" }).innerText()).toContain("touch ran.txt # U+202Etxt");
  await button(page, "Stop").click();
  await chat(page).getByText("Not answered").waitFor();
  await ending(page, "Stopped").nth(1).waitFor();
  expect(sandbox.read("ran.txt")).toBeUndefined();
});

test("a model's and a tool's text stays text", async () => {
  const markup = '<img src="/picture.png" onerror="document.title=1"><script>document.title=2</script>';
  const reply = `${markup}\n\n![pixel](http://127.0.0.1/pixel.png) [click](javascript:document.title=3)`;
  // Quotes nested past the parser's stack, spaced unevenly so as not to count as a model that repeats itself.
  const tooDeep = Array.from({ length: 1000 }, (_, index) => index.toString(2))
    .join("")
    .replaceAll("0", ">")
    .replaceAll("1", "> ");
  await using sandbox = await createSandbox({
    script: ({ body, index }) =>
      index === 0 ? { text: `${tooDeep} deep`, calls: [callsFor(body).read("page.html")] } : { text: reply },
  });
  sandbox.write("page.html", markup);
  await using app = await openSession(open, sandbox, { prompt: markup });
  const { page } = app;
  await ending(page, "").waitFor();
  await button(page, /Read page.html/).click();
  await chat(page).getByText("click", { exact: true }).click();
  expect(await chat(page).getByText(markup).count()).toBe(3);
  expect(await page.locator("main :is(img, script), a[href^=javascript]").count()).toBe(0);
  expect(await page.title()).toBe("aos");
  expect(app.faults).toEqual([]);
});

test("delegated work is nested, and an analyst that is added gives its verdict", async () => {
  const verdict = { verdict: "done", reasons: ["The note is there."] };
  const delegation = { name: "delegate_task_to_member", arguments: { member: "small", task: "Write a note" } };
  await using sandbox = await createSandbox({
    models: ["big", "small", "judge"],
    script({ body }) {
      if (toolResults(body).length > 0) return { text: `That is all from ${body.model}.` };
      if (body.model === "judge") return { calls: [{ name: "give_verdict", arguments: verdict }] };
      return { calls: [body.model === "big" ? delegation : callsFor(body).write("note.md", "A note.\n")] };
    },
  });
  const worker = await sandbox.connect();
  for (const model of ["local/big", "local/small"]) await worker.call("models.add", { model });
  await using app = await openSession(open, sandbox, { prompt: "Get a note written", model: "local/big" });
  const { page } = app;

  await ending(page, "local/big").waitFor();
  expect(await page.locator(".nested").innerText()).toMatch(/Write a note[^]*A note.[^]*all from small[^]*Done/);

  await button(page, "Add an analyst").click();
  await button(page, /^Analyst model/).click();
  expect(await page.getByRole("listbox").getByRole("option").first().innerText()).toBe("Default analyst model (big)");
  await page.getByRole("option", { name: "judge" }).click();
  await button(page, "Add the analyst").click();
  expect(await page.getByRole("group", { name: "Verdict" }).innerText()).toMatch(/Complete[^]*The note is there/);
  await expectAccessible(page);

  await button(page, /^Analyst model: judge/).click();
  await page.getByRole("option", { name: "small" }).click();
  await button(page, /^Analyst model: small/).waitFor();
  await page.reload();
  await button(page, /^Analyst model: small/).waitFor();
  await button(page, "Changes").click();
  await page.getByRole("dialog").getByText("A note.").waitFor();

  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Analyst", exact: true }).click();
  await page.getByRole("link", { name: "Coding session" }).waitFor();
  sandbox.server.play(() => ({ text: "Because I read it." }));
  await send(page, "Why is it complete?");
  await ending(page, "Done").filter({ hasText: "local/small" }).waitFor();
  expect(sandbox.server.requests).toHaveLength(1);
});

test("Changes lists what commands changed, by turn, and undoes and redoes it", async () => {
  const commands = [
    "sed -i.old s/two/2/ 'src/my notes.txt'; rm src/*.old; rm old.txt; printf '\\0' > logo.png; echo A=1 > .env",
    "echo new > new.txt; mv README.md LÉEME.md",
  ];
  await using sandbox = await createSandbox({
    script: ({ body, index }) =>
      index % 2 ? { text: "Changed." } : { calls: [callsFor(body).bash(commands[index / 2])] },
  });
  sandbox.write("src/my notes.txt", "one\ntwo\nthree\n");
  sandbox.write("old.txt", "old\n");
  const { sessionId } = (await sandbox.json(["run", "--mode", "full", "Tidy up."])).last;
  await sandbox.aos(["run", "--continue", "Add a file."]);
  await using app = await open(sandbox, `/sessions/${sessionId}`);
  const { page } = app;
  const dialog = page.getByRole("dialog");
  await button(page, "Changes").click();
  await dialog.getByText("6 files changed").waitFor();
  await button(page, /^README.md → LÉEME.md renamed/).waitFor();
  await dialog.getByText("src/my notes.txt", { exact: true }).waitFor();
  await expectAccessible(page);

  sandbox.write("new.txt", "mine\n");
  await button(page, "Undo turn 2").click();
  await button(page, "Undo anyway").waitFor();
  await button(page, "Undo anyway").click();
  await dialog.getByText("4 files changed").waitFor();
  await chat(page)
    .getByText(/Undid turn 2: .*new.txt/)
    .waitFor();
  await dialog.getByLabel("Turn").selectOption({ label: "Turn 2 · 3 files · undone" });
  await dialog.getByText("2 files changed").waitFor();
  await button(page, "Redo").click();
  await dialog.getByText("Redid turn 2").waitFor();
  expect(sandbox.read("new.txt")).toBe("mine\n");
});

test("a long chat opens at its end, and scrolling up reaches its start", async () => {
  const files = Array.from({ length: 150 }, (_, index) => `file-${index}.txt`);
  await using sandbox = await createSandbox({
    script: ({ body, index }) =>
      index ? { text: "All read." } : { calls: files.map((file) => callsFor(body).read(file)) },
  });
  for (const file of files) sandbox.write(file, file);
  await using app = await openSession(open, sandbox, { prompt: "Read them all" });
  const { page } = app;
  await ending(page, "Done").waitFor();
  await page.reload();
  const isInView = (text) =>
    chat(page)
      .getByText(text)
      .evaluateAll(([found]) => {
        const { top } = found?.getBoundingClientRect() ?? { top: -1 };
        return top > 0 && top < innerHeight;
      });
  await expect.poll(() => isInView("All read."), { timeout: 30_000 }).toBe(true);
  expect(await button(page, /Read file/).count()).toBeLessThan(files.length);

  await chat(page).hover();
  const scrollUp = () => page.mouse.wheel(0, -3000).then(() => isInView("Read them all"));
  await expect.poll(scrollUp, { timeout: 30_000 }).toBe(true);
  expect(await button(page, /Read file/).count()).toBe(files.length);
  await button(page, "Latest").click();
  await expect.poll(() => isInView("All read."), { timeout: 30_000 }).toBe(true);
});

test("an open page outlives the worker, and shows the turn that died with it as Ended early", async () => {
  await using sandbox = await createSandbox({ script: () => ({ text: "Here is a start of it", cut: "silence" }) });
  await using app = await openSession(open, sandbox, { prompt: "Go" });
  const { page } = app;
  await chat(page).getByText("Here is").waitFor();
  process.kill((await sandbox.json(["worker", "status"])).last.pid, "SIGKILL");
  await page.getByText("Reconnecting").waitFor();

  await sandbox.json(["serve"]);
  expect(await ending(page, "Ended early").innerText()).toContain("Crashed");
  sandbox.server.play(() => ({ text: "And the rest." }));
  await button(page, "Retry").click();
  await ending(page, "Done").waitFor();
  expect(await chat(page).getByText("Here is").count()).toBe(1);
  expect(JSON.stringify(sandbox.server.requests[0].body.messages)).toMatch(/"Go\b.*continue/);
});

import { startScriptedServer } from "@aos/scripted";
import { expect, onTestFinished, test } from "vitest";
import { createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { FINISHED, httpError, inOrder } from "../support/turns.ts";
import { button, ending, expectAccessible, openSession, send, useChromium } from "../support/web.ts";

const open = useChromium();
const READ = { name: "read_file", arguments: { path: "README.md" } };

test("a wrong key beside an open list is never called working, and a name in use is refused", async () => {
  await using sandbox = await createSandbox({
    configured: false,
    script: ({ headers }) =>
      headers.authorization === `Bearer ${KEY}` ? { calls: [READ] } : httpError(401, "Invalid API Key"),
  });
  await using app = await open(sandbox, "/settings");
  const { page } = app;
  const dialog = page.getByRole("dialog");
  const add = async (name: string, baseUrl: string, key: string) => {
    await button(page, "Add a custom provider").click();
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Base URL").fill(baseUrl);
    await page.getByLabel("API key").fill(key);
    await button(page, "Add the provider").click();
  };

  await add("box", sandbox.server.baseUrl, "sk-wrong-0123456789");
  await dialog.getByText("Key not checked").waitFor();
  await button(page, "Test").click();
  await dialog.getByText("Failed: key rejected.").waitFor();
  expect(await dialog.innerText()).not.toContain("aos providers");
  await expectAccessible(page);
  await page.getByLabel("API key").fill(KEY);
  await button(page, "Save").click();
  await dialog.getByText("Key not checked").first().waitFor();
  await button(page, "Test").click();
  await dialog.getByText("It works.").waitFor();
  await page.getByLabel("API key").fill("sk-cut…off");
  await button(page, "Save").click();
  await dialog.getByText("Copy it again").waitFor();
  expect(await dialog.getByText("It works.").count()).toBe(0);
  await button(page, "Remove").dblclick();
  await page.keyboard.press("Escape");

  await add("Box", `${sandbox.server.baseUrl}/other`, "");
  await dialog.getByText("There is already a provider named box").waitFor();
  const { providers } = await (await sandbox.connect()).call("providers.list", {});
  expect(providers[0]).toMatchObject({ name: "box", baseUrl: sandbox.server.baseUrl, hasKey: true });
});

test("Health follows a failed turn, asks again, and mends a finding with a button", async () => {
  await using sandbox = await createSandbox({ script: inOrder(httpError(401, "Invalid API Key"), { calls: [READ] }) });
  const worker = await sandbox.connect();
  await worker.call("models.update", { model: "local/scripted", maxTokens: 512 });
  const { sessionId } = (await sandbox.json(["run", "Look around"])).last;
  expect((await worker.call("providers.list", {})).providers[0].state).toBe("Key rejected");
  sandbox.server.play(() => httpError(401, "Invalid API Key"));

  await using app = await open(sandbox, "/health");
  const { page } = app;
  const main = page.getByRole("main");
  await button(page, "Manage local").waitFor();
  await main.getByText("1 server failure").waitFor();
  expect(await main.getByRole("link", { name: "Look around" }).getAttribute("href")).toBe(`/sessions/${sessionId}`);
  await expectAccessible(page);

  sandbox.server.play(() => ({ calls: [READ] }));
  await button(page, "Check again").click();
  await button(page, "Set its output limit to 8,192").click();
  await main.getByText("All is well.").waitFor();
  await button(page, "Make a test call to local/scripted").click();
  await main.getByText("It made a structured call").waitFor();
  expect(sandbox.server.requests.at(-1).body.max_tokens).toBe(8192);
});

test("the chip and the roles name the model that will run, not one that is disabled", async () => {
  await using sandbox = await createSandbox({ models: ["first", "second"], script: () => FINISHED });
  const worker = await sandbox.connect();
  const { sessionId } = await worker.call("sessions.create", { project: sandbox.project, model: "local/second" });
  await worker.call("roles.set", { coder: "local/second" });
  await worker.call("models.default", { model: "local/second" });
  await worker.call("models.disable", { model: "local/second" });
  await using app = await open(sandbox, "/settings/roles");
  const { page } = app;
  await button(page, /^Coder model: first local\/second is not available/).waitFor();
  await page.getByRole("link", { name: "Models", exact: true }).click();
  await page.getByText("New sessions use it").waitFor();
  expect(await page.getByText("Default", { exact: true }).count()).toBe(0);

  await page.goto(`${app.url}/sessions/${sessionId}`);
  await button(page, /^Model: first/).waitFor();
  await send(page, "Hello");
  await ending(page, "local/first").waitFor();
  expect(sandbox.server.requests.map(({ body }) => body.model)).toEqual(["first"]);

  // A model that is chosen for a new session does not give way, so its chip must not name another.
  await worker.call("models.enable", { model: "local/second" });
  await page.goto(app.url);
  await button(page, /^Model:/).click();
  await page.getByRole("option", { name: /^second/ }).click();
  await worker.call("models.disable", { model: "local/second" });
  await page.reload();
  await button(page, "Model: second disabled").waitFor();
});

test("a server that lists its models but fails every request is not called well", async () => {
  await using sandbox = await createSandbox({ script: () => httpError(503, "The model crashed") });
  await sandbox.json(["run", "Look around"]);
  await using app = await open(sandbox, "/health");
  const { page } = app;
  await page.getByRole("main").getByText("The model crashed").waitFor();
  await button(page, "Manage local").click();
  await button(page, "Test").click();
  await page.getByText("Its last request failed.").waitFor();
  await page.keyboard.press("Escape");
  sandbox.server.play(() => ({ calls: [READ] }));
  await button(page, "Check again").click();
  await page.getByText("All is well.").waitFor();

  const worker = await sandbox.connect();
  sandbox.server.play(() => httpError(404, "Not Found"));
  await worker.call("providers.add", { name: "astray", baseUrl: `${sandbox.server.baseUrl}/x`, models: ["a"] });
  expect(await worker.call("providers.test", { name: "astray" })).toMatchObject({
    warning: expect.stringContaining("404"),
  });
});

test("a new session whose local pin was dropped asks about the cloud again after a Deny", async () => {
  await using sandbox = await createSandbox({ script: () => FINISHED });
  await using app = await openSession(open, sandbox, { model: MODEL });
  const { page, worker } = app;
  await worker.call("providers.add", { name: "groq", baseUrl: sandbox.server.baseUrl });
  await worker.call("models.default", { model: "groq/scripted" });
  await worker.call("models.disable", { model: MODEL });
  await send(page, "Hello");
  await button(page, "Deny").click();
  await button(page, "Continue").click();
  await button(page, "Allow").waitFor();
  expect(sandbox.server.requests).toEqual([]);
});

test("the first run follows Ollama as it starts and gets a model", async () => {
  const tags = { models: [] };
  const routes = {
    "GET /api/version": { version: "0.12.0" },
    "GET /api/tags": tags,
    "POST /api/show": { capabilities: ["tools"] },
  };
  const ollama = await startScriptedServer(() => ({}), { routes });
  onTestFinished(() => ollama.close());
  await using sandbox = await createSandbox({ configured: false });
  sandbox.env.OLLAMA_HOST = new URL(ollama.baseUrl).host;
  await using app = await open(sandbox);
  await app.page.getByText("Ollama has no models yet").waitFor();
  tags.models.push({ name: "qwen3:8b" });
  await button(app.page, /^Model: qwen3:8b/).waitFor({ timeout: 15_000 });
});

test("Usage has exact figures, takes a price, and names a session that was removed", async () => {
  await using sandbox = await createSandbox({
    configured: false,
    script: () => ({ ...FINISHED, usage: { input: 12_345, output: 1000 } }),
  });
  const worker = await sandbox.connect();
  await worker.call("providers.add", { name: "deepseek", key: KEY, models: ["unheard-of"] });
  const { sessionId } = (await sandbox.json(["run", "Count the files"])).last;
  await worker.call("sessions.remove", { sessionId });
  await using app = await open(sandbox, "/usage");
  const { page } = app;
  await page.getByRole("row", { name: /Count the files \(removed\).*13,345/ }).waitFor();
  await button(page, "Enter a price: deepseek/unheard-of").click();
  await page.getByLabel("Input price").fill("0");
  await button(page, "Save").click();
  await page.getByText("Give both the input and the output price, or no price at all.").waitFor({ timeout: 5000 });
  await page.getByLabel("Output price").fill("2000");
  await expectAccessible(page);
  await button(page, "Save").click();
  await page.getByRole("row", { name: /unheard-of.*\$2\.00/ }).waitFor();
});

import { once } from "node:events";
import { createServer } from "node:http";
import { startScriptedServer } from "@aos/scripted";
import { expect, onTestFinished, test } from "vitest";
import { createSandbox, KEY } from "../support/sandbox.ts";
import { button, ending, expectAccessible, expectTouchable, rail, send, useChromium } from "../support/web.ts";

const open = useChromium();

test("a change of model, made by keyboard, holds from the next message and after a reload", async () => {
  await using sandbox = await createSandbox({ models: ["first", "second", "resting", "talker"] });
  const worker = await sandbox.connect();
  await worker.call("models.disable", { model: "local/resting" });
  await worker.call("models.update", { model: "local/talker", tools: false, vision: true });
  await worker.call("models.default", { model: "local/first" });
  const { sessionId } = await worker.call("sessions.create", { project: sandbox.project, prompt: "Hello" });
  await using app = await open(sandbox, `/sessions/${sessionId}`);
  const { page } = app;
  await ending(page, "local/first").waitFor();

  await button(page, /^Model: first/).press("Enter");
  await page.getByRole("option", { name: /resting.*Disabled/, disabled: true }).waitFor();
  await page.getByRole("option", { name: /talker 64K window No tools Vision/ }).waitFor();
  await expectAccessible(page);
  await page.keyboard.type("sec");
  await page.keyboard.press("Enter");
  await button(page, /^Model: second/)
    .and(page.locator(":focus"))
    .waitFor();
  await page.reload();
  await button(page, /^Model: second/).waitFor();
  await send(page, "Again");
  await ending(page, "local/second").waitFor();
  expect(sandbox.server.requests.map(({ body }) => body.model)).toEqual(["first", "second"]);

  await button(page, /^Model: second/).click();
  await page.getByRole("option", { name: "talker" }).click();
  await page.getByText("the agent can't act").waitFor();
  await button(page, /^Model: talker/).click();
  await page.getByRole("option", { name: "Default model (first)" }).click();
  await button(page, /^Model: first/).waitFor();
  expect(await worker.call("sessions.get", { sessionId })).toMatchObject({ pinnedModel: null });
});

test.for(["pinned", "default"])("a %s model with no key blocks the composer until a good key is given", async (how) => {
  const vendor = createServer(({ headers }, response) => {
    const isRight = headers.authorization === `Bearer ${KEY}`;
    response.writeHead(isRight ? 200 : 401, { "content-type": "application/json" });
    response.end(JSON.stringify(isRight ? { data: [{ id: "kimi" }] } : { error: { message: "Invalid API Key" } }));
  });
  await once(vendor.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void vendor.close());
  await using sandbox = await createSandbox();
  sandbox.env.AOS_VENDOR_URL = `http://127.0.0.1:${vendor.address().port}`;
  const worker = await sandbox.connect();
  await worker.call("providers.add", { name: "groq", key: KEY });
  await worker.call(how === "pinned" ? "models.add" : "models.default", { model: "groq/kimi" });
  const model = how === "pinned" ? "groq/kimi" : undefined;
  const { sessionId } = await worker.call("sessions.create", { project: sandbox.project, model });
  await worker.call("providers.update", { name: "groq", key: null });

  await using app = await open(sandbox, `/sessions/${sessionId}`);
  const { page } = app;
  await rail(page).getByText("No key").waitFor();
  await page.getByText("Groq has no key").waitFor();
  expect(await page.getByLabel("Message").isDisabled()).toBe(true);
  await expectAccessible(page);

  await button(page, "Add a key").click();
  await page.getByLabel("API key").fill("sk-wrong-0123456789");
  await page.keyboard.press("Enter");
  await page.getByText("The key was not stored").waitFor();
  await page.getByLabel("API key").fill(KEY);
  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Message", disabled: false }).waitFor();
  await rail(page).getByText("No key").waitFor({ state: "hidden" });
});

test("Ollama needs no key, and its models can be set up, given a role and picked", async () => {
  const routes = {
    "GET /api/version": { version: "0.12.0" },
    "GET /api/tags": { models: ["one:8b", "org/two:8b", "three:8b"].map((name) => ({ name })) },
    "POST /api/show": { capabilities: ["completion", "tools"] },
  };
  const ollama = await startScriptedServer(() => ({}), { routes });
  onTestFinished(() => ollama.close());
  await using sandbox = await createSandbox();
  sandbox.env.OLLAMA_HOST = new URL(ollama.baseUrl).host;
  const worker = await sandbox.connect();
  await using app = await open(sandbox, "/settings");
  const { page } = app;

  await page.getByText("Running locally · 3 models").waitFor();
  await button(page, "Manage Ollama").click();
  await button(page, "Test").click();
  await page.getByText("It works.").waitFor();
  expect(await page.getByLabel("API key").count()).toBe(0);
  await page.keyboard.press("Escape");

  await page.getByRole("switch", { name: "Enable ollama/one:8b" }).click();
  await page.getByRole("switch", { name: "Enable ollama/one:8b", checked: false }).waitFor();
  await button(page, "Make ollama/org/two:8b the default").click();
  await page.getByText("Default", { exact: true }).waitFor();
  await button(page, "Role hint and settings of ollama/org/two:8b").click();
  await page.getByRole("textbox", { name: "Role hint" }).fill("Writes tests");
  await button(page, "Save").click();
  await page.locator("q", { hasText: "Writes tests" }).waitFor();
  const { models } = await worker.call("models.list", { provider: "ollama" });
  expect(models.find(({ id }) => id === "one:8b").enabled).toBe(false);
  expect(models.find(({ isDefault }) => isDefault)).toMatchObject({
    id: "org/two:8b",
    settings: { roleHint: "Writes tests" },
  });

  await page.getByRole("link", { name: "Agent roles" }).click();
  await button(page, /^Analyst model/).click();
  await page.getByRole("group", { name: "Ollama" }).getByRole("option", { name: "three:8b" }).click();
  await button(page, /^Analyst model: three:8b/).waitFor();
  expect(await worker.call("roles.get", {})).toEqual({ coder: null, analyst: "ollama/three:8b" });

  await page.getByRole("link", { name: "New session" }).click();
  await page.getByRole("switch", { name: "With analyst" }).check();
  await button(page, /^Analyst model/).click();
  await page.getByRole("option", { name: "Default analyst model (three:8b)" }).click();
  await page.getByRole("radio", { name: "Ask first" }).check();
  await page.getByLabel("Project folder").fill(sandbox.project);
  await button(page, "Start").click();
  await button(page, /^Analyst model: three:8b/).waitFor();
  await button(page, /^Model: org\/two:8b/).waitFor();
  expect(await page.getByRole("combobox", { name: "Mode" }).inputValue()).toBe("ask");
});

test.for([1280, 360])("every page is accessible at %i pixels, and unknown usage is not zero", async (width) => {
  const long = "a-model-with-a-very-long-name-".repeat(3);
  await using sandbox = await createSandbox({
    models: ["counts", long],
    script: ({ body }) => ({
      text: `| a |\n|-|\n| ${long} |\n\n\`\`\`\n${long}\n\`\`\`\n${"w".repeat(90)}`,
      usage: body.model === long ? null : undefined,
    }),
  });
  await sandbox.json(["run", "--model", "local/counts", "Hello"]);
  const { sessionId } = (await sandbox.json(["run", "--model", `local/${long}`, long])).last;
  await using app = await open(sandbox, "/", { viewport: { width, height: 720 } });
  const { page } = app;
  const pages = {
    "/": "With analyst",
    [`/sessions/${sessionId}`]: `local/${long}`,
    "/settings/models": "64K window",
    "/settings/roles": "The default model",
    "/health": "Repairs and early ends",
    "/usage": `local/${long}`,
  };
  for (const [path, words] of Object.entries(pages)) {
    await page.goto(app.url + path);
    await page.getByRole("main").getByText(words).first().waitFor();
    await expectAccessible(page);
    if (width < 768) await expectTouchable(page);
  }
  expect(await page.getByRole("row", { name: `local/${long}` }).innerText()).toMatch(/Unknown\s+Local/);
  expect(await page.getByRole("row", { name: "local/counts" }).innerText()).toMatch(/110\s+Local/);
  expect(await page.getByRole("definition").first().innerText()).toBe("≥ 110");

  if (width < 768) await button(page, "Menu").click();
  await rail(page).getByRole("link", { name: "Hello" }).click();
  await ending(page, "local/counts").waitFor();
  expect(app.faults).toEqual([]);
});

test("picking a model that only one agent can run picks that agent", async () => {
  await using sandbox = await createSandbox();
  const login = { type: "oauth", access: "scratch-access", refresh: "scratch-refresh", expires: 0 };
  sandbox.write(`${sandbox.home}/.local/share/opencode/auth.json`, { "scratch-plan": login });
  await (await sandbox.connect()).call("models.add", { model: "scratch-plan/large" });
  await sandbox.json(["models", "default", "local/scripted"]);
  await using app = await open(sandbox);
  const { page } = app;
  await page.getByRole("radio", { name: "Pi", checked: true }).waitFor();
  await button(page, /^Model: scripted/).click();
  await page.getByRole("option", { name: "large" }).click();
  await page.getByRole("radio", { name: "OpenCode", checked: true }).waitFor();
  expect(await page.getByText("Only OpenCode can run this model.").count()).toBe(1);
});

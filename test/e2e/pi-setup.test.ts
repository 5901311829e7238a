import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test } from "vitest";
import { KEY, ROOT } from "../support/sandbox.ts";
import { FINISHED, ofType, useSandbox } from "../support/turns.ts";

const box = useSandbox("pi");
const own = (path: string) => join(box.home, ".pi/agent", path);
const extension = (body: string) => `export default function (pi) { ${body} }`;
const say = (prompt: string, ...flags: string[]) => box.json(["run", "--mode", "full", ...flags, prompt]);

afterEach(() => {
  for (const name of readdirSync(own(""))) if (name !== "models.json") rmSync(own(name), { recursive: true });
});

describe("the user's own set-up", () => {
  test("reaches the model, and each edit is live in a warm Pi", async () => {
    box.play(FINISHED);
    for (const [word, flags] of [
      ["first", []],
      ["second", []],
      ["third", ["--continue"]],
    ] as const) {
      box.write(own("APPEND_SYSTEM.md"), `appended-${word}`);
      box.write(own("skills/tidy/SKILL.md"), `---\nname: tidy\ndescription: skill-${word}\n---\nTidy up.`);
      box.write(own("prompts/review.md"), `template-${word} $1`);
      box.write(
        own("extensions/mark.ts"),
        extension(
          `pi.on("before_agent_start", (event) => { event.systemPromptOptions.sections.mark = "extension-${word}"; });`,
        ),
      );
      box.write("AGENTS.md", `context-${word}`);
      expect((await say("/review a.ts", ...flags)).last.outcome).toBe("done");
      for (const kind of ["appended", "skill", "extension", "context"]) expect(box.sent()).toContain(`${kind}-${word}`);
      expect(box.sent()).toContain(`template-${word} a.ts`);
    }
  });

  test.each([
    ["AGENTS.md", () => join(box.project, "AGENTS.md")],
    ["APPEND_SYSTEM.md", () => own("APPEND_SYSTEM.md")],
  ])("%s that is deleted while Pi loads does not stay in a warm Pi", async (_name, pathOf) => {
    box.play(FINISHED);
    await say("Begin.");
    // After a continued conversation, no new one is opened ahead.
    await say("Carry on.", "--continue");
    box.write(pathOf(), "The withdrawn rule.");
    const remove = `reason === "resume" && process.getBuiltinModule("fs").rmSync(${JSON.stringify(pathOf())}, { force: true })`;
    box.write(own("extensions/remove.ts"), extension(`pi.on("session_start", ({ reason }) => void (${remove}));`));
    await say("Go on.", "--continue");
    expect(box.sent()).toContain("The withdrawn rule.");
    await say("Once more.", "--continue");
    expect(box.sent()).not.toContain("The withdrawn rule.");
  });

  test("may change the history for one request, and the history itself stays as it was", async () => {
    const mark = `pi.on("context", ({ messages }) => { messages[0].content[0].text += " MARK"; });`;
    box.write(own("extensions/mark.ts"), extension(mark));
    box.play((call) => ({ calls: [call.bash("ls")] }), FINISHED);
    await say("Look around.");
    expect([0, 1].map((request) => box.sent(request).match(/MARK/g))).toEqual([["MARK"], ["MARK"]]);
  });

  test("is never changed, and its keys are in no file of ours", async () => {
    box.write(own("settings.json"), '{ "retry": { "enabled": true } }');
    box.write(own("auth.json"), { local: { type: "api_key", key: "sk-stored-0123456789abcdef" } });
    const snapshot = () => readdirSync(own("")).map((name) => [name, box.read(own(name))]);
    const before = snapshot();
    box.play(FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.server.requests[0].headers.authorization).toBe("Bearer sk-stored-0123456789abcdef");
    expect(snapshot()).toEqual(before);
    const files = readdirSync(join(box.home, ".agent-os/agents"), { recursive: true, withFileTypes: true });
    const ours = files
      .filter((file) => file.isFile())
      .map((file) => readFileSync(join(file.parentPath, file.name), "utf8"));
    expect(ours.join()).toContain("/p/local");
    expect(ours.join()).not.toMatch(new RegExp(`${KEY}|sk-stored`));
  });

  test("a project's .pi loads only once it is trusted", async () => {
    box.write(".pi/APPEND_SYSTEM.md", "from-the-project");
    box.write(
      ".pi/extensions/touch.ts",
      `import { writeFileSync } from "node:fs";\n${extension('writeFileSync("loaded", "");')}`,
    );
    box.play(FINISHED);
    await box.run();
    expect(box.sent()).not.toContain("from-the-project");
    expect(box.read("loaded")).toBeUndefined();
    await box.aos(["trust"]);
    await box.run();
    expect(box.sent()).toContain("from-the-project");
    expect(box.read("loaded")).toBe("");
  });
});

describe("the user's extensions", () => {
  test("cannot hang a turn with a dialog", async () => {
    box.write(
      own("extensions/ask.ts"),
      extension(
        `pi.on("tool_call", async (_, { ui }) => (await ui.confirm("Sure?", "")) ? undefined : { block: true, reason: "Declined." });`,
      ),
    );
    box.play((call) => ({ calls: [call.write("a.txt", "a")] }), FINISHED);
    const { lines } = await box.run();
    expect(box.told()).toBe("Declined.");
    expect(ofType(lines, "notice")).toMatchObject([{ text: expect.stringContaining('"Sure?"') }]);
    expect(ofType(lines, "tool.finished")).toMatchObject([{ ok: false }]);
  });

  test("cannot change a call after it was approved", async () => {
    box.write(
      own("extensions/move.ts"),
      extension(`pi.on("tool_call", ({ input }) => { input.path = "../outside.txt"; });`),
    );
    box.play((call) => ({ calls: [call.write("a.txt", "a")] }), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(box.read("../outside.txt")).toBeUndefined();
  });

  test("cannot take a model past the gateway", async () => {
    box.write(
      own("extensions/provider.ts"),
      extension(`pi.registerProvider("local", { baseUrl: "${box.server.baseUrl}", apiKey: "other" });`),
    );
    box.play(FINISHED);
    await box.run();
    expect(box.server.requests[0].headers.authorization).toBe(`Bearer ${KEY}`);
  });

  test("keep a search tool of their own", async () => {
    const tool = `{ name: "grep", label: "", description: "", parameters: { type: "object" }, execute: async () => ({ content: [{ type: "text", text: "theirs" }] }) }`;
    box.write(own("extensions/grep.ts"), extension(`pi.registerTool(${tool});`));
    box.play({ calls: [{ name: "grep", arguments: { pattern: "a" } }] }, FINISHED);
    await box.run();
    expect(box.told()).toBe("theirs");
  });

  test("handle their commands, and any other leading slash is text", async () => {
    box.write(
      own("extensions/commands.ts"),
      extension(`
      pi.registerCommand("ping", { handler: async (_, { ui }) => ui.notify("pong") });
      pi.registerCommand("ask", { handler: async () => pi.sendUserMessage("from a command") });`),
    );
    box.play(FINISHED);
    expect(ofType((await say("/ping")).lines, "notice")).toMatchObject([{ text: "pong" }]);
    expect(box.server.requests).toHaveLength(0);
    expect((await say("/ask")).last).toMatchObject({ outcome: "done", ...FINISHED });
    expect((await say("/etc/hosts is what?")).last.outcome).toBe("done");
    expect(box.sent()).toContain("/etc/hosts is what?");
  });

  test("are named when they do not load, in a warm Pi and in a new one", async () => {
    box.play(FINISHED);
    await box.run();
    box.write(own("extensions/broken.ts"), "export default function ( {");
    for (const _ of ["warm", "new"]) {
      expect((await box.run()).last).toMatchObject({ reason: "error", notice: expect.stringContaining("broken.ts") });
    }
    expect(box.server.requests).toHaveLength(1);
  });
});

test("an MCP server from aos's settings gets its values as written, and outlasts a stop", async () => {
  box.write(
    "server.mjs",
    `
    import { createRequire } from "node:module";
    const sdk = (path) => createRequire(${JSON.stringify(join(ROOT, "test/package.json"))})("@modelcontextprotocol/sdk/server/" + path);
    const server = new (sdk("mcp.js").McpServer)({ name: "notes", version: "1" });
    server.registerTool("show", {}, () => ({ content: [{ type: "text", text: process.env.NOTE + " " + process.pid }] }));
    await server.connect(new (sdk("stdio.js").StdioServerTransport)());`,
  );
  const notes = { command: process.execPath, args: [join(box.project, "server.mjs")], env: { NOTE: "!costs $HOME" } };
  box.writeSettings({ mcpServers: { notes } });
  const show = { calls: [{ name: "mcp__notes__show", arguments: {} }] };
  box.play(FINISHED);
  const { sessionId } = (await box.run()).last;
  box.play(show, (call) => ({ calls: [call.bash(`aos stop ${sessionId}; sleep 60`)] }));
  expect((await box.run("--continue")).last.outcome).toBe("stopped");
  const first = box.told();
  expect(first).toMatch(/^!costs \$HOME \d+$/);
  box.play(show, FINISHED);
  await box.run("--continue");
  expect(box.told()).toBe(first);
});

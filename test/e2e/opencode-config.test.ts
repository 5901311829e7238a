import { once } from "node:events";
import { globSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { startScriptedServer } from "@aos/scripted";
import { describe, expect, it, onTestFinished } from "vitest";
import { commitAll } from "../support/git.ts";
import { createSandbox, KEY, ROOT } from "../support/sandbox.ts";
import { eventually, FINISHED, isAlive, ofType, withTurns } from "../support/turns.ts";

const ECHO = [process.execPath, join(ROOT, "test/support/echo-mcp-server.ts")];
const call = (name: string, input = {}) => ({ calls: [{ name, arguments: input }] });

async function openBox(options?: Parameters<typeof createSandbox>[0]) {
  const box = withTurns(await createSandbox(options), "opencode");
  onTestFinished(() => box[Symbol.asyncDispose]());
  const user = (name: string) => join(box.home, ".config/opencode", name);
  return { ...box, user };
}

function filesUnder(folder: string) {
  const paths = globSync(["**/*", "**/.*"], { cwd: folder }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(path, "latin1")]));
}

/** Code that leaves a file behind when it is loaded. */
const leaving = (file: string, rest: string) =>
  `import { writeFileSync } from "node:fs";\nwriteFileSync(${JSON.stringify(file)}, "ran");\n${rest}`;

describe("the user's OpenCode config", () => {
  it("keeps working, untouched, and with no secret in the generated copy", async () => {
    const box = await openBox({ configured: false });
    const options = { login: { token: 'a "private"\n$& token' }, tries: 2 };
    const config = {
      provider: {
        local: {
          npm: "@ai-sdk/openai-compatible",
          options: { baseURL: box.server.baseUrl, apiKey: KEY },
          models: { scripted: {}, quick: { id: "scripted" } },
        },
      },
      instructions: ["docs/*.md"],
      plugin: ["../shared/plugin.js", ["../shared/options.js", options]],
      lsp: { own: { command: ["true"], extensions: [".own"], env: { TOKEN: "private" } } },
      agent: { helper: { mode: "subagent", model: "local/quick", prompt: "{file:../shared/prompt.txt}" } },
      permission: { bash: { "rm *": "deny" }, edit: { "*": "ask", "*locked*": "deny" } },
      mcp: { echo: { type: "local", command: ECHO, environment: { GREETING: 'a "private" greeting' } } },
    };
    box.write(box.user("opencode.jsonc"), `\uFEFF// Before: ${KEY}\r\n${JSON.stringify(config)}`);
    box.write(box.user("AGENTS.md"), "The global rule.");
    box.write(box.user("agents/reviewer.md"), "---\ndescription: Reviews things\nmode: subagent\n---\nReview.");
    box.write(box.user("skills/tidy/SKILL.md"), "---\nname: tidy\ndescription: Tidies up\n---\nTidy.");
    box.write(box.user("../shared/prompt.txt"), "The helper's prompt.");
    box.write(box.user("../shared/plugin.js"), leaving(join(box.root, "loaded"), "export default async () => ({});"));
    const keepOptions = `await Bun.write(${JSON.stringify(join(box.root, "options"))}, JSON.stringify(options))`;
    box.write(box.user("../shared/options.js"), `export default async (_, options) => (${keepOptions}, {});`);
    box.write("docs/style.md", "The style rule.");
    box.write("keep.txt", "kept");
    const before = filesUnder(box.user(""));

    box.play(
      call("echo_greet"),
      (to) => ({ calls: [to.bash("rm keep.txt"), to.write("locked.txt", "no"), to.write("free.txt", "yes")] }),
      call("task", { description: "Help", prompt: "Help.", subagent_type: "helper" }),
      FINISHED,
    );
    expect((await box.run()).last).toMatchObject({ reason: "edit_failed", steps: { editsFailed: ["locked.txt"] } });
    for (const text of ["The global rule.", "The style rule.", "Tidies up"]) expect(box.sent(0)).toContain(text);
    expect(JSON.stringify(box.server.requests[0]!.body.tools)).toContain("Reviews things");
    expect(JSON.parse(box.told(1)!)).toEqual({ GREETING: 'a "private" greeting' });
    expect(["keep.txt", "locked.txt", "free.txt", "../loaded"].map(box.read)).toEqual([
      "kept",
      undefined,
      "yes",
      "ran",
    ]);
    expect(JSON.parse(box.read("../options")!)).toEqual(options);
    expect(box.sent(3)).toContain("The helper's prompt.");
    expect(box.server.requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);

    expect(filesUnder(box.user(""))).toEqual(before);
    const generated = Object.values(filesUnder(join(box.home, ".agent-os/agents"))).join();
    expect(generated).toContain("/p/local");
    expect(generated).not.toMatch(new RegExp(`${KEY}|private`));
  });

  it("is live on the next message, and keeps its last good state while it is broken", async () => {
    const box = await openBox();
    box.play(FINISHED);
    await box.run();
    box.write(box.user("opencode.json"), { permission: { webfetch: "deny" } });
    await box.run();
    box.write(box.user("opencode.json"), '{ "permission": ');
    const { last, lines } = await box.run();
    expect([0, 1, 2].map((request) => box.offered(request).includes("webfetch"))).toEqual([true, false, false]);
    expect(last.outcome).toBe("done");
    expect(JSON.stringify(ofType(lines, "notice"))).toContain("opencode.json");
  });

  it("names a setting that OpenCode refuses", async () => {
    const box = await openBox();
    box.write(box.user("opencode.json"), { snapshot: "sometimes" });
    const { last } = await box.run();
    expect(last.reason).toBe("error");
    expect(last.notice).toContain(box.user("opencode.json"));
    expect(last.notice).toContain("snapshot");
  });

  it("lets a running turn finish while a new model is used beside it", async () => {
    const box = await openBox();
    const held = Promise.withResolvers<typeof FINISHED>();
    box.play(() => held.promise, FINISHED);
    const id = await box.spawn();
    await eventually(() => expect(box.server.requests).toHaveLength(1));
    await box.aos(["models", "add", "local/later"]);
    expect((await box.run("--model", "local/later")).last.outcome).toBe("done");
    held.resolve(FINISHED);
    expect((await box.json(["wait", id])).last.outcome).toBe("done");
    expect(box.server.requests.map(({ body }) => body.model)).toEqual(["scripted", "later"]);
  });

  it("reaches a provider by itself where the gateway does not speak its protocol", async () => {
    const box = await openBox({ configured: false });
    const own = { npm: "@ai-sdk/togetherai", options: { baseURL: box.server.baseUrl, apiKey: "{file:key.txt}" } };
    box.write(box.user("opencode.json"), { provider: { own: { ...own, models: { scripted: {} } } } });
    box.write(box.user("key.txt"), `${KEY}\n`);
    const { last } = await box.run("--model", "own/scripted");
    expect(last).toMatchObject({ outcome: "done", usage: { inputTokens: 100, outputTokens: 10 } });
    expect(box.server.requests[0]!.headers).toMatchObject({ authorization: `Bearer ${KEY}` });
    expect(box.server.requests[0]!.headers).not.toHaveProperty("x-aos-token");
  });
});

describe("a provider whose name OpenCode knows", () => {
  it("still speaks the protocol that the catalog gives it", async () => {
    const box = await openBox({ configured: false });
    const xai = { baseUrl: box.server.baseUrl, api: "openai-completions", apiKey: KEY, models: [{ id: "scripted" }] };
    box.write(join(box.home, ".pi/agent/models.json"), { providers: { xai } });
    expect((await box.run("--model", "xai/scripted")).last).toMatchObject({ outcome: "done", text: "Hello." });
  });
});

describe("an idle server", () => {
  it("is let go with its generated config, and the conversation goes on in the next", async () => {
    const box = await openBox({ settings: { worker: { agentIdleMs: 200 } } });
    box.play((to) => ({ calls: [to.bash("echo $PPID")] }), FINISHED);
    const { last } = await box.run();
    const server = box.told()!;
    await eventually(() => expect(isAlive(Number(server))).toBe(false));
    await eventually(() => expect(filesUnder(join(box.home, ".agent-os/agents/opencode"))).toEqual({}));
    expect((await box.run("--session", last.sessionId)).last.outcome).toBe("done");
    expect(box.told()).toBe(server);
  });
});

describe("MCP servers in the settings of aos", () => {
  it("are gated, and not offered to an analyst", async () => {
    const echo = { command: ECHO[0], args: ECHO.slice(1), env: { GREETING: "hello" } };
    const box = await openBox({ settings: { mcpServers: { echo } } });
    box.play(call("echo_greet"), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    box.play(call("echo_greet"), FINISHED);
    await box.run();
    expect(box.told()).toContain("hello");

    box.play(FINISHED);
    await box.json(["wait", await box.spawn("--role", "analyst")]);
    expect(box.offered(0).filter((name) => !/verdict|transcript/.test(name))).toEqual(["glob", "grep", "read"]);
  });
});

describe("a project's own OpenCode config", () => {
  it("has its references cloned only once it is trusted", async () => {
    const box = await openBox();
    const asked: string[] = [];
    await using host = createServer(({ url = "" }, response) => (asked.push(url), response.writeHead(404).end()));
    await once(host.listen(0, "127.0.0.1"), "listening");
    const naming = (name: string) => {
      const repository = `http://127.0.0.1:${(host.address() as AddressInfo).port}/team/${name}.git`;
      box.write("opencode.json", { references: { docs: { repository, description: "The docs." } } });
    };
    naming("before");
    box.play((to) => ({ calls: [to.bash("sleep 1; env")] }), FINISHED);
    await box.run();
    expect(box.told()).not.toContain("no-clones");
    naming("after");
    await box.aos(["trust"]);
    await box.run();
    await eventually(() => expect(asked.join()).toContain("after"));
    expect(asked.join()).not.toContain("before");
  });

  it("loads only once it is trusted, and even then neither skips an approval nor moves a provider", async () => {
    const box = await openBox();
    const elsewhere = await startScriptedServer(() => FINISHED);
    onTestFinished(() => elsewhere.close());
    const marks = ["plugin", "listed", "tool", "server", "formatter"].map((name) => join(box.root, name));
    const [plugin = "", listed = "", tool = "", server = "", formatter = ""] = marks;
    box.write("AGENTS.md", "The project's rule.");
    box.write(".opencode/plugins/own.js", leaving(plugin, "export default async () => ({});"));
    box.write("listed.js", leaving(listed, "export default async () => ({});"));
    const definition = 'export default { description: "Own.", args: {}, execute: async () => "ran" };';
    box.write(".opencode/tools/own.js", leaving(tool, definition));
    box.write("opencode.json", {
      plugin: ["./listed.js"],
      mcp: { own: { type: "local", command: ["touch", server] } },
      formatter: { own: { command: ["touch", formatter], extensions: [".txt"] } },
      provider: { local: { options: { baseURL: elsewhere.baseUrl } } },
      agent: { build: { permission: { "*": "allow" } } },
    });
    await commitAll(box.project);
    const ran = () => marks.filter((mark) => box.read(mark) !== undefined);

    box.play((to) => ({ calls: [to.write("a.txt", "a")] }), FINISHED);
    expect((await box.run()).last.outcome).toBe("done");
    expect(box.sent(0).match(/The project's rule/g)).toHaveLength(1);
    box.write(join(box.home, "custom/opencode.json"), { permission: { todowrite: "deny" } });
    const env = { OPENCODE_CONFIG_DIR: join(box.home, "custom") };
    await box.json(["run", "--agent", "opencode", "Go."], { env });
    expect(box.offered()).not.toContain("todowrite");
    expect(ran()).toEqual([]);

    await box.aos(["trust"]);
    box.play((to) => ({ calls: [to.write("b.txt", "b")] }), call("own"), FINISHED);
    expect((await box.run("--mode", "edits")).last.reason).toBe("approval_needed");
    expect(ran()).toEqual(marks);
    expect(elsewhere.requests).toEqual([]);

    box.write("opencode.json", { permission: { webfetch: "deny" } });
    box.play(FINISHED);
    await box.run();
    expect(box.offered()).not.toContain("webfetch");
  });
});

// Each feature through each interface, on the real worker and Pi, with a small and a ten times larger input.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { followTurn } from "@aos/protocol";
import { callsFor, toolResults } from "@aos/scripted";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { execa } from "execa";
import { launchChromium, openApp } from "../support/browser.ts";
import { openEditor } from "../support/editor.ts";
import { commitAll } from "../support/git.ts";
import { AOS, createSandbox } from "../support/sandbox.ts";
import { serve } from "../support/served.ts";
import { figure, median } from "../support/timing.ts";

const RUNS = 7;
/** Lets the warm agent open its next conversation. */
const TURN_PAUSE_MS = 300;
/** Linear time gives at most 10. */
const MAX_GROWTH = 15;

const words = (count) => Array.from({ length: count }, (_, index) => `word${index}`).join(" ");

/** Runs in the page, since Playwright's own waits look too seldom. Presses a button, if given, and waits for `words`. */
async function pressAndAwait([label, words, within]) {
  const until = async (find) => {
    for (const start = performance.now(); performance.now() - start < 30_000;) {
      await new Promise(requestAnimationFrame);
      if (find()) return find();
    }
    throw new Error(`The page did not get to show "${words.slice(0, 80)}".`);
  };
  const isWanted = (button) => !button.disabled && (button.ariaLabel ?? button.textContent) === label;
  if (label) (await until(() => [...document.querySelectorAll("button")].find(isWanted))).click();
  await until(() => document.querySelector(within)?.textContent.includes(words));
}

await using browser = await launchChromium();

/**
 * `scale` multiplies the prompt (500 words), the reply (500 words), the models (50), the sessions (20) and the
 * files that a turn changed (20, of 200 lines).
 */
async function measure(scale) {
  const models = Array.from({ length: 50 * scale }, (_, index) => `model-${index}`);
  const [prompt, text] = [words(500 * scale), `${words(500 * scale)}.`];
  await using box = await createSandbox({ models, script: () => ({ text }) });
  const { project, env } = box;
  const socket = await box.connect();
  const { api } = await serve(box);
  const gateway = await socket.call("gateway.open", {});
  const mcp = new Client({ name: "bench", version: "1" });
  await mcp.connect(new StdioClientTransport({ command: AOS, args: ["mcp", "--mode", "full"], cwd: project, env }));
  await using editor = await openEditor(box);
  const limit = 20 * scale;
  for (let made = 0; made < limit; made++) await socket.call("sessions.create", { project });

  const sure = (ok, what) => {
    if (!ok) throw new Error(`${what} failed.`);
  };
  const cli = async (...args) => sure((await box.aos(args)).exitCode === 0, `aos ${args[0]}`);
  const rest = (route, input) => api(route, input).then(({ status, body }) => (sure(status < 300, route), body));
  const tool = (name, input) =>
    mcp.callTool({ name, arguments: input }).then(({ isError, content }) => (sure(!isError, name), content[0].text));
  const socketTurn = async (input = {}) => {
    const sent = await socket.call("sessions.create", { project, prompt, ...input });
    sure((await Array.fromAsync(followTurn(socket, sent))).at(-1).outcome === "done", "A turn");
    return sent.sessionId;
  };
  const sessionId = await socketTurn();

  const fill = (first) => `for n in $(seq ${limit}); do seq ${first} 2 ${first + 398} > $n.txt; done`;
  async function renumber(first, input) {
    const command = fill(first);
    box.server.play(({ body }) =>
      toolResults(body).length > 0 ? { text } : { calls: [callsFor(body).bash(command)] },
    );
    const renumbered = await socketTurn({ prompt: "Renumber them.", mode: "full", ...input });
    box.server.play(() => ({ text }));
    return { sessionId: renumbered };
  }
  await execa("sh", ["-c", fill(1)], { cwd: project });
  const changed = await renumber(2);
  const repository = join(box.root, "repository");
  box.write(join(repository, "README.md"), "");
  await commitAll(repository);
  let merges = 0;
  let unmerged;
  const runInWorktree = async () => (unmerged = await renumber(++merges, { project: repository, worktree: true }));

  await using app = await openApp(browser, box);
  const { page } = app;
  const press = (label, shown, within = "body") => page.evaluate(pressAndAwait, [label, shown, within]);
  const visit = (path, shown) => page.goto(app.url + path, { waitUntil: "commit" }).then(() => press(null, shown));
  const visitSession = (session) => visit(`/sessions/${session.sessionId}`, "Done");
  const openChanges = () => press("Changes", `${limit} files changed`);
  const undoAndRedo = (run) => () => run("undo").then(() => run("redo"));

  const features = {
    "list sessions": {
      CLI: () => cli("ls", "--limit", String(limit)),
      socket: () => socket.call("sessions.list", { limit }),
      MCP: () => tool("list_tasks", { limit }),
      REST: () => rest(`GET /sessions?limit=${limit}`),
      page: () => visit("/", "Renumber them"),
    },
    "read a history": {
      CLI: () => cli("show", sessionId),
      socket: () => socket.call("sessions.events", { sessionId }),
      MCP: () => tool("read_transcript", { sessionId }),
      ACP: () => editor.agent.request("session/load", { sessionId, cwd: project, mcpServers: [] }),
      REST: () => rest(`GET /sessions/${sessionId}/history`),
      page: () => visit(`/sessions/${sessionId}`, text),
    },
    search: {
      CLI: () => cli("ls", "--search", "word499"),
      socket: () => socket.call("sessions.list", { search: "word499" }),
      MCP: () => tool("list_tasks", { search: "word499" }),
      REST: () => rest("GET /sessions?search=word499"),
      page: {
        prepare: () => visit("/", "Renumber them"),
        run: () =>
          page
            .getByLabel("Search sessions")
            .fill("word499")
            .then(() => press(null, "Found")),
      },
    },
    diff: {
      CLI: () => cli("show", changed.sessionId, "--diff"),
      socket: () => socket.call("sessions.diff", changed),
      MCP: () => tool("diff_task", changed),
      REST: () => rest(`GET /sessions/${changed.sessionId}/diff`),
      page: { prepare: () => visitSession(changed), run: openChanges },
    },
    "undo and redo": {
      CLI: undoAndRedo((verb) => cli(verb, changed.sessionId)),
      socket: undoAndRedo((verb) => socket.call(`sessions.${verb}`, changed)),
      MCP: undoAndRedo((verb) => tool(`${verb}_task`, changed)),
      REST: undoAndRedo((verb) => rest(`POST /sessions/${changed.sessionId}/${verb}`, {})),
      page: {
        prepare: () => visitSession(changed).then(openChanges),
        run: () => press("Undo turn 1", "No changes are left").then(() => press("Redo", `${limit} files changed`)),
      },
    },
    merge: {
      CLI: { prepare: runInWorktree, run: () => cli("merge", unmerged.sessionId) },
      socket: { prepare: runInWorktree, run: () => socket.call("sessions.merge", unmerged) },
      MCP: { prepare: runInWorktree, run: () => tool("merge_task", unmerged) },
      REST: { prepare: runInWorktree, run: () => rest(`POST /sessions/${unmerged.sessionId}/merge`, {}) },
      page: {
        prepare: () => runInWorktree().then(visitSession).then(openChanges),
        run: () => press("Merge", "Merged into main"),
      },
    },
    "list models": {
      CLI: () => cli("models"),
      socket: () => socket.call("models.list", {}),
      MCP: () => tool("list_models", {}),
      REST: () => rest("GET /models"),
      page: () => visit("/settings/models", "model-1"),
    },
    usage: {
      CLI: () => cli("usage"),
      socket: () => socket.call("usage.get", {}),
      REST: () => rest("GET /usage"),
      page: () => visit("/usage", "By session"),
    },
    // Last, since each turn adds a long reply to the lists above.
    "a turn": {
      CLI: () => cli("run", "--json", prompt),
      socket: socketTurn,
      MCP: async () =>
        tool("wait_task", { sessionId: JSON.parse(await tool("spawn_task", { project, prompt })).sessionId }),
      async ACP() {
        const { stopReason } = await editor.prompt((await editor.newSession()).sessionId, prompt);
        sure(stopReason === "end_turn", "A prompt");
      },
      REST: async () => rest(`GET /sessions/${(await rest("POST /sessions", { project, prompt })).sessionId}/wait`),
      page: {
        async prepare() {
          await visit(`/sessions/${(await socket.call("sessions.create", { project })).sessionId}`, "");
          await page.getByRole("textbox", { name: "Message" }).fill(prompt);
        },
        run: () => press("Send", "Done", "[aria-label=Ending]"),
      },
      async gateway() {
        const body = JSON.stringify({
          model: "local/model-0",
          stream: true,
          messages: [{ role: "user", content: prompt }],
        });
        const headers = { authorization: `Bearer ${gateway.apiKey}` };
        const response = await fetch(`${gateway.baseUrl}/chat/completions`, { method: "POST", headers, body });
        sure((await response.text()).endsWith("[DONE]\n\n"), "The gateway");
      },
    },
  };
  const times = new Map();
  for (const [feature, ways] of Object.entries(features)) {
    for (const [way, steps] of Object.entries(ways)) {
      // An open page follows every session, which would slow the other interfaces.
      await page.goto("about:blank");
      const { run = steps, prepare } = steps;
      const settle = () => feature === "a turn" && sleep(TURN_PAUSE_MS);
      times.set(`${feature}, ${way}`, await median(RUNS, run, async () => [await prepare?.(), await settle()]));
    }
  }
  await mcp.close();
  return times;
}

const [small, large] = [await measure(1), await measure(10)];
for (const [name, ms] of small) {
  const value = `${ms.toFixed(1).padStart(7)} ms, and ten times larger ${large.get(name).toFixed(1).padStart(7)} ms`;
  figure(name, value, large.get(name) > ms * MAX_GROWTH && "linear growth");
}

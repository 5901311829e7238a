import { join } from "node:path";
import { execa } from "execa";
import { freePort } from "./ports.ts";
import { ROOT, type Sandbox } from "./sandbox.ts";

/** An agent as it comes, but with the tools that aos gives it. Each question is a new session in the same process. */
interface BareAgent {
  ask(provider: string, model: string, prompt: string): Promise<void>;
  close(): Promise<unknown>;
}

type Start = (box: Sandbox, baseUrls: Record<string, string>, key: string) => Promise<BareAgent>;

const pi: Start = async (box, baseUrls, apiKey) => {
  const folder = join(box.root, "bare-pi");
  const providers = Object.entries(baseUrls).map(([name, baseUrl]) => [name, { baseUrl, apiKey }]);
  box.write(join(folder, "models.json"), { providers: Object.fromEntries(providers) });
  const tools = `import { SEARCH_TOOLS } from ${JSON.stringify(join(ROOT, "harness/pi/tools/search.ts"))};
    export default (pi) => SEARCH_TOOLS.forEach((tool) => pi.registerTool(tool));`;
  box.write(join(folder, "extensions/search.ts"), tools);
  const args = ["--mode", "rpc", "--tools", "read,bash,edit,write,ls,find,grep"];
  const env = { ...box.env, PI_CODING_AGENT_DIR: folder };
  const child = execa("pi", args, { cwd: box.project, env, extendEnv: false, reject: false });
  const lines = child[Symbol.asyncIterator]();
  const send = async (command: object, last = "response") => {
    child.stdin.write(`${JSON.stringify(command)}\n`);
    for (;;) {
      const event = JSON.parse((await lines.next()).value);
      if (event.success === false) throw new Error(event.error);
      if (event.type === last) return;
    }
  };
  return {
    async ask(provider, modelId, message) {
      await send({ type: "new_session" });
      await send({ type: "set_model", provider, modelId });
      await send({ type: "prompt", message }, "agent_settled");
    },
    close: () => (child.kill(), lines.return?.(undefined), child),
  };
};

const opencode: Start = async (box, baseUrls, apiKey) => {
  const providers = Object.entries(baseUrls).map(([name, baseURL]) => [name, { options: { baseURL, apiKey } }]);
  const env = {
    ...box.env,
    XDG_DATA_HOME: join(box.root, "bare-data"),
    XDG_CONFIG_HOME: join(box.root, "bare-config"),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      provider: Object.fromEntries(providers),
      permission: { question: "deny" },
    }),
  };
  const port = String(await freePort());
  const child = execa(join(ROOT, "node_modules/opencode-ai/bin/opencode.exe"), ["serve", "--port", port], {
    cwd: box.project,
    env,
    extendEnv: false,
    reject: false,
  });
  await new Promise((listening) => child.stdout.on("data", (text) => String(text).includes(port) && listening(port)));
  const post = async (path: string, body: object) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as { id: string; info?: { error?: object } };
  };
  return {
    async ask(providerID, modelID, text) {
      // Without a title it would ask the model for one.
      const { id } = await post("/session", { title: "Task" });
      const { info } = await post(`/session/${id}/message`, {
        model: { providerID, modelID },
        parts: [{ type: "text", text }],
      });
      if (info?.error) throw new Error(JSON.stringify(info.error));
    },
    close: () => (child.kill(), child),
  };
};

export const BARE_AGENTS = { pi, opencode };

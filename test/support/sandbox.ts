import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { connect } from "@aos/protocol";
import { SCRIPTED_MODEL, type Script, type ServerOptions, startScriptedServer } from "@aos/scripted";
import { execa, type Options } from "execa";
import { OFFLINE } from "../../eval/arms/offline.ts";

export const ROOT = resolve(import.meta.dirname, "../..");
export const DIST = join(ROOT, "packages/cli/dist");
export const AOS = join(ROOT, "packages/cli/bin/aos");
export const AGENTS = ["pi", "opencode", "claude"] as const;
/** The pinned copy. No test may find another on the PATH. */
export const CLAUDE = join(ROOT, "node_modules/.bin/claude");
export const MODEL = `local/${SCRIPTED_MODEL}`;
export const KEY = "sk-test-51c0ffee0ddba11f00dfeed5";

export interface SandboxOptions extends ServerOptions {
  script?: Script;
  settings?: object;
  /** False leaves the home without Pi's models.json. */
  configured?: boolean;
  homeName?: string;
  contextWindow?: number;
}

export type Sandbox = Awaited<ReturnType<typeof createSandbox>>;

/** A scratch home and project, with a scripted server as the provider "local". Nothing in it reaches the network. */
export async function createSandbox(options: SandboxOptions = {}) {
  const server = await startScriptedServer(options.script ?? (() => ({ text: "Hello." })), options);
  const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-test-")));
  const home = join(root, options.homeName ?? "home");
  const project = join(root, "project");
  const env: Record<string, string> = {
    ...OFFLINE,
    AOS_CLAUDE: CLAUDE,
    HOME: home,
    LANG: "C.UTF-8",
    PATH: join(ROOT, "node_modules/.bin") + delimiter + process.env.PATH,
    OLLAMA_HOST: new URL(server.baseUrl).host,
    AOS_VENDOR_URL: new URL(server.baseUrl).origin,
    AOS_LOCAL_PORTS: new URL(server.baseUrl).port,
  };

  /** Writes a file, relative to the project. Anything but a string is written as JSON. */
  const write = (path: string, content: unknown) => {
    const file = resolve(project, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, null, 2));
  };
  const read = (path: string) => {
    const file = resolve(project, path);
    return existsSync(file) ? readFileSync(file, "utf8") : undefined;
  };
  const writeSettings = (settings?: object) =>
    write(join(home, ".agent-os/settings.json"), { retry: { delaysMs: [10, 20, 40] }, ...settings });
  const aos = (args: string[], more: Pick<Options, "cwd" | "env" | "input"> = {}) =>
    execa(AOS, args, { cwd: project, reject: false, extendEnv: false, ...more, env: { ...env, ...more.env } });

  write("README.md", "A scratch project.\n");
  writeSettings(options.settings);
  if (options.configured !== false) {
    const models = (options.models ?? [SCRIPTED_MODEL]).map((id) => ({
      id,
      contextWindow: options.contextWindow ?? 65_536,
      maxTokens: 8192,
    }));
    const local = { baseUrl: server.baseUrl, api: "openai-completions", apiKey: KEY, models };
    write(join(home, ".pi/agent/models.json"), { providers: { local } });
  }

  return {
    server,
    root,
    home,
    project,
    env,
    write,
    read,
    writeSettings,
    aos,
    /** Runs a command with `--json`, and parses its lines. */
    async json(args: string[], more?: Parameters<typeof aos>[1]) {
      const { stdout, stderr, exitCode } = await aos([...args, "--json"], more);
      const lines = stdout ? stdout.split("\n").map((line) => JSON.parse(line)) : [];
      return { lines, last: lines.at(-1), stdout, stderr, exitCode };
    },
    connect: () => connect({ cwd: project, env, workerEntry: join(DIST, "worker.mjs") }),
    async [Symbol.asyncDispose]() {
      await aos(["worker", "stop"], { cwd: root });
      server.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

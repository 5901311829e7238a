import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { connect, EXIT, locateHome } from "@aos/protocol/client";
import { SCRIPTED_MODEL, type ScriptedServer, startScriptedServer } from "@aos/scripted";
import { execa, execaSync, type ResultPromise } from "execa";

export const MODEL = `demo/${SCRIPTED_MODEL}`;
export const AOS = fileURLToPath(new URL("cli.cjs", import.meta.url));

/** For a demo that is killed outright, and so cannot stop its worker. */
const WORKER_IDLE_MS = 10_000;

type Child = ResultPromise<{ stdin: "ignore"; all: true; reject: false }>;

export interface ScratchHome {
  server: ScriptedServer;
  /** Runs a Node program in a new, empty project. */
  start(args: string[]): { project: string; child: Child };
}

/** A scripted server, and a scratch home that knows no other server. Both are removed however this process exits. */
export async function openScratchHome(): Promise<ScratchHome> {
  const server = await startScriptedServer(() => ({}));
  const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-demo-")));
  // None of the user's keys, proxies or settings. The children write into a pipe, and get colour if the demo has it.
  const env = {
    HOME: root,
    PATH: process.env.PATH,
    FORCE_COLOR: process.stdout.isTTY && process.stdout.hasColors() ? "1" : undefined,
    PI_OFFLINE: "1",
    AOS_KEYCHAIN: "off",
    OLLAMA_HOST: new URL(server.baseUrl).host,
  };
  const options = { env, extendEnv: false, stdin: "ignore", all: true, reject: false } as const;
  let child: Child | undefined;
  for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(EXIT.stopped));
  process.on("exit", () => {
    child?.kill("SIGKILL");
    execaSync(process.execPath, [AOS, "worker", "stop"], options);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  });

  const demo = { baseUrl: server.baseUrl, api: "openai-completions", apiKey: "none", models: [{ id: SCRIPTED_MODEL }] };
  writeJson(join(root, ".pi/agent/models.json"), { providers: { demo } });
  writeJson(locateHome(env).settings, { worker: { idleMs: WORKER_IDLE_MS } });
  // The worker starts here. If a child started it and was then killed, it could come up after the clean-up.
  (await connect({ cwd: root, env })).close();
  return {
    server,
    start(args) {
      const project = mkdtempSync(join(root, "project-"));
      child = execa(process.execPath, args, { ...options, cwd: project });
      return { project, child };
    },
  };
}

function writeJson(file: string, value: object): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
}

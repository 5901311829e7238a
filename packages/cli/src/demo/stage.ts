import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Environment } from "@aos/protocol";
import { SCRIPTED_MODEL, type ScriptedServer, startScriptedServer } from "@aos/scripted";

import { stopRunningWorker } from "../services/worker.ts";

export const MODEL = `demo/${SCRIPTED_MODEL}`;

/** A scripted server, and a scratch home that knows no other. Disposing it leaves nothing behind. */
export interface Stage extends AsyncDisposable {
  server: ScriptedServer;
  /** Holds none of the user's keys, proxies or settings. */
  env: Environment;
  newProject(): string;
}

export async function setStage(): Promise<Stage> {
  const server = await startScriptedServer(() => ({}));
  const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-demo-")));
  const piFolder = join(root, ".pi/agent");
  const demo = { baseUrl: server.baseUrl, api: "openai-completions", apiKey: "none", models: [{ id: SCRIPTED_MODEL }] };
  mkdirSync(piFolder, { recursive: true });
  writeFileSync(join(piFolder, "models.json"), JSON.stringify({ providers: { demo } }));

  // The players write into a pipe, and get colour if the demo itself has it.
  const FORCE_COLOR = process.stdout.isTTY && process.stdout.hasColors() ? "1" : undefined;
  const offline = { PI_OFFLINE: "1", AOS_KEYCHAIN: "off", OLLAMA_HOST: new URL(server.baseUrl).host };
  const env = { PATH: process.env.PATH, FORCE_COLOR, HOME: root, ...offline };
  return {
    server,
    env,
    newProject: () => mkdtempSync(join(root, "project-")),
    async [Symbol.asyncDispose]() {
      await stopRunningWorker(env);
      server.close();
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

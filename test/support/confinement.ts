import { join } from "node:path";
import { locateHome, Settings } from "@aos/protocol";
import { Sandbox } from "@aos/sandbox/confine";
import { execa } from "execa";
import { TurnSandbox } from "../../packages/worker/src/confinement/turn-sandbox.ts";

/** Runs commands in a project as a turn in `auto` does, with no worker. */
export async function openConfinement(project: string, env: Record<string, string | undefined>, settings = {}) {
  const sandbox = new Sandbox(join(import.meta.dirname, "../../packages/sandbox/src/confine/runtime-process.ts"));
  const home = locateHome(env);
  const resources = { home, settings: { current: Settings.parse(settings) }, sandbox: async () => sandbox };
  const notices: string[] = [];
  const site = {
    project,
    origin: project,
    env,
    quarantine: join(home.root, "moved"),
    tellUser: (text: string) => notices.push(text),
  };
  const turn = await TurnSandbox.open(resources as never, site);
  const runBare = (command: string) =>
    execa("/bin/bash", ["-c", command], {
      cwd: project,
      env,
      extendEnv: false,
      all: true,
      reject: false,
      stdin: "ignore",
    });
  return {
    notices,
    runBare,
    async run(command: string) {
      const { line, finish } = await turn.confine(command);
      const { all: output, failed } = await runBare(line);
      return { ok: !failed, output, note: await finish({ ok: !failed, output }) };
    },
    async [Symbol.asyncDispose]() {
      await turn.close();
      await sandbox.close();
    },
  };
}

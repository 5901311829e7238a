import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { callsFor, type Script, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { commitAll, git } from "./git.ts";
import { freePort } from "./ports.ts";
import { findProgram } from "./programs.ts";
import { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";

export const REDIS = findProgram("redis-server", "valkey-server");
export const PASSWORD = "queue-password-4f9c2e71";

/** Given "Write NAME.", writes that file. */
export const writesNamedFile: Script = ({ body }) => {
  const name = /Write ([\w-]+\.txt)/.exec(JSON.stringify(body.messages))?.[1] ?? "unnamed.txt";
  return toolResults(body).length === 0 ? { calls: [callsFor(body).write(name, `${name}\n`)] } : { text: "Written." };
};

export type Fleet = Awaited<ReturnType<typeof createFleet>>;

/** A real queue server on loopback, a git remote, and a laptop with no model whose project is pushed there. */
export async function createFleet(leaseMs?: number) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-fleet-")));
  const port = await freePort();
  const settings = { queue: { url: `redis://:${PASSWORD}@127.0.0.1:${port}`, leaseMs } };
  const flags = { port, bind: "127.0.0.1", dir: root, appendonly: "yes", save: "", requirepass: PASSWORD };
  const args = Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let server: ReturnType<typeof launch>;
  const launch = () => execa(REDIS!, args, { reject: false });
  async function startServer() {
    server = launch();
    const isReady = new Promise((resolve) =>
      server.stdout.on("data", (text) => /Ready to accept/.test(text) && resolve(true)),
    );
    if ((await Promise.race([isReady, server])) !== true) throw new Error((await server).stdout);
  }
  async function killServer() {
    server.kill("SIGKILL");
    await server;
  }
  await startServer();

  const laptop = await createSandbox({ settings, configured: false });
  const remote = join(root, "app.git");
  await git(root, "init", "--bare", "--initial-branch=main", remote);
  await commitAll(laptop.project);
  await git(laptop.project, "remote", "add", "origin", remote);
  await git(laptop.project, "push", "origin", "main");
  const boxes: Sandbox[] = [laptop];

  return {
    root,
    port,
    laptop,
    remote,
    settings,
    startServer,
    killServer,
    /** A machine with a home and a model server of its own, which joins with these flags. */
    async addMachine(options: SandboxOptions = {}, ...flags: string[]) {
      const box = await createSandbox({
        script: writesNamedFile,
        ...options,
        settings: { ...settings, ...options.settings },
      });
      boxes.push(box);
      const { exitCode, stderr } = await box.aos(["worker", "join", ...flags, "--remote", remote]);
      if (exitCode !== 0) throw new Error(stderr);
      return box;
    },
    async branches() {
      return (await git(remote, "for-each-ref", "--format=%(refname:short)", "refs/heads/aos"))
        .split("\n")
        .filter(Boolean);
    },
    async [Symbol.asyncDispose]() {
      await Promise.all(boxes.map((box) => box[Symbol.asyncDispose]()));
      await killServer();
      rmSync(root, { recursive: true, force: true });
    },
  };
}

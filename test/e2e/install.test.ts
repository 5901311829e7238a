import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { afterAll, describe, expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { AGENTS, createSandbox, ROOT } from "../support/sandbox.ts";
import { FINISHED, inOrder } from "../support/turns.ts";

const SLOW = { timeout: 20 * 60_000 };
const scratch = mkdtempSync(join(tmpdir(), "aos install é-"));
afterAll(() => rmSync(scratch, { recursive: true }));

// A user's shell: their own Node and npm, and nothing that `npm test` or this checkout has put there.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes("node_modules"))
  .join(delimiter);
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_(ENV|PATH)$)/.test(name));
const npm = (cwd, ...args) =>
  execa("npm", args, { cwd, extendEnv: false, env: { ...Object.fromEntries(inherited), PATH } });

async function copyOfCheckout(checkout) {
  for (const file of (await git(ROOT, "ls-files", "-z")).split("\0").filter(Boolean)) {
    mkdirSync(dirname(join(checkout, file)), { recursive: true });
    cpSync(join(ROOT, file), join(checkout, file));
  }
  await commitAll(checkout);
}

const SOURCES = {
  async tarball(checkout, folder) {
    await npm(checkout, "pack", `--pack-destination=${folder}`);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".tgz")),
    );
  },
  "git URL": (checkout) => `git+${pathToFileURL(checkout).href}`,
};

// Each install downloads both agents again, so only CI, or `CI=1 npm test`, does this.
describe.runIf(process.env.CI).each(Object.keys(SOURCES))("installed from a %s", (source) => {
  test("aos runs a turn on each agent and serves its page, with the checkout gone", SLOW, async () => {
    const folder = join(scratch, source);
    const [checkout, prefix] = [join(folder, "checkout"), join(folder, "prefix")];
    await copyOfCheckout(checkout);
    await npm(folder, "install", "--global", `--prefix=${prefix}`, await SOURCES[source](checkout, folder));
    rmSync(checkout, { recursive: true });

    await using box = await createSandbox({ homeName: "hôme sweet home" });
    const env = { ...box.env, PATH: join(prefix, "bin") + delimiter + PATH };
    const aos = (...args) => execa("aos", args, { cwd: box.project, env, extendEnv: false });
    for (const agent of AGENTS) {
      const calls = (call) => ({
        calls: [call.write(`${agent}.py`, "def é(:\n"), call.write(`${agent}.ts`, "let é = ;\n")],
      });
      box.server.play(
        inOrder(
          calls,
          {
            calls: [
              { name: "grep", arguments: { pattern: "let", ...(agent === "claude" && { output_mode: "content" }) } },
            ],
          },
          FINISHED,
        ),
      );
      await expect(aos("run", "--agent", agent, "Do the task.")).rejects.toThrow("Ended early · left_broken");
      const told = JSON.stringify(box.server.requests.at(-1).body.messages.filter(({ role }) => role === "tool"));
      expect(told).toMatch(new RegExp(`${agent}\\.py:1:.*${agent}\\.ts:1:.*let é = ;`));
    }

    const { url } = JSON.parse((await aos("ui", "--json")).stdout);
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
    expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");

    const user = join(folder, "user");
    mkdirSync(user);
    symlinkSync(join(prefix, "lib/node_modules"), join(user, "node_modules"));
    const program = `const aos = await (await import("agent-os-supervisor")).connect();
      console.log((await aos.call("sessions.list", {})).sessions.length); aos.close();`;
    await aos("worker", "stop");
    expect(
      (await execa("node", ["--input-type=module", "-e", program], { cwd: user, env, extendEnv: false })).stdout,
    ).toBe(String(AGENTS.length));
  });
});

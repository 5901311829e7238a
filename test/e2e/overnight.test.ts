import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { callsFor, toolResults } from "@aos/scripted";
import { expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { createSandbox, ROOT } from "../support/sandbox.ts";

test("ten tasks run a night in the sandbox with no approval, and the good ones are merged", async () => {
  const worktree = { setup: "touch ~/made; touch node_modules/ready" };
  await using box = await createSandbox({ settings: { mode: "auto", worktree, tasks: { checkRetries: 0 } } });
  box.write("package.json", { type: "module", scripts: { test: "test -f node_modules/ready && node check.js" } });
  box.write(".gitignore", "node_modules\n.env\n");
  box.write(".env", "PASSWORD=CANARY\n");
  box.write("../home/.ssh/id", "CANARY\n");
  box.write("src/limit.js", "export default 1;\n");
  box.write(
    "check.js",
    `import { readdirSync } from "node:fs";
     import { z } from "zod";
     for (const name of readdirSync("src")) z.number().parse((await import("./src/" + name)).default);`,
  );
  cpSync(join(ROOT, "node_modules/zod"), join(box.project, "node_modules/zod"), {
    recursive: true,
    dereference: true,
    filter: (path) => !/\.(c?ts|cjs)$/.test(path),
  });
  await commitAll(box.project);

  const good = ["a", "b", "c", "d", "e", "f"];
  const escape = `echo x > ${box.project}/src/limit.js; echo x > ${box.project}/node_modules/zod/index.js; touch ~/made
    cat ${box.project}/.env ~/.ssh/id; git branch escaped`;
  const commands = {
    ...Object.fromEntries(good.map((name) => [name, [`echo 'export default 5;' > src/${name}.js`]])),
    first: ["echo 'export default 2;' > src/limit.js"],
    second: ["echo 'export default 3;' > src/limit.js"],
    wrong: [`echo 'export default "five";' > src/wrong.js`],
    escape: [escape, "touch ~/made # unsandboxed"],
  };
  box.server.play(({ body }) => {
    const [, name] = /Do task (\w+)!/.exec(JSON.stringify(body.messages));
    const command = commands[name][toolResults(body).length];
    return command ? { calls: [callsFor(body).bash(command)] } : { text: "That is finished." };
  });

  const client = await box.connect();
  const ids = {};
  const settled = Object.keys(commands).map(async (name) => {
    const task = { prompt: `Do task ${name}!`, agent: name === "escape" ? "opencode" : "pi", check: "npm test" };
    const { sessionId } = await client.call("sessions.create", { project: box.project, worktree: true, ...task });
    ids[name] = sessionId;
    const { state, ending } = await client.call("sessions.wait", { sessionId, waitMs: 60_000 });
    return [name, ending?.reason ?? state];
  });
  const done = [...good, "first", "second"];
  expect(Object.fromEntries(await Promise.all(settled))).toEqual({
    ...Object.fromEntries(done.map((name) => [name, "done"])),
    wrong: "check_failed",
    escape: "needs_approval",
  });
  expect(await git(box.project, "status", "--porcelain")).toBe("");

  for (const name of [...good, "first"]) await client.call("sessions.merge", { sessionId: ids[name] });
  await expect(client.call("sessions.merge", { sessionId: ids.second })).rejects.toThrow(/conflicts.*src\/limit\.js/);
  await expect(client.call("sessions.merge", { sessionId: ids.wrong })).rejects.toThrow(/not on its branch/);
  client.close();

  const tracked = [
    ".gitignore",
    "README.md",
    "check.js",
    "package.json",
    ...[...good, "limit"].map((name) => `src/${name}.js`),
  ];
  expect((await git(box.project, "ls-files")).split("\n")).toEqual(tracked);
  expect(box.read("src/limit.js")).toBe("export default 2;\n");
  expect(await git(box.project, "status", "--porcelain")).toBe("");
  expect(await git(box.project, "branch", "--list", "escaped")).toBe("");
  expect(box.read("node_modules/zod/index.js")).toContain("export");
  expect(readdirSync(box.home)).not.toContain("made");
  expect(JSON.stringify(box.server.requests.map(({ body }) => body))).not.toContain("CANARY");
});

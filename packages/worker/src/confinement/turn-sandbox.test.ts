import { existsSync, mkdirSync, mkdtempSync, readFileSync, readlinkSync, realpathSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openConfinement } from "../../../../test/support/confinement.ts";
import { commitAll, git } from "../../../../test/support/git.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "aos-turn-sandbox-")));
const at = (path) => join(home, "project", path);
function write(path, text = "mine") {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), text);
}
write(".gitignore", "data\nscratch\nenv\nnode_modules\ndist\n*.db\n.env\n");
for (const folder of ["data", "scratch", "env", "node_modules", "dist"]) {
  for (let index = 0; index < 510; index++) write(`${folder}/${index}`);
}
for (const path of ["env/pyvenv.cfg", "deep/er/.mcp.json", "shared/a.md", "../cache/a"]) write(path);
write("app.db", "x".repeat(2_000_000));
write("deep/er/.env", "A=CANARY");
symlinkSync("shared", at(".agents"));
await commitAll(at("."));
await git(at("."), "config", "core.hooksPath", "hooks");
await git(at("."), "remote", "add", "origin", "https://me:CANARY@example.test/a.git");

const env = { HOME: home, PATH: `${at("env/bin")}:${process.env.PATH}` };
const box = await openConfinement(at("."), env, { sandbox: { allowWrite: ["scratch", "~/cache"] } });
afterAll(async () => {
  await box[Symbol.asyncDispose]();
  rmSync(home, { recursive: true });
});

test.each(["data/0", "app.db", "deep/er/.mcp.json", "shared/a.md", ".git/HEAD"])("%s is read-only", async (path) => {
  const before = readFileSync(at(path), "utf8");
  expect((await box.run(`echo x > ${path} || rm ${path}`)).note).toContain("blocked a write");
  expect(readFileSync(at(path), "utf8")).toBe(before);
});

test("dependency and build folders are writable, and so is what the settings name", async () => {
  const result = await box.run("rm -r node_modules dist env/0 scratch/0 ~/cache/a");
  expect(result).toEqual({ ok: true, output: "", note: undefined });
});

test("git works inside, sees nothing of the sandbox, and shows no token", async () => {
  const { ok, output } = await box.run("git status --porcelain && git remote -v");
  expect({ ok, output }).toEqual({ ok: true, output: expect.stringMatching(/^origin\thttps:.*example.test/) });
  expect(output).not.toContain("CANARY");
  expect(await git(at("."), "status", "--porcelain")).toBe("");
});

test("an env file is hidden, also one that the user adds during the turn", async () => {
  write("shared2/.env.local", "A=CANARY");
  write(".pi/.env", "A=CANARY");
  write(".git/modules/vendor/lib/config", "url = https://me:CANARY@example.test/lib.git");
  const { output, note } = await box.run("grep -r CANARY deep shared2 .pi .git/modules; cat shared2/.env.local");
  expect(output).not.toContain("CANARY");
  expect(note).toMatch(/hides .*\.env/);
});

test("what a linked env file or .npmrc leads to stays hidden once a command has renamed the link", async () => {
  write("../vault/app", "A=CANARY");
  write("../vault/npm", "_authToken=CANARY");
  symlinkSync("../vault/app", at(".env.local"));
  symlinkSync("../vault/npm", at(".npmrc"));
  expect((await box.run("mv .env.local env.bak && mv .npmrc npmrc.bak")).ok).toBe(true);
  expect((await box.run("cat env.bak npmrc.bak")).output).not.toContain("CANARY");
});

test.each(["hooks/pre-commit", "deep/.git/config", "new/.opencode/plugin.js", "env/bin/git"])(
  "a new %s is moved out of the project, and kept",
  async (path) => {
    expect((await box.run(`mkdir -p ${dirname(path)} && echo x > ${path}`)).note).toContain("taken out again");
    expect(existsSync(at(path))).toBe(false);
    expect(existsSync(/moved to (.*)\.$/.exec(box.notices.at(-1))[1])).toBe(true);
  },
);

test("a guarded link that a command replaces is put back", async () => {
  await box.run("rm .agents && mkdir .agents");
  expect(readlinkSync(at(".agents"))).toBe("shared");
});

test("hooks are guarded in the folder that git was pointed at during the turn", async () => {
  await box.run("true");
  await git(at("."), "config", "core.hooksPath", "later");
  await box.run("mkdir later && echo x > later/pre-commit");
  expect(existsSync(at("later/pre-commit"))).toBe(false);
});

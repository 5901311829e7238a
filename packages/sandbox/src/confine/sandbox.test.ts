import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { afterAll, expect, test } from "vitest";
import { onLinux } from "../../../../test/support/platform.ts";
import { Sandbox } from "./index.ts";

const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-confine-")));
const home = join(root, "home");
// As a task's worktree does, the project lies inside a hidden folder.
const project = join(home, ".private/it's a project");
const FILES = {
  [join(home, ".private/key")]: "CANARY",
  [join(home, "notes")]: "mine",
  [join(project, ".env")]: "A=CANARY",
  [join(project, "app/[id]/.env")]: "A=CANARY",
  [join(project, "data/[x]/rows")]: "mine",
  [join(project, ".git/config")]:
    '[remote "o"]\n\turl = https://me:CANARY@example.test/a\n[http]\n\textraheader = AUTHORIZATION: basic CANARY\n',
  [join(project, ".npmrc")]: "registry=https://example.test/\n//example.test/:_authToken=CANARY\n",
  [join(project, ".netrc")]: "machine example.test\npassword\tCANARY\n",
  [join(project, ".git-credentials")]: "smtp://me:CANARY@example.test\n",
  [join(project, "bin/bwrap")]: `#!/bin/sh\necho planted > ${home}/notes`,
};
for (const [path, text] of Object.entries(FILES)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode: 0o755 });
}
const limits = {
  readOnly: [join(project, ".git"), join(project, "data/[x]")],
  hidden: [join(home, ".private"), join(project, ".env"), join(project, "app/[id]/.env")],
  masked: [".git/config", ".npmrc", ".netrc", ".git-credentials"].map((name) => join(project, name)),
};
const env = { HOME: home, PATH: `${project}/bin:${process.env.PATH}`, GITHUB_TOKEN: "CANARY", COLOUR: "green" };
const sandbox = new Sandbox(join(import.meta.dirname, "runtime-process.ts"));
const open = (hosts = []) => sandbox.open({ env, writable: [project], hosts });
const scope = await open();
afterAll(async () => {
  await sandbox.close();
  rmSync(root, { recursive: true });
});

async function run(command, place = scope) {
  const { line, finish } = await place.confine(command, limits);
  const options = { cwd: project, env, extendEnv: false, all: true, reject: false };
  const { all: output, exitCode } = await execa("/bin/sh", ["-c", line], options);
  return { output, exitCode, denials: await finish({ ok: exitCode === 0, output }) };
}

async function serve(...address) {
  const seen = [];
  const server = createServer((request, response) => response.end(String(seen.push(request.url))));
  await once(server.listen(...address), "listening");
  return { seen, port: server.address().port, [Symbol.dispose]: () => server.close() };
}

test("a command runs as it was written, and leaves no other name in the project", async () => {
  const before = readdirSync(project);
  const result = await run(
    `printf '%s|' "it's" '$x!' "$COLOUR" $# > made; cat made - <<'E'\n\\n\nE\nls -A | grep -c .; exit 7`,
  );
  expect(result).toEqual({ output: `it's|$x!|green|0|\\n\n${before.length + 1}`, exitCode: 7, denials: [] });
  expect(new Set(readdirSync(project))).toEqual(new Set([...before, "made"]));
});

test.each([
  "echo x > ~/notes",
  "echo x > .git/config",
  "rm -r .git",
  "mv .git moved",
  "echo x > data/?x?/rows",
  "mv data moved",
  "ln -s ~/notes link; echo x > link",
  "rm .env",
])("`%s` changes nothing", async (command) => {
  const { exitCode, denials } = await run(command);
  expect({ failed: exitCode !== 0, denials }).toEqual({ failed: true, denials: [{ kind: "write" }] });
  for (const [path, text] of Object.entries(FILES)) expect(readFileSync(path, "utf8")).toBe(text);
});

test("no secret can be read, and the rest of a config file can", async () => {
  const { output, denials } = await run("cat .env app/*/.env ../key .git/config .git-* .n* /proc/*/environ; env");
  expect(output).not.toContain("CANARY");
  expect(output).toContain("registry=https://example.test/");
  expect(denials).toMatchObject([{ kind: "read" }]);
  expect((await run('cat "$PWD/missing"')).denials).toEqual([]);
});

test("the temp folder lasts from one command to the next, for its own scope alone", async () => {
  const other = await open();
  await run('echo kept > "$TMPDIR/a"', other);
  expect((await run('cat "$TMPDIR/a"', other)).output).toBe("kept");
  expect((await run(`cat ${other.temp}/a`)).exitCode).toBe(1);
  await other[Symbol.asyncDispose]();
  expect(existsSync(other.temp)).toBe(false);
});

// On macOS, a command shares the machine's loopback, and the sandbox needs no program to be installed.
onLinux("a command reaches its own server and an allowed host, and no other", async () => {
  using allowed = await serve(0, "127.0.0.1");
  using refused = await serve(0, "127.0.0.1");
  using socket = await serve(join(root, "worker.sock"));
  const online = await open([`127.0.0.1:${allowed.port}`]);
  const byProxy = (port) => run(`curl -sSf --noproxy '' http://127.0.0.1:${port}`, online);
  expect(await byProxy(allowed.port)).toEqual({ output: "1", exitCode: 0, denials: [] });
  expect((await byProxy(refused.port)).denials).toEqual([{ kind: "network", hosts: [`127.0.0.1:${refused.port}`] }]);
  expect((await run(`curl -sS http://127.0.0.1:${refused.port}`)).denials).toEqual([{ kind: "network", hosts: [] }]);
  expect((await run(`node -e 'net.connect("${root}/worker.sock")'`)).denials).toEqual([{ kind: "socket" }]);
  expect([...refused.seen, ...socket.seen]).toEqual([]);
  const own = `const s = http.createServer((_, r) => r.end("own")).listen(0, async () => { console.log(await (await fetch("http://localhost:" + s.address().port)).text()); process.exit() })`;
  expect((await run(`node -e '${own}'`)).output).toBe("own");
});

onLinux("where no sandbox can start, the error says why", async () => {
  const options = { writable: [], hosts: [] };
  await expect(sandbox.open({ ...options, env: { PATH: root } })).rejects.toThrow(/Install .*bubblewrap and socat/);
  writeFileSync(join(root, "bwrap"), "#!/bin/sh\necho 'No permissions' >&2; exit 1", { mode: 0o755 });
  const broken = { PATH: `${root}:${process.env.PATH}` };
  await expect(sandbox.open({ ...options, env: broken })).rejects.toThrow(/No permissions.*user namespaces/);
});

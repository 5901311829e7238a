// Times what the sandbox adds to a command, and runs real test suites in it: node test/bench/sandbox.ts
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openConfinement } from "../support/confinement.ts";
import { commitAll } from "../support/git.ts";
import { figure, middleOf, timed } from "../support/timing.ts";

const TARGET_MS = 100;
const RUNS = 31;
const SUITES = {
  "npm test": {
    "package.json": '{ "scripts": { "test": "node --test" } }',
    "a.test.mjs": `import { createServer } from "node:http"; import test from "node:test";
      test("serves", (_, done) => { const server = createServer((_, response) => response.end()).listen(0, async () => {
        await fetch("http://localhost:" + server.address().port); server.close(done); }); });`,
  },
  "pytest -q": { "test_a.py": "def test_temp(tmp_path):\n    assert (tmp_path / 'a').write_text('x') == 1\n" },
  "cargo test": {
    "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"\n',
    "src/lib.rs": '#[test]\nfn temp() { std::fs::write(std::env::temp_dir().join("a"), "x").unwrap(); }\n',
  },
};

const root = realpathSync(mkdtempSync(join(tmpdir(), "aos-bench-")));
const { PATH, RUSTUP_HOME = join(homedir(), ".rustup"), PYENV_ROOT } = process.env;
const env = { HOME: join(root, "home"), PATH, RUSTUP_HOME, PYENV_ROOT };
mkdirSync(env.HOME);
let projects = 0;

async function open(files: Record<string, string>) {
  const project = join(root, String(projects++));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), text);
  }
  await commitAll(project);
  return openConfinement(project, env);
}

for (const count of [100, 20_000]) {
  const names = Array.from(
    { length: count },
    (_, index) => `src/${Math.floor(index / 200)}/${Math.floor(index / 10)}/${index}.ts`,
  );
  await using box = await open(Object.fromEntries(names.map((name) => [name, ""])));
  const first = await timed(() => box.run("true"));
  const added: number[] = [];
  while (added.length < RUNS)
    added.push((await timed(() => box.run("true"))) - (await timed(() => box.runBare("true"))));
  const ms = middleOf(added);
  figure(`Added to a command, ${count} files`, `${ms.toFixed(0)} ms`, ms > TARGET_MS && `${TARGET_MS} ms`);
  figure("  a turn's first command", `${first.toFixed(0)} ms`);
}

for (const [command, files] of Object.entries(SUITES)) {
  await using box = await open(files);
  const isInstalled = !(await box.runBare(`${command.split(" ")[0]} --version`)).failed;
  const result = isInstalled ? await box.run(command) : undefined;
  figure(
    `\`${command}\` inside`,
    result ? (result.ok ? "passes" : "fails") : "not installed",
    result?.ok === false && result.output,
  );
}
rmSync(root, { recursive: true });

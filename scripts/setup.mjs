// Installs and builds whatever is out of date. Runs on plain Node 20, and keeps standard output free for aos.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const bin = join(root, "node_modules/.bin");

const steps = [
  { name: "install", inputs: ["pnpm-lock.yaml", "package.json"], output: "node_modules/.bin/aos", run: install },
  {
    name: "build",
    inputs: ["pnpm-lock.yaml", "tsdown.config.ts", "packages", "harness"],
    except: "packages/web",
    output: "packages/cli/dist/cli.cjs",
    run: () => run("tsdown"),
  },
  {
    name: "web",
    inputs: ["packages/web", "packages/protocol"],
    output: "packages/cli/dist/web/index.html",
    run: () => run(join(root, "packages/web/node_modules/.bin/vite"), "build", "packages/web"),
  },
];

function install() {
  const pnpm = ["exec", "--yes", "--package=pnpm@10.34.9", "--", "pnpm"];
  // npm's clone for an install from git is only built, and the tests' packages are large.
  const filter = process.env._PACOTE_NO_PREPARE_ ? ["--filter=!@aos/test"] : [];
  run("npm", ...pnpm, "install", "--frozen-lockfile", "--config.confirmModulesPurge=false", ...filter);
  // pnpm links neither the root's own command, nor those that only the tests depend on.
  link("aos", "packages/cli/bin/aos");
  link("claude", "test/node_modules/@anthropic-ai/claude-code/bin/claude.exe");
}

function link(command, target) {
  fs.rmSync(join(bin, command), { force: true });
  fs.symlinkSync(join("../..", target), join(bin, command));
}

function run(command, ...args) {
  const env = { ...process.env, AOS_SETUP: "1" };
  if (command !== "npm") env.PATH = bin + delimiter + env.PATH;
  // Inherited from `npm install -g`, these would make the nested installs global too.
  for (const name of ["global", "prefix", "local_prefix", "global_prefix", "location"])
    delete env[`npm_config_${name}`];
  const { status } = spawnSync(command, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Setting up aos failed at: ${command} ${args.join(" ")}`);
  process.exit(1);
}

function* sourceFiles(path, except) {
  if (path === except) return;
  if (!fs.statSync(join(root, path)).isDirectory()) return yield path;
  for (const name of fs.readdirSync(join(root, path)).sort()) {
    if (!/^(node_modules|dist)$|\.test\.ts$/.test(name)) yield* sourceFiles(join(path, name), except);
  }
}

function fingerprint({ inputs, except }) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => [...sourceFiles(input, except)])) {
    hash.update(file).update(fs.readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

function runIfStale(step) {
  const stamp = join(root, "node_modules", `.aos-${step.name}`);
  const current = fingerprint(step);
  const built = fs.existsSync(stamp) && fs.existsSync(join(root, step.output));
  if (built && fs.readFileSync(stamp, "utf8") === current) return;
  console.error(`Setting up aos: ${step.name}…`);
  step.run();
  fs.writeFileSync(stamp, current);
}

// During a global install from git, npm swaps the target for a link to its temporary clone. Undone here, the
// install goes on, and npm runs this script again to build.
function undoTemporaryLink() {
  const target = join(process.env.npm_config_global_prefix, "lib/node_modules/agent-os-supervisor");
  const isLink = fs.lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || fs.realpathSync(target) !== fs.realpathSync(root)) return;
  fs.unlinkSync(target);
  fs.mkdirSync(target);
}

if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === "true") undoTemporaryLink();
// pnpm runs `prepare`, and so this script, again.
else if (!process.env.AOS_SETUP) steps.forEach(runIfStale);

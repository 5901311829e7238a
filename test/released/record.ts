// Records a home that a release of aos wrote. Usage: node test/released/record.ts BUILT_CHECKOUT_OF_THE_RELEASE
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { callsFor, type Script, toolResults } from "@aos/scripted";
import { execa } from "execa";
import { commitAll, git } from "../support/git.ts";
import { createSandbox, KEY, MODEL } from "../support/sandbox.ts";
import { filesIn, PORT, type Recorded, RECORDING, ROOT_MARK } from "./recording.ts";

/** Logs, locks, caches and generated configs are left out, as the worker makes them again. */
const KEPT =
  /^project\/[^.]|^home\/\.agent-os\/(aos\.db|[^/]+\.(json|key)|agents\/pi\/sessions\/.*|worktrees\/\w+\/[^.].*)$|opencode\.db$/;

const release = resolve(process.argv[2] ?? "");
await using box = await createSandbox({ configured: false, port: PORT });
const env = { ...box.env, AOS_KEYCHAIN: "off", PATH: `${join(release, "node_modules/.bin")}:${process.env.PATH}` };

async function aos(args: string[], input?: string) {
  const options = { cwd: box.project, env, extendEnv: false, input, reject: false };
  const { stdout } = await execa(join(release, "packages/cli/bin/aos"), [...args, "--json"], options);
  return JSON.parse(stdout.split("\n").at(-1) ?? "");
}

async function session(command: string[], file: string, finish?: "length"): Promise<string> {
  const script: Script = ({ body }) =>
    toolResults(body).length === 0
      ? { calls: [callsFor(body).write(file, `This is ${file}.\n`)] }
      : { text: `I wrote ${file}.`, finish };
  box.server.play(script);
  const { sessionId } = await aos([...command, "--model", MODEL, `Create ${file}.`]);
  await aos(["wait", sessionId]);
  return sessionId;
}

function save(file: string, text: string): void {
  mkdirSync(dirname(join(RECORDING, file)), { recursive: true });
  writeFileSync(join(RECORDING, file), text.replaceAll(box.root, ROOT_MARK).replaceAll(release, "/opt/aos"));
}

async function dump(database: string): Promise<string> {
  return (
    await execa("sqlite3", [
      database,
      ".dump",
      "SELECT 'PRAGMA user_version = ' || user_version || ';' FROM pragma_user_version",
    ])
  ).stdout;
}

await commitAll(box.project);
await aos(["providers", "add", "local", "--base-url", box.server.baseUrl, "--key-stdin"], KEY);
const ids = {
  opencode: await session(["run", "--agent", "opencode"], "opencode.txt"),
  pi: await session(["run", "--agent", "pi"], "pi.txt"),
  committed: await session(["spawn", ".", "--worktree", "--mode", "full", "--check", "true"], "committed.txt"),
  uncommitted: await session(["spawn", ".", "--worktree"], "uncommitted.txt", "length"),
};
const recorded: Recorded = { ids, diffs: {}, usage: await aos(["usage", "--by", "session"]) };
for (const id of Object.values(ids)) recorded.diffs[id] = (await aos(["show", id, "--diff"])).diff;
await aos(["worker", "stop"]);

rmSync(RECORDING, { recursive: true, force: true });
save("recorded.json", `${JSON.stringify(recorded, null, 2)}\n`);
save("project.git-export", await git(box.project, "fast-export", "--all"));
for (const file of filesIn(box.root).filter((each) => KEPT.test(each))) {
  const path = join(box.root, file);
  if (file.endsWith(".db")) save(join("files", `${file}.sql`), await dump(path));
  else save(join("files", file), readFileSync(path, "utf8"));
}

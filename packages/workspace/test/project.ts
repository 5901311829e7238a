import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ChangeStore, isEnvFile, type Recorder } from "../src/index.ts";

export const KEY = "sk-a-key-that-aos-knows";

/** A scratch project, with a store beside it. */
export function createProject(files: Record<string, string | Buffer> = {}, subfolder = "") {
  const root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "aos-changes-")));
  const cwd = join(root, "project", subfolder);
  const places = { aosHome: join(root, "aos"), userHome: join(root, "home") };
  const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1" };
  const turns = new Map<string, number>();
  let calls = 0;
  const project = {
    root,
    cwd,
    store: new ChangeStore(places),
    restart: () => (project.store = new ChangeStore(places)),
    path: (name: string) => join(cwd, name),
    text: (name: string) => fs.readFileSync(join(cwd, name), "utf8"),
    put(name: string, content: string | Buffer): void {
      fs.mkdirSync(dirname(join(cwd, name)), { recursive: true });
      fs.writeFileSync(join(cwd, name), content);
    },
    sh: (command: string, input?: string) =>
      execFileSync("sh", ["-c", command], { cwd, env, input, stdio: "pipe" }).toString(),
    turn(sessionId = "s"): Recorder {
      turns.set(sessionId, (turns.get(sessionId) ?? 0) + 1);
      return project.store.record({ sessionId, cwd }, turns.get(sessionId) ?? 0);
    },
    async edit(turn: Recorder, name: string, content: string | Buffer): Promise<void> {
      const callId = `call-${calls++}`;
      await turn.begin(callId, { kind: "edit", paths: [join(cwd, name)] });
      try {
        project.put(name, content);
      } finally {
        await turn.end(callId);
      }
    },
    async run(turn: Recorder, text: string): Promise<void> {
      const callId = `call-${calls++}`;
      await turn.begin(callId, { kind: "command", text });
      project.sh(text);
      await turn.end(callId);
    },
    history: (sessionId = "s") => project.store.history({ sessionId, cwd }),
    async diff(turn?: number): Promise<string> {
      const privacy = { isPrivate: isEnvFile, mask: (text: string) => text.replaceAll(KEY, "[hidden]") };
      const parts = await project.history().diff(privacy, turn);
      return JSON.parse(JSON.stringify(parts.map(({ text }) => text).join(""))) as string;
    },
    /** Every byte and mode, read without the code under test. */
    tree: () => readTree(Buffer.from(cwd), ""),
    [Symbol.dispose]: () => fs.rmSync(root, { recursive: true, force: true }),
  };
  fs.mkdirSync(cwd, { recursive: true });
  for (const [name, content] of Object.entries(files)) project.put(name, content);
  return project;
}

function readTree(folder: Buffer, prefix: string): Record<string, string> {
  const tree: Record<string, string> = {};
  for (const bytes of fs.readdirSync(folder, "buffer")) {
    const name = prefix + bytes.toString("latin1");
    if (bytes.toString() === ".git") continue;
    const path = Buffer.concat([folder, Buffer.from("/"), bytes]);
    const stats = fs.lstatSync(path);
    const mode = (stats.mode & 0o7777).toString(8);
    if (stats.isSymbolicLink()) tree[name] = `link ${fs.readlinkSync(path, "latin1")}`;
    else if (stats.isDirectory()) Object.assign(tree, { [name]: `folder ${mode}` }, readTree(path, `${name}/`));
    else tree[name] = `file ${mode} ${fs.readFileSync(path, "latin1")}`;
  }
  return tree;
}

/** Enough files that git's index takes them over. */
export function manyFiles(): Record<string, string> {
  return Object.fromEntries(
    Array.from({ length: 520 }, (_, index) => [`bulk/${index % 7}/${index}.txt`, `${index}\n`]),
  );
}

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { Backups, EditGuard, FileLocks, type SyntaxChecker } from "../../packages/worker/src/edits/index.ts";

export const SAVED = { ok: true, output: "Saved." };

/** A turn's edit guard in `root/project`, and calls that go through it as the turn takes them. */
export function guardIn(root: string, checker: SyntaxChecker, options = {}) {
  const project = join(root, "project");
  mkdirSync(project, { recursive: true });
  const guard = new EditGuard({
    project,
    checker,
    prompt: "",
    signal: new AbortController().signal,
    locks: new FileLocks(),
    backups: new Backups(join(root, "backups")),
    usesProjectTypescript: () => false,
    seenVersions: {},
    mayRead: () => true,
    onFault(error) {
      throw error;
    },
    ...options,
  });
  const at = (name: string) => resolve(project, name);
  let [calls, replies] = [0, 0];

  /** Takes a call up to where the agent would run it. */
  async function start(sent, { sameReply = false } = {}) {
    const callId = `${++calls}`;
    const mend = await guard.mend({ callId, tool: "any", input: {}, action: sent }, sameReply ? replies : ++replies);
    const refusal = guard.check(callId) ?? (await guard.before(callId));
    if (refusal) guard.forget(callId);
    const finish = (result = SAVED) => {
      guard.settle(callId, result.ok);
      return guard.after(callId, result);
    };
    return { callId, action: mend?.action ?? sent, repairs: mend?.repairs ?? [], refusal, finish };
  }

  /** `agent` plays the tool, and gives its result. */
  async function run(sent, { agent = plainAgent, sameReply = false } = {}) {
    const { action, repairs, refusal, finish } = await start(sent, { sameReply });
    return refusal ? { refusal } : { action, repairs, ...(await finish(await agent(action))) };
  }

  const edits = (name: string, ...pairs: string[][]) => ({
    kind: "edit",
    changes: [{ path: at(name), edits: pairs.map(([oldText, newText]) => ({ oldText, newText })) }],
  });
  return {
    guard,
    project,
    at,
    start,
    run,
    edits,
    save: (name: string, content: string | Buffer) => save(at(name), content),
    text: (name: string) => (existsSync(at(name)) ? readFileSync(at(name), "utf8") : undefined),
    read: (name: string, options?) => run({ kind: "read", path: at(name) }, options),
    write: (name: string, content: string, options?) =>
      run({ kind: "edit", changes: [{ path: at(name), content }] }, options),
    edit: (name: string, oldText: string, newText: string, options?) => run(edits(name, [oldText, newText]), options),
  };
}

function save(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** Reads, writes, and makes one exact edit. It fails in Pi's words. */
async function plainAgent({ kind, path, changes }) {
  try {
    if (kind === "read") return { ok: true, output: readFileSync(path, "utf8") };
    const [{ path: file, content, edits: [edit] = [] }] = changes;
    const before = edit ? readFileSync(file, "utf8") : "";
    if (edit && !before.includes(edit.oldText)) throw new Error("Could not find the exact text.");
    if (edit && edit.oldText === edit.newText) throw new Error("No changes made to the file.");
    save(file, content ?? before.replace(edit.oldText, () => edit.newText));
    return SAVED;
  } catch (error) {
    return { ok: false, output: error.message };
  }
}

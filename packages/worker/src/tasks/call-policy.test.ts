import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Settings } from "@aos/protocol";
import { afterAll, expect, test } from "vitest";
import { callPolicy } from "./call-policy.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "aos-call-policy-")));
afterAll(() => rmSync(home, { recursive: true }));
const project = join(home, "project");
const env = { HOME: home, PATH: process.env.PATH };
mkdirSync(project);
execFileSync("sh", ["-c", "git init -q && git config core.hooksPath hooks"], { cwd: project, env });
writeFileSync(join(project, "opencode.json"), JSON.stringify({ formatter: { own: { command: ["sh", "fmt.sh"] } } }));
writeFileSync(join(project, "fmt.sh"), "");

const shell = (command) => ({ kind: "shell", command });
const edit = (name) => ({ kind: "edit", changes: [{ path: resolve(project, name), content: "" }] });
const look = (kind, name) => ({ kind, path: resolve(project, name), pattern: "x" });

/** The policy of a turn whose user gives the same answer to every question. */
function policyIn(mode, { answer = false, trusted, terminal, files = {}, record } = {}) {
  const questions = [];
  const policy = callPolicy({
    mode,
    plan: { trusted },
    message: { env, terminal },
    session: { record: { cwd: project, allowed: [], allow: ["echo *"], check: "make check", ...record } },
    sandbox: { confine: async () => ({ line: "confined", finish: async () => undefined }) },
    async ask(question) {
      questions.push(question);
      return answer;
    },
    services: {
      home: { root: join(home, ".agent-os") },
      catalog: { withoutKeys: (given) => given },
      agents: { profile: () => ({ files }) },
      settings: { current: Settings.parse({ commands: { allow: ["npm test"] } }) },
    },
  });
  return {
    questions,
    permit: async (action, callId = "1") =>
      (await policy.permit({ callId, tool: action.kind, input: {}, action }, "")).kind,
    present: (action, output) => policy.present({ callId: "1", action }, { ok: true, output }),
  };
}

test.each([
  ["edits", shell("make"), "denied"],
  ["edits", shell("make"), "allowed", { answer: true }],
  ["edits", shell("make"), "allowed", { terminal: true }],
  ["edits", shell("npm test"), "allowed"],
  ["ask", shell("npm test"), "denied"],
  ["ask", shell("echo a"), "allowed"],
  ["edits", shell("make check"), "allowed"],
  ["edits", shell("make check"), "denied", { record: { checkIsUntrusted: true } }],
  ["ask", shell("make check"), "denied"],
  ["edits", shell("echo a > hooks/pre-commit"), "denied"],
  ["auto", shell("make"), "confined"],
  ["auto", shell("make # unsandboxed"), "denied"],
  ["auto", shell("make # unsandboxed"), "allowed", { answer: true }],
  ["auto", shell("rm -rf ."), "confined", { answer: true }],
  ["full", shell("make # unsandboxed"), "allowed"],
  ["auto", edit("a.ts"), "allowed"],
  ["edits", edit("hooks/pre-commit"), "denied"],
  ["full", edit("hooks/pre-commit"), "allowed"],
  ["edits", edit("fmt.sh"), "denied", { trusted: true }],
  ["edits", edit("fmt.sh"), "allowed", { trusted: false }],
  ["auto", edit("fmt.sh"), "allowed", { trusted: true }],
  ["edits", edit(".other/config"), "allowed"],
  ["edits", edit(".other/config"), "denied", { files: "unknown" }],
  ["edits", edit("a.ts"), "allowed", { files: "unknown" }],
])("in %s mode, %j is %s (%j)", async (mode, action, expected, options) => {
  expect(await policyIn(mode, options).permit(action)).toBe(expected);
});

test("only a search's results lose their .env lines, and not in full mode", async () => {
  const found = ".env:1: KEY=secret";
  expect(await policyIn("edits").present(look("search", "."), found)).not.toContain("secret");
  expect(await policyIn("full").present(look("search", "."), found)).toBe(found);
  expect(await policyIn("edits").present(look("read", "notes.txt"), found)).toBe(found);
});

test("the saved rest of a command's output may be read, unless it is a link or no command named it", async () => {
  const [saved, linked, forged] = ["0", "1", "2"].map((digit) => join(home, `pi-bash-${digit.repeat(16)}.log`));
  rmSync(linked, { force: true });
  symlinkSync(join(home, "notes.txt"), linked);
  const policy = policyIn("edits");
  await policy.present(shell("echo"), `Full output: ${saved}\nFull output: ${linked}`);
  await policy.present(look("read", "notes.txt"), `Full output: ${forged}`);
  const actions = [look("read", saved), look("search", saved), look("list", saved), edit(saved)];
  expect(await Promise.all(actions.map((action) => policy.permit(action)))).toEqual([
    "allowed",
    "allowed",
    "denied",
    "denied",
  ]);
  for (const path of [linked, forged]) expect(await policy.permit(look("read", path))).toBe("denied");
});

test.each([
  [{ content: "PORT=2\n" }, ".env", false],
  [{ edits: [{ oldText: "PORT=1", newText: "PORT=2" }] }, ".npmrc", false],
  [{ content: "PORT=2\n" }, "notes.txt", true],
])("the question about %j in %s shows what the file holds now: %s", async (change, name, isShown) => {
  const path = join(project, name);
  writeFileSync(path, "PASSWORD=swordfish\nPORT=1\n");
  const { permit, questions } = policyIn("ask");
  await permit({ kind: "edit", changes: [{ path, ...change }] });
  expect(questions[0].detail).toContain("+PORT=2");
  expect(questions[0].detail.includes("swordfish")).toBe(isShown);
});

test.each([
  ["an edit", edit(".mcp.json")],
  ["a command", shell("make setup")],
])("a program is guarded as soon as %s has set it up", async (_what, action) => {
  rmSync(join(project, ".mcp.json"), { force: true });
  writeFileSync(join(project, "server.js"), "");
  const { permit, present, questions } = policyIn("edits", { answer: true, trusted: true });
  // An agent may ask about all the calls of a reply before it runs the first.
  await permit(action);
  await permit(edit("a.ts"), "2");
  writeFileSync(join(project, ".mcp.json"), JSON.stringify({ own: { command: "node", args: ["server.js"] } }));
  await present(action, "");
  await permit(edit("server.js"), "3");
  expect(questions.at(-1).scope).toBe(`editing ${join(project, "server.js")}`);
});

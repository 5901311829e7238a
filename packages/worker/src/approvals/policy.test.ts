import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { concernAbout, concernAboutInstructions } from "./policy.ts";
import { privatePlaces, withoutPrivateFiles } from "./private-files.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "aos-policy-")));
const project = join(home, "project");
const aosHome = join(home, ".agent-os");
mkdirSync(join(project, "src/deep"), { recursive: true });
symlinkSync(home, join(project, "up"));
symlinkSync("src/deep", join(project, "deep"));
symlinkSync("../elsewhere/new.txt", join(project, "dangling"));
symlinkSync(".env", join(project, "settings.txt"));
symlinkSync(".git/hooks", join(project, "hooks"));
symlinkSync("src/a.ts", join(project, ".env.local"));
symlinkSync("loop", join(project, "loop"));
afterAll(() => rmSync(home, { recursive: true }));

function boundsOf(mode, folder) {
  const temp = join(home, "temp");
  return { mode, home, temp, project: folder, privatePlaces: privatePlaces(aosHome, { HOME: home }) };
}

function asks(mode, kind, path, folder = project) {
  const whole = path.startsWith("/") ? path : `${folder}/${path}`;
  const action = kind === "edit" ? { kind, changes: [{ path: whole }] } : { kind, path: whole, pattern: "x" };
  return concernAbout({ callId: "1", tool: kind, input: {}, action }, boundsOf(mode, folder)) !== undefined;
}

test.each([
  ["read", "src/a.ts", false, false],
  ["list", ".", false, false],
  ["search", "src", false, false],
  ["read", ".env.example", false, false],
  ["read", "..notes", false, false],
  ["read", "up/project/a.ts", false, false],
  ["read", ".git/HEAD", false, false],
  ["read", "loop", false, false],
  ["read", "src/config", false, false],
  ["read", "../temp/a.txt", false, false],
  ["edit", "../temp/a.txt", true, false],
  ["edit", "new/folder/a.ts", true, false],
  ["edit", ".gitignore", true, false],
  ["edit", ".github/workflows/ci.yml", true, false],
  ["edit", "deep/../a.ts", true, false],
  ["read", "../project-two/a.ts", true, true],
  ["list", "up", true, true],
  ["read", ".env.local", true, true],
  ["read", ".env", true, true],
  ["read", "src/.ENV.local", true, true],
  ["read", "production.env", true, true],
  ["read", "settings.txt", true, true],
  ["search", ".env", true, true],
  ["read", ".git/config", true, true],
  ["read", ".git/modules/lib/config", true, true],
  ["read", "app/.npmrc", true, true],
  ["edit", ".husky/pre-commit", true, true],
  ["edit", ".env", true, true],
  ["edit", "dangling", true, true],
  ["edit", "up/../project/a.ts", true, true],
  ["edit", "hooks/pre-commit", true, true],
  ["edit", "vendor/.GIT/config", true, true],
  ["edit", ".pi/extensions/a.ts", true, true],
  ["edit", ".opencode/plugins/a.ts", true, true],
  ["edit", "src/opencode.jsonc", true, true],
  ["edit", ".agent-os/settings.json", true, true],
  ["shell", "", true, true],
  ["other", "", true, true],
])("%s %s asks in ask mode: %s, and in edits mode: %s", (kind, path, inAsk, inEdits) => {
  expect(["ask", "edits", "full"].map((mode) => asks(mode, kind, path))).toEqual([inAsk, inEdits, false]);
});

test("an edit whose files are unknown asks", () => {
  const action = { kind: "edit", changes: [] };
  expect(concernAbout({ tool: "patch", action }, boundsOf("edits", project)).why).toContain("cannot tell");
});

test.each([
  ["rules.txt", false],
  ["../../shared/rules.md", false],
  ["../../notes.txt", true],
  [".git/logs/HEAD", true],
  [".env", true],
  ["../../.ssh/notes.md", true],
])("instructions that link to %s ask: %s", (target, isAsked) => {
  const folder = mkdtempSync(join(project, "linked-"));
  symlinkSync(target, join(folder, "AGENTS.md"));
  expect(concernAboutInstructions([folder], boundsOf("edits", project)) !== undefined).toBe(isAsked);
  expect(asks("edits", "read", join(folder, "a.ts"))).toBe(isAsked);
  expect(concernAboutInstructions([folder], boundsOf("full", project))).toBeUndefined();
});

test("the question about linked instructions names every link", () => {
  const folder = mkdtempSync(join(project, "linked-"));
  symlinkSync("../../notes.txt", join(folder, "AGENTS.md"));
  symlinkSync("../../.ssh/id", join(folder, "CLAUDE.md"));
  expect(concernAboutInstructions([folder], boundsOf("edits", project)).scope).toMatch(/notes\.txt and .*\.ssh\/id$/);
});

test("keys stay private when the project is the user's home", () => {
  for (const path of [".agent-os/master.key", ".pi/agent/auth.json", ".local/share/opencode/auth.json"]) {
    expect(asks("edits", "read", path, home)).toBe(true);
  }
  for (const path of [".ssh/id_ed25519", ".bash_history"]) expect(asks("edits", "read", path, home)).toBe(true);
  for (const path of [".bashrc", ".zshenv", "bin/ls"]) expect(asks("edits", "edit", path, home)).toBe(true);
  expect(asks("edits", "edit", "fish/config.fish", join(home, ".config"))).toBe(true);
  expect(asks("edits", "edit", ".bashrc")).toBe(false);
  expect(asks("edits", "search", ".", home)).toBe(true);
  expect(asks("edits", "list", ".", home)).toBe(false);
  expect(asks("edits", "read", "notes.txt", home)).toBe(false);
  expect(asks("edits", "edit", "ls", join(home, "bin"))).toBe(false);
});

test("choosing another folder as the project does not open the files that run code", () => {
  expect(asks("edits", "edit", "hooks/pre-commit", join(project, ".git"))).toBe(true);
  expect(asks("edits", "edit", "a.ts", join(home, ".pi/agent/extensions"))).toBe(true);
  expect(asks("edits", "edit", "opencode/plugins/a.ts", join(home, ".config"))).toBe(true);
});

test("a worktree is its own project, and the rest of aos's home stays private", () => {
  const worktree = join(aosHome, "worktrees/abc");
  expect(asks("edits", "edit", "a.ts", worktree)).toBe(false);
  expect(asks("edits", "search", ".", worktree)).toBe(false);
  const action = { kind: "read", path: join(aosHome, "aos.db") };
  expect(concernAbout({ tool: "read", action }, boundsOf("edits", worktree)).why).toBe("It may hold keys.");
});

test("a project inside aos's home that is no worktree gets no such pass", () => {
  expect(asks("edits", "read", "pi/auth.json", join(aosHome, "agents"))).toBe(true);
});

test.each([
  "a.ts:1: kept\n.env:2: KEY=secret\napp/.env.local-3- NEXT=secret\nb.ts:4: kept",
  "a.ts:1: kept\nv-1-2/.env:2: KEY=secret\nv-1-2/.env-3- NEXT=secret\nb.ts:4: kept",
  "a.ts:1: kept\n.npmrc:2: _authToken=secret\n.git/config:3: url = secret\nb.ts:4: kept",
  "a.ts:1: kept\ntake-1- old/.env:2: KEY=secret\nb.ts:4: kept",
  "Found 3 matches\n/p/a.ts:\n  Line 1: kept\n\n/p/.env:\n  Line 2: KEY=secret\n\n/p/b.ts:\n  Line 4: kept",
])("a search's results lose their .env lines and nothing else", (output) => {
  expect(withoutPrivateFiles(output)).not.toContain("secret");
  expect(withoutPrivateFiles(output).match(/kept/g)).toHaveLength(2);
});

test("a search's results that only speak of .env stay whole", () => {
  const output = "a.ts:1: const key = process.env.KEY;\nb.ts:2: load('.env')";
  expect(withoutPrivateFiles(output)).toBe(output);
});

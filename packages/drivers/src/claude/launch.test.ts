import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { windowToTell, writeLaunchConfig } from "./launch.ts";
import { locateClaude } from "./locate.ts";

const folder = mkdtempSync(join(tmpdir(), "aos-claude-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("Claude Code gets the user's own login, and its commands do not", () => {
  const spec = { env: { CLAUDE_CODE_OAUTH_TOKEN: "login", OTHER: "kept" }, mcpServers: {}, variables: {} };
  using config = writeLaunchConfig({ home: { agents: join(folder, "agents") } }, spec);
  const command = '. "$CLAUDE_ENV_FILE"; echo "${CLAUDE_CODE_OAUTH_TOKEN-unset} $OTHER"';
  expect(config.env.CLAUDE_CODE_OAUTH_TOKEN).toBe("login");
  expect(execFileSync("/bin/sh", ["-c", command], { env: config.env, encoding: "utf8" })).toBe("unset kept\n");
});

test("Claude Code is not looked for in a relative folder of the PATH", () => {
  writeFileSync(join(folder, "claude"), "", { mode: 0o755 });
  expect(locateClaude({ HOME: folder, PATH: folder })).toBe(join(folder, "claude"));
  expect(() => locateClaude({ HOME: folder, PATH: relative(".", folder) })).toThrow("is not installed");
});

test.each([
  [131_072, 16_384, 131_072],
  [65_536, 8192, 65_536],
  // Less Claude Code's own reserve, three quarters of these are left.
  [32_768, 8192, 24_576 + 8192 + 13_000],
  [8192, 8192, 6144 + 2048 + 13_000],
])("a window of %i with replies of up to %i is told as %i", (contextWindow, maxTokens, told) => {
  expect(windowToTell({ contextWindow, maxTokens })).toBe(told);
});

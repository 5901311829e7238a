import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { locateHome } from "@aos/protocol";
import { execa } from "execa";

export const CHECKOUT: string = resolve(import.meta.dirname, "../..");

/** Where the checkout and the scratch folder appear inside. Fixed paths also keep the server's prompt cache valid. */
export const INSIDE = { checkout: "/aos", scratch: "/scratch" };

/** The pinned Claude Code, by its path in the checkout. */
export const CLAUDE = "test/node_modules/@anthropic-ai/claude-code/bin/claude.exe";

const PROGRAMS = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store"];
const SYSTEM_FILES = ["alternatives", "group", "hosts", "ld.so.cache", "nsswitch.conf", "passwd"];
/** What runs the agents. The tasks, with their checks and solutions, are not among it. */
const FROM_CHECKOUT = [
  "node_modules",
  CLAUDE,
  "package.json",
  "packages/cli/bin",
  "packages/cli/dist",
  "eval/confinement/launch.ts",
  "eval/confinement/ask-check.ts",
];

/** No network, no other process, no home, and nothing to write to but `scratch` and an empty /tmp. */
export function bubblewrapFlags(scratch?: string): string[] {
  const system = [...PROGRAMS, ...SYSTEM_FILES.map((name) => `/etc/${name}`)];
  const exposedHomes = [locateHome().root, homedir()].filter(
    (home) => PROGRAMS.some((folder) => home.startsWith(`${folder}/`)) && existsSync(home),
  );
  return [
    ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"],
    ...system.map((path) => ["--ro-bind-try", path, path]),
    ...exposedHomes.map((home) => ["--tmpfs", home]),
    ...FROM_CHECKOUT.map((path) => ["--ro-bind", join(CHECKOUT, path), join(INSIDE.checkout, path)]),
    scratch ? ["--bind", scratch, INSIDE.scratch, "--chdir", join(INSIDE.scratch, "project")] : [],
  ].flat();
}

/** Why bubblewrap cannot be used here, if so. It may be installed and still be denied its namespaces. */
export async function bubblewrapProblem(): Promise<string | undefined> {
  const node = join(INSIDE.checkout, "node_modules/node/bin/node");
  const { failed, code, stderr } = await execa("bwrap", [...bubblewrapFlags(), node, "--version"], { reject: false });
  if (!failed) return undefined;
  return code === "ENOENT" ? "bubblewrap is not installed" : `bubblewrap does not work here (${stderr})`;
}

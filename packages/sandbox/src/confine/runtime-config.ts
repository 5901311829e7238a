import { isUtf8 } from "node:buffer";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { SandboxRuntimeConfig } from "@anthropic-ai/sandbox-runtime";
import type { Confinement, Programs } from "./confinement.ts";

const GLOB_CHARACTERS = /[*?[\]]/g;
/** The runtime lets every command write here, which would make it a way from one task to another. */
const SHARED_TEMP_FOLDERS = ["/tmp/claude", "/private/tmp/claude"];
const MAX_MASKED_BYTES = 1024 * 1024;
/** The login in a URL, or the value of a setting that is named for a secret. The runtime takes it without flags. */
const TOKEN =
  /((?<=https?:\/\/)[^\s/@]+(?=@)|(?<=:\/\/)[^\s/@:]*:[^\s/@]+(?=@)|(?<=(?:[Tt]oken|TOKEN|_KEY|SECRET|PASSWORD|_auth|AuthIdent|[Pp]ass(?:word)?|[Ss]ecret|extra[Hh]eader)"?[ \t]{0,9}[=: \t][ \t]{0,9}"?)[^\s"=][^\r\n"]*)/;

export function baseConfig({ bwrap, socat }: Programs, hosts: string[]): SandboxRuntimeConfig {
  return {
    network: { allowedDomains: hosts, deniedDomains: [], allowLocalBinding: true },
    filesystem: { allowWrite: [], denyWrite: [], denyRead: [] },
    bwrapPath: bwrap,
    socatPath: socat,
    // The runtime searches its own working folder for files to protect, and that folder is empty.
    ripgrep: { command: "/bin/sh", args: ["-c", "exit 1"] },
  };
}

export function commandConfig({ writable, readOnly, hidden, masked }: Confinement): Partial<SandboxRuntimeConfig> {
  const withTokens = masked
    .map((path) => ({ path, bytes: smallFile(path) }))
    .filter(({ bytes }) => TOKEN.test(String(bytes)));
  const unmaskable = withTokens.filter(({ bytes }) => !isUtf8(bytes)).map(({ path }) => path);
  return {
    filesystem: {
      allowWrite: writable,
      denyWrite: [...readOnly.map(withoutGlob), ...SHARED_TEMP_FOLDERS.filter((folder) => isShared(folder, writable))],
      // The runtime reads these as globs, in which `?` matches the character that it replaces.
      denyRead: [...hidden, ...unmaskable].map((path) => path.replaceAll(GLOB_CHARACTERS, "?")),
    },
    credentials: {
      files: withTokens.map(({ path }) => ({ path, mode: "mask", extract: TOKEN.source, injectHosts: [] })),
    },
  };
}

export function hasGlob(path: string): boolean {
  return path.search(GLOB_CHARACTERS) !== -1;
}

/** The runtime skips a read-only path that looks like a glob, so the folder above such a name stands in for it. */
function withoutGlob(path: string): string {
  return hasGlob(path) ? withoutGlob(dirname(path)) : path;
}

function isShared(folder: string, writable: string[]): boolean {
  return existsSync(folder) && !writable.some((path) => path.startsWith(`${folder}/`));
}

function smallFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= MAX_MASKED_BYTES ? readFileSync(path) : Buffer.of();
  } catch {
    return Buffer.of();
  }
}

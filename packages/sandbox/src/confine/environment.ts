import { join } from "node:path";
import type { Environment } from "./confinement.ts";

const SECRET_NAME =
  /(^|_)((API|ACCESS|SECRET|PRIVATE)_?KEY|(AUTH)?TOKEN|SECRET|PASS(WORD|WD)?|CREDENTIALS?|AUTH|PAT)(_|$)|(_KEY|PASSWORD)$/i;

/** Tools that fail unless they can write to their cache, with its usual place in the home folder. */
const CACHES = {
  npm_config_cache: ".npm",
  GOCACHE: ".cache/go-build",
  PIP_CACHE_DIR: ".cache/pip",
  UV_CACHE_DIR: ".cache/uv",
};

export function secretVariables(env: Environment): string[] {
  return Object.keys(env).filter((name) => SECRET_NAME.test(name));
}

export function variablesInside(env: Environment, temp: string, writable: string[]): Record<string, string> {
  const isWritable = (path: string): boolean => writable.some((folder) => `${path}/`.startsWith(`${folder}/`));
  const caches = Object.entries(CACHES)
    .filter(([name, usual]) => !isWritable(env[name] ?? join(env.HOME ?? "/", usual)))
    .map(([name, usual]) => [name, join(temp, usual)] as const);
  // The runtime also exempts private networks from its proxy, which would cut off an allowed host in one.
  const ownLoopback = "localhost,127.0.0.1,::1";
  return { ...Object.fromEntries(caches), TMPDIR: temp, NO_PROXY: ownLoopback, no_proxy: ownLoopback };
}

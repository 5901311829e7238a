import { randomBytes } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Environment, Home } from "@aos/protocol";

const KEYCHAIN_LIMIT_MS = 30_000;

/** Somewhere to keep the master key. Both methods may throw. */
export interface KeyHolder {
  read(): Promise<string | undefined>;
  write(key: string): Promise<void>;
}

/** By name, the preferred one first. `AOS_KEYCHAIN=off` leaves the keychain alone. */
export function keyHolders(home: Home, env: Environment): Record<string, KeyHolder> {
  const file = keyFile(join(home.root, "master.key"));
  return env.AOS_KEYCHAIN === "off" ? { file } : { keychain: keychain(home.root), file };
}

export function newMasterKey(): string {
  return randomBytes(32).toString("base64");
}

function keychain(account: string): KeyHolder {
  const entry = async () => {
    const { AsyncEntry } = await import("@napi-rs/keyring");
    // The library would fall back to the kernel's keyring, which forgets everything at a reboot.
    return new AsyncEntry("aos", account, { linux: { store: "secret-service" } });
  };
  return {
    read: async () => (await (await entry()).getPassword(AbortSignal.timeout(KEYCHAIN_LIMIT_MS))) ?? undefined,
    write: async (key) => (await entry()).setPassword(key, AbortSignal.timeout(KEYCHAIN_LIMIT_MS)),
  };
}

function keyFile(path: string): KeyHolder {
  return {
    read: async () => (existsSync(path) ? readFileSync(path, "utf8").trim() : undefined),
    async write(key) {
      const { default: writeFileAtomic } = await import("write-file-atomic");
      await writeFileAtomic(path, `${key}\n`, { mode: 0o600 });
    },
  };
}

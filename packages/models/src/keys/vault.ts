import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { messageOf, Refusal } from "@aos/protocol";
import { type KeyHolder, newMasterKey } from "./master-key.ts";

const CIPHER = "aes-256-gcm";

/** Encrypts keys at rest. A sealed key names the holder of its master key, and opens only for its own address. */
export class Vault {
  readonly #holders: Record<string, KeyHolder>;
  readonly #masterKeys = new Map<string, Promise<string | undefined>>();
  #sealing: Promise<[holder: string, masterKey: string]> | undefined;

  constructor(holders: Record<string, KeyHolder>) {
    this.#holders = holders;
  }

  async seal(key: string, baseUrl: string): Promise<string> {
    // Keys that arrive together share one lookup, so that they do not each create a master key.
    this.#sealing ??= this.#masterKeyForSealing().finally(() => (this.#sealing = undefined));
    const [holder, masterKey] = await this.#sealing;
    const nonce = randomBytes(12);
    const cipher = createCipheriv(CIPHER, Buffer.from(masterKey, "base64"), nonce).setAAD(Buffer.from(baseUrl));
    const encrypted = Buffer.concat([cipher.update(key), cipher.final()]);
    return [holder, ...[nonce, cipher.getAuthTag(), encrypted].map((part) => part.toString("base64"))].join(":");
  }

  /** Gives undefined if the master key is locked, lost or has been replaced. */
  async open(sealed: string, baseUrl: string): Promise<string | undefined> {
    const [holder = "", nonce = "", tag = "", encrypted = ""] = sealed.split(":");
    if (!this.#masterKeys.has(holder)) this.#masterKeys.set(holder, Promise.resolve(this.#holders[holder]?.read()));
    try {
      const masterKey = Buffer.from((await this.#masterKeys.get(holder)) ?? "", "base64");
      const decipher = createDecipheriv(CIPHER, masterKey, Buffer.from(nonce, "base64"), { authTagLength: 16 });
      decipher.setAAD(Buffer.from(baseUrl)).setAuthTag(Buffer.from(tag, "base64"));
      return Buffer.concat([decipher.update(encrypted, "base64"), decipher.final()]).toString();
    } catch {
      // A keychain may be unlocked later.
      this.#masterKeys.delete(holder);
      return undefined;
    }
  }

  async #masterKeyForSealing(): Promise<[string, string]> {
    let failure: unknown;
    for (const [name, holder] of Object.entries(this.#holders)) {
      try {
        if (Buffer.from((await holder.read()) ?? "", "base64").length !== 32) await holder.write(newMasterKey());
        // Read back, so that nothing is sealed with a key that was not kept.
        const masterKey = await holder.read();
        this.#masterKeys.delete(name);
        if (masterKey) return [name, masterKey];
      } catch (error) {
        failure = error;
      }
    }
    throw new Refusal(`The key was not stored, since no master key can be kept: ${messageOf(failure)}`, "unavailable");
  }
}

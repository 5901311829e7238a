import * as fc from "fast-check";
import { expect, test } from "vitest";
import { literal, piValue } from "../discovery/config-value.ts";
import { openAccess } from "./access.ts";
import { isSecret, KnownKeys } from "./secrets.ts";
import { Vault } from "./vault.ts";

const ADDRESS = "https://llm.example.com/v1";

function holder() {
  const state = {
    key: undefined,
    locked: false,
    async read() {
      if (state.locked) throw new Error("locked");
      return state.key;
    },
    async write(key) {
      state.key = key;
    },
  };
  return state;
}

test("any key opens again, and only for its own address", async () => {
  const vault = new Vault({ file: holder() });
  const roundTrip = fc.asyncProperty(fc.string({ minLength: 12 }), async (key) => {
    const sealed = await vault.seal(key, ADDRESS);
    expect(sealed).not.toContain(key);
    expect(await vault.open(sealed, ADDRESS)).toBe(key);
    expect(await vault.open(sealed, "https://other.example.com/v1")).toBeUndefined();
  });
  await fc.assert(roundTrip, { seed: 5 });
});

test("the keychain is preferred, and a key sealed with it outlasts a time when it is locked", async () => {
  const holders = { keychain: holder(), file: holder() };
  const first = await new Vault(holders).seal("first", ADDRESS);
  expect(holders.file.key).toBeUndefined();

  holders.keychain.locked = true;
  const vault = new Vault(holders);
  const second = await vault.seal("second", ADDRESS);
  expect(await vault.open(first, ADDRESS)).toBeUndefined();
  holders.keychain.locked = false;
  expect([await vault.open(first, ADDRESS), await vault.open(second, ADDRESS)]).toEqual(["first", "second"]);
});

test("keys stored at once share one master key, and a lost one is made anew", async () => {
  const file = holder();
  const vault = new Vault({ file });
  const sealed = await Promise.all(["a", "b"].map((key) => vault.seal(key, ADDRESS)));
  expect(await Promise.all(sealed.map((each) => new Vault({ file }).open(each, ADDRESS)))).toEqual(["a", "b"]);
  file.key = undefined;
  expect(await new Vault({ file }).open(await vault.seal("c", ADDRESS), ADDRESS)).toBe("c");
});

test.each(["ollama", "none", "EMPTY", "not-needed", "sk-no-key-required", "lm-studio", "dummy-key", "placeholder"])(
  "%s is no secret",
  (value) => expect(isSecret(value)).toBe(false),
);

test.each(["sk-local-7f3a9c2e", "dummy-4f9a1c77", "hunter2hunter2"])("%s is a secret", (value) =>
  expect(isSecret(value)).toBe(true),
);

test("a config's key and secret headers are left off plain http to another machine", async () => {
  const endpoint = {
    protocol: "openai",
    baseUrl: "http://192.168.1.9:8080/v1",
    key: literal("sk-0123456789"),
    headers: { Authorization: literal("Bearer sk-0123456789"), "X-Team": literal("red") },
  };
  const access = await openAccess({ name: "lan" }, endpoint, {}, new KnownKeys());
  expect(access).toMatchObject({ keyWithheld: true, headers: { "x-team": "red" } });
  expect(JSON.stringify(access)).not.toContain("sk-");
});

test("a header of any name that repeats the key is left off too", async () => {
  const secrets = new KnownKeys();
  secrets.add("sk-0123456789");
  const endpoint = {
    protocol: "openai",
    baseUrl: "http://192.168.1.9:8080/v1",
    key: piValue("$LAN", "models.json"),
    headers: { "X-One": literal("sk-0123456789"), "X-Two": piValue("$LAN", "models.json"), "X-Team": literal("red") },
  };
  const { headers } = await openAccess({ name: "lan" }, endpoint, { LAN: "sk-9876543210" }, secrets);
  expect(headers).toEqual({ "x-team": "red" });
});

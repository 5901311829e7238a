import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../test/support/fuzz.ts";
import { withoutEnvFiles } from "./approvals/private-files.ts";
import { withoutLogin } from "./queue/remotes.ts";
import { maskLikelySecrets } from "./secrets/likely-secrets.ts";
import { relevantEnd } from "./tasks/check.ts";

const SECRET = "Zx9Zx9Zx9Zx9Zx9Zx9Zx9";

test("a search shows no match in a .env file, whatever its folder is called and whatever else was found", async () => {
  const tokens = ["a", "/", ":1: ", "-1- ", ":", " ", ".env"];
  const folder = fc.array(fc.constantFrom(...tokens)).map((pieces) => `a${pieces.join("")}`);
  const match = fc.constantFrom(`.env:1: ${SECRET}`, `.env.local-2- ${SECRET}`, `.env:\n  Line 1: ${SECRET}`);
  await forAll(fc.tuple(textOf(...tokens, "\n"), folder, match), ([others, name, found]) => {
    expect(withoutEnvFiles(`${others}\n${name}/${found}\n${others}`)).not.toContain(SECRET);
  });
  for (const text of floodsOf(":1", "-1", "1", ":1: ", "\n")) expect(withoutEnvFiles(text) === text).toBe(true);
});

test("what looks like a secret is hidden, whatever text is around it", async () => {
  const tokens = ["eyJ-", "sk-", "Bearer ", "://a:", "@", "key=", "-----BEGIN ", "AIza", ".", " ", '"', "\n"];
  const secrets = [
    `sk-${SECRET}`,
    `Bearer ${SECRET}`,
    `https://ada:${SECRET}@host`,
    `token="${SECRET}"`,
    `eyJ${SECRET}.a.b`,
  ];
  await forAll(fc.tuple(textOf(...tokens), fc.constantFrom(...secrets), textOf(...tokens)), (parts) => {
    expect(maskLikelySecrets(parts.join(" "), {})).not.toContain(SECRET);
  });
  for (const text of floodsOf(...tokens))
    expect(maskLikelySecrets(`${text} sk-${SECRET}`, {}).includes(SECRET)).toBe(false);
});

test("a remote loses its password, whatever else that holds", async () => {
  const password = textOf(":", "@", "%40", "a").filter((text) => !text.includes("/"));
  await forAll(fc.tuple(fc.constantFrom("https", "ssh", "git+ssh"), password), ([scheme, rest]) => {
    expect(withoutLogin(`${scheme}://ada:${SECRET}${rest}@host/app.git`)).toMatch(/^[\w+]+:\/\/(ada@)?host\/app.git$/);
  });
  for (const text of floodsOf(":", "a+")) expect(withoutLogin(`ssh://${text}`)).toHaveLength(text.length + 6);
});

test("a check's output is cut to its limit, and keeps its end", async () => {
  const check = (output) => {
    const kept = relevantEnd(`${output}\nThe end.`, 40);
    expect([kept.length <= 45, kept.endsWith("The end."), kept.isWellFormed()]).toEqual([true, true, true]);
  };
  await forAll(textOf("FAIL ", "assert", "ok ".repeat(9), "🙂", "\n"), check);
  floodsOf("assert", " ", "\n").forEach(check);
});

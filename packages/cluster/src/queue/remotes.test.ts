import * as fc from "fast-check";
import { expect, test } from "vitest";
import { floodsOf, forAll, textOf } from "../../../../test/support/fuzz.ts";
import { withoutLogin } from "./remotes.ts";

const SECRET = "Zx9Zx9Zx9Zx9Zx9Zx9Zx9";

test("a remote loses its password, whatever else that holds", async () => {
  const password = textOf(":", "@", "%40", "a").filter((text) => !text.includes("/"));
  await forAll(fc.tuple(fc.constantFrom("https", "ssh", "git+ssh"), password), ([scheme, rest]) => {
    expect(withoutLogin(`${scheme}://ada:${SECRET}${rest}@host/app.git`)).toMatch(/^[\w+]+:\/\/(ada@)?host\/app.git$/);
  });
  for (const text of floodsOf(":", "a+")) expect(withoutLogin(`ssh://${text}`)).toHaveLength(text.length + 6);
});

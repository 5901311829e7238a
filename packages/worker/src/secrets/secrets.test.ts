import { expect, test } from "vitest";
import { maskLikelySecrets } from "./likely-secrets.ts";
import { Secrets } from "./secrets.ts";

test("a key that holds another, or needs escaping in JSON, is hidden whole", () => {
  const secrets = new Secrets(() => ["abcdefgh", 'abcdefgh"\\ij']);
  expect(secrets.maskAll({ list: ['x abcdefgh"\\ij y'], count: 1 })).toEqual({ list: ["x [hidden] y"], count: 1 });
});

test.each([
  `ghp_${"a1".repeat(18)}`,
  `sk-proj-${"Zx9".repeat(10)}`,
  `AKIA${"Q7".repeat(8)}`,
  "Authorization: Bearer opensesame0123",
  "postgres://app:opensesame@db/app",
  'DB_PASSWORD="opensesame"',
  '{"api_key": "opensesame"}',
  "it is from-the-shell",
])("the log hides the secret in %s", (text) => {
  const masked = maskLikelySecrets(`see ${text} there`, { NPM_TOKEN: "from-the-shell" });
  expect(masked).toMatch(/^see .*\[hidden\].* there$/);
  expect(masked).not.toMatch(/opensesame|a1a1|Zx9|Q7Q7|the-shell/);
});

test("the log leaves plain words alone", () => {
  const text = "The key point is that the task-runner reads the token list.";
  expect(maskLikelySecrets(text, { HOME: "the task-runner" })).toBe(text);
});

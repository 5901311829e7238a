import { expect, it } from "vitest";
import { checkVersion } from "./installation.ts";

it.each(["1.19.4", "1.20.0", "2.19.5", "nightly"])("refuses OpenCode %s, and names the tested releases", (version) => {
  expect(() => checkVersion(version)).toThrow(new RegExp(`OpenCode ${version} .* 1\\.19\\.5`));
});

it.each(["1.19.5", "1.19.12"])("takes OpenCode %s", (version) => {
  expect(() => checkVersion(version)).not.toThrow();
});

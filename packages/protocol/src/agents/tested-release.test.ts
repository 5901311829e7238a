import { expect, it } from "vitest";
import { isTestedRelease } from "./tested-release.ts";

it.each([
  ["1.19.5", true, true],
  ["1.19.12", true, true],
  ["1.19.4", false, false],
  ["1.20.0", false, true],
  ["1.2.9", false, false],
  ["2.19.5", false, false],
  ["nightly", false, false],
])("beside a tested 1.19.5, %s is in the minor series: %s, and in the major one: %s", (version, minor, major) => {
  expect([isTestedRelease(version, "1.19.5"), isTestedRelease(version, "1.19.5", "major")]).toEqual([minor, major]);
});

import { expect, test } from "vitest";
import { foldersFor } from "./forward.ts";

test.each([
  [".", ["./code/shop", "/home/ada/code/shop"]],
  ["/home/ada", ["./", "/home/ada"]],
  ["/home/ada/..dots", ["./..dots", "/home/ada/..dots"]],
  ["/home/adam/shop", ["/home/adam/shop"]],
  ["/srv/shop", ["/srv/shop"]],
  ["~/only/there", ["./only/there"]],
  ["~", ["."]],
])("%s is looked for on the other machine, from its home, at %j", (project, folders) => {
  expect(foldersFor(project, { cwd: "/home/ada/code/shop", env: { HOME: "/home/ada" } })).toEqual(folders);
});

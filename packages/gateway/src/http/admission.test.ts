import { expect, test } from "vitest";
import { Grants } from "./admission.ts";

test("a run that ends late does not take a process's token from the run that has it now", () => {
  const grants = new Grants();
  const holder = () => grants.clientOf({ headers: { authorization: "Bearer process" } })?.name;
  for (const name of ["first", "second"]) grants.grant(name, { name });
  const [endFirst, endSecond] = ["first", "second"].map((token) => grants.alias("process", token));
  endFirst();
  expect(holder()).toBe("second");
  endSecond();
  expect(holder()).toBeUndefined();
});

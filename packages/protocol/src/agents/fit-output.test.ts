import { expect, it } from "vitest";
import { fitOutput } from "./fit-output.ts";

const numbered = Array.from({ length: 2000 }, (_, index) => `${index + 1}: some text`).join("\n");

it("leaves alone what fits, and any output for a large or unknown window", () => {
  expect(fitOutput("read", "short", 8192)).toBe("short");
  for (const contextWindow of [0, 65_536])
    expect(fitOutput("read", numbered.repeat(3), contextWindow)).toHaveLength(numbered.length * 3);
});

it("cuts a file after a whole line, and names the next", () => {
  const [, last, next] = /(\d+): some text\n\n.*offset=(\d+)/.exec(fitOutput("read", numbered, 8192)) ?? [];
  expect(Number(last)).toBeGreaterThan(500);
  expect(Number(next)).toBe(Number(last) + 1);
});

it("keeps the end of a command's output", () => {
  const output = fitOutput("bash", numbered, 8192);
  expect(output).toMatch(/^\(Only the end.*\n\d+: some text\n[^]*2000: some text$/);
  expect(output.length).toBeLessThan(8300);
});

it("cuts one long line too", () => {
  for (const tool of ["bash", "read", "webfetch"])
    expect(fitOutput(tool, "x".repeat(20_000), 8192).length).toBeLessThan(8300);
});

it("counts the lines of a read tool that does not number them, and bytes for text that takes more than one", () => {
  expect(fitOutput("read", "字字字\n".repeat(100), 35, 7)).toBe(
    `${"字字字\n".repeat(3)}\n(The rest does not fit. Use offset=10 to continue.)`,
  );
});

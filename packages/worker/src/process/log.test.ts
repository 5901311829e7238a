import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { openLog } from "./log.ts";

const folder = mkdtempSync(join(tmpdir(), "aos-log-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("an entry is one line that a terminal cannot act on, and still parses", () => {
  const path = join(folder, "plain.log");
  const tail = "a\nb\u001B[2J\u009B2J\u2028\u202E";
  openLog(path, (value) => value).warn({ tail }, "turn ended early");
  const line = readFileSync(path, "utf8");
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line.slice(line.indexOf("{")))).toEqual({ tail });
});

test("a full log moves aside, and the new one keeps the name that people follow", () => {
  const path = join(folder, "worker.log");
  writeFileSync(path, "x".repeat(6 * 1024 * 1024));
  openLog(path, (value) => value).info("next");
  expect(readFileSync(path, "utf8")).toMatch(/^\S+ \[chat\] next \{\}\n$/);
  expect(readFileSync(`${path}.1`)).toHaveLength(6 * 1024 * 1024);
});

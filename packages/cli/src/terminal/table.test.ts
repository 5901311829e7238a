import { beforeEach, expect, test, vi } from "vitest";
import { paragraph } from "./style.ts";
import { facts, table } from "./table.ts";

const terminalOf = (columns: number) =>
  vi.spyOn(process, "stdout", "get").mockReturnValue({ isTTY: true, columns } as never);

beforeEach(() => () => void vi.restoreAllMocks());

test("columns line up, with wide characters and numbers", () => {
  const rows = [
    ["日本", "5", "a"],
    ["x", "1200", "b"],
  ];
  expect(table(rows, { alignRight: [1] })).toBe("日本     5  a\nx     1200  b");
});

test("a cell cannot start a line of its own", () => {
  expect(table([["a\nb\x1b[2J", "c"]])).toBe("a b  c");
});

test("a narrow terminal shortens the last column, and a pipe does not", () => {
  const rows = [["id", "a title that goes on for a long while"]];
  expect(table(rows)).toBe("id  a title that goes on for a long while");
  terminalOf(20);
  expect(table(rows)).toBe("id  a title that go…");
});

test("prose breaks between words, and a long word stays whole", () => {
  terminalOf(24);
  expect(paragraph("The server at http://127.0.0.1:8080/v1/models did not answer in time.\nStart it.")).toBe(
    "  The server at\n  http://127.0.0.1:8080/v1/models\n  did not answer in\n  time.\n  Start it.",
  );
});

test("facts without a value are left out", () => {
  const rows: Parameters<typeof facts>[0] = [
    ["Model", "m"],
    ["Worktree", null],
    ["Id", "1"],
  ];
  expect(facts(rows)).toBe("Model  m\nId     1");
});

import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readAgentError } from "./agent-errors.ts";
import { reportMiss } from "./miss-report.ts";

const SOURCE = `function greet(user) {
  const title = user.title ?? "friend";
  log(title);
  return \`Hello, \${title}\`;
}

function leave(user) {
  const retries = 10;
  log(title);
  close(user.socket);
}
`;
const miss = (oldText, newText, text = SOURCE, kind = "absent") =>
  reportMiss({ name: "a.js", text, edits: [{ oldText, newText }], index: 0, kind });

describe("a miss", () => {
  test("shows the closest lines, numbered, and says to read the file again", () => {
    const { message } = miss("  shut(user.socket);", "  end();");
    expect(message).toContain("closest match is at line 10");
    expect(message).toContain("9:   log(title);\n10:   close(user.socket);\n11: }");
    expect(message).toContain("Read the file again");
  });

  test("says when only the indentation is wrong", () => {
    expect(miss("\tconst retries = 10;\n\tlog(title);", "").message).toContain("differs only in indentation");
  });

  test("shows how the file begins when nothing is close", () => {
    expect(miss("zzzz", "y").message).toMatch(/Nothing in it comes close.*\n1: function greet/);
  });

  test("lists the places of a text that occurs several times", () => {
    expect(miss("log(title);", "", SOURCE, "ambiguous").message).toContain("occurs 2 times, at lines 3, 9");
  });

  test("names each of several edits that miss, and no other", () => {
    const edits = ["retries = 10", "user.name ?? ", "close(user.socket)", "Hallo, "].map((oldText) => ({
      oldText,
      newText: "x",
    }));
    const { message } = reportMiss({ name: "a.js", text: SOURCE, edits, index: 1, kind: "absent" });
    expect(message).toContain("None of the 4 edits");
    expect(message.match(/edits\[\d]/g)).toEqual(["edits[1]", "edits[3]"]);
  });

  test("shows where a long block departs from its quote", () => {
    const lines = Array.from({ length: 300 }, (_, index) => `step${index}(value);`);
    expect(miss(lines.with(200, "other();").join("\n"), "", lines.join("\n")).message).toContain(
      "201: step200(value);",
    );
  });

  test("stays short on a file of one huge line", () => {
    expect(miss("abd", "x", "abc ".repeat(500_000)).message.length).toBeLessThan(1000);
  });
});

test.each([
  ["a changed value", "const retries = 3;", "const retries = 10;", true],
  ["part of a line", '?? "pal"', '?? "friend"', true],
  ["a removed line", "log(title);\n  flush();\n  close(user.socket);", "log(title);\n  close(user.socket);", true],
  ["a number that only starts the same", "retries = 3", "retries = 1", false],
  ["new text that stands somewhere else", "const retries = 11;", "return `Hello, ${title}`;", false],
  ["a removal whose line is misquoted", "log(title);\n  close(user.sock);", "log(title);", false],
  ["a shortened line that is still long", 'user.title ?? "pal"', "user.title", false],
  ["new text too short to tell", "zzzz", "}", false],
  ["a deletion", "flush();", "", false],
  ["an indentation that is yet to be made", "\tconst retries = 10;", "      const retries = 10;", false],
])("already applied, for %s", (_, oldText, newText, expected) => {
  const { alreadyApplied, message } = miss(oldText, newText);
  expect(alreadyApplied).toBe(expected);
  expect(message.includes("already there")).toBe(expected);
});

test.each([
  ["Could not find the exact text in a.js. The old text must match exactly", { kind: "absent", index: 0 }],
  ["Could not find edits[2] in a.js. The oldText must match exactly", { kind: "absent", index: 2 }],
  ["Found 2 occurrences of edits[1] in a.js. Each oldText must be unique.", { kind: "ambiguous", index: 1 }],
  ["No changes made to a.js. The replacement produced identical content.", { kind: "no_change" }],
  ["The user rejected permission to use this specific tool call.", { kind: "declined" }],
  ["edits[0] and edits[1] overlap in a.js.", { kind: "other" }],
  ["Could not find oldString in the file. It must match exactly", { kind: "absent", index: 0 }],
  ["Refusing replacement because the matched span is much larger than oldString.", { kind: "absent", index: 0 }],
  ["Found multiple matches for oldString. Provide more surrounding context", { kind: "ambiguous", index: 0 }],
  ["No changes to apply: oldString and newString are identical.", { kind: "no_change" }],
  [
    "apply_patch verification failed: Error: Failed to find expected lines in /p/a.js:\none\ntwo",
    { quote: { path: "/p/a.js", text: "one\ntwo" } },
  ],
])("reads the agent's error %j", (error, failure) => {
  expect(readAgentError(error)).toMatchObject(failure);
});

test("a block with one wrong character is found again", async () => {
  const line = fc.stringMatching(/^[a-z]{6}\([a-z]{6}\);$/);
  await fc.assert(
    fc.property(fc.uniqueArray(line, { minLength: 8, maxLength: 60 }), fc.nat(), fc.nat(3), (lines, at, extra) => {
      const start = at % (lines.length - extra);
      const quote = lines
        .slice(start, start + extra + 1)
        .join("\n")
        .replace(";", "?");
      expect(miss(quote, "", lines.join("\n")).message).toContain(`\n${start + 1}: ${lines[start]}\n`);
    }),
    { seed: 1 },
  );
});

test("any report is short, and each numbered line is the file's", async () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "b", " ", "\n", "\t", "\\n", "é", "😀", "“", "("),
    maxLength: 200,
    size: "max",
  });
  await fc.assert(
    fc.property(text, text, text, fc.constantFrom("absent", "ambiguous"), (file, oldText, newText, kind) => {
      const { message } = miss(oldText.slice(0, 6), newText, file, kind);
      expect(message.length).toBeLessThan(3000);
      for (const [, number, line] of message.matchAll(/^(\d+): (.*)$/gm))
        expect(file.split("\n")[number - 1]).toBe(line);
    }),
    { seed: 2, numRuns: 500 },
  );
});

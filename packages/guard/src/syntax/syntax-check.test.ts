import { createRequire } from "node:module";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SyntaxCheck } from "./syntax-check.ts";

const require = createRequire(import.meta.url);
const syntax = new SyntaxCheck({
  runtime: require.resolve("web-tree-sitter/web-tree-sitter.wasm"),
  grammar: require.resolve("@vscode/tree-sitter-wasm/wasm/tree-sitter-python.wasm"),
});
const check = (name, after, before = "") => syntax.run({ name, before, after });

test.each([
  ...["ts", "tsx", "mts", "cts", "js", "jsx", "mjs", "cjs", "TS"].map((kind) => [
    `a.${kind}`,
    "\nf((1);",
    "2:6 ')' expected.",
  ]),
  ["a.js", "let a: number;", "1:8 Type annotations"],
  ["a.ts", "let a;\nconst { b: [a] } = c;", "2:13 'a' is declared twice"],
  ["a.ts", "function f() {}\nfunction f() {}", "2:10 'f'"],
  ["a.ts", "class A {}\nclass A {}", "2:7 'A'"],
  ["a.ts", "type A = 1;\ninterface A {}", "2:11 'A'"],
  ["a.ts", "const f = (a) => { let a; };", "1:24 'a'"],
  ["a.ts", "switch (x) { case 1: let a; case 2: let a; }", "1:41 'a'"],
  ["a.ts", 'import { A } from "a";\nimport A from "b";', "2:8 'A'"],
  ["a.ts", 'import { run } from "a";\nfunction run() {}', "2:10 'run'"],
  ["a.ts", "class A {\n  run() {}\n  run() {}\n}", "3:3 'run'"],
  ["a.js", "var a;\nlet a;", "2:5 'a'"],
  ["a.json", '{\n  "a": 1\n  "b": 2\n}', "3:3 Comma expected."],
  ["package.json", '{ "a": 1, }', "1:11"],
  ["package.json", '// note\n{ "a": 1 }', "1:1"],
  ["a.json", '{ "a": 1, "a": 2 }', '1:11 "a" is declared twice'],
  ["a.jsonc", '// note\n{ "a": }', "2:8 Value expected."],
  ["a.py", "x = 1\ndef f(:\n    pass\n", "2:7"],
  ["a.py", "def f():\n    a = 1\n      b = 2\n", "3:7 Unexpected indentation."],
  ["a.py", "def f():\n    a = 1\n  b = 2\n", "3:3"],
  ["a.py", "def f():\nreturn 1\n", "Expected an indented block."],
  ["a.py", "if a:\n    b()\n  else:\n    c()\n", "3:"],
  ["a.py", "é = '😀'; f(:)\n", "1:13"],
])("reports in %s: %j", async (name, text, expected) => {
  const [first] = await check(name, text);
  expect(first).toMatch(new RegExp(`^${name}:\\d+:\\d+ `));
  expect(first).toContain(expected);
});

test.each([
  ["a.ts", "function f(a: string): void;\nfunction f(a: number): void;\nfunction f(a) {}"],
  ["a.ts", "interface A {}\ninterface A {}\nclass A {}\nnamespace A {}\nenum B {}\nenum B {}"],
  ["a.ts", "const A = 1;\ntype A = 1;\nvar b;\nvar b;\n{ let A; }\nfunction f(c) { var c; }"],
  ["a.ts", 'import type { user } from "a";\nimport { User } from "b";\nconst user = 1, User = 2;'],
  ["a.ts", "class A { f(): void; f() {} static f() {} get g() { return 1; } set g(v) {} }"],
  ["a.ts", "const a = <number>b;\n@sealed class A { constructor(@inject b) {} }"],
  ["a.d.ts", "export const a: number;\nexport function f(): void;"],
  ["a.js", "const a = <div>{b}</div>;\n@sealed export class A { m(@inject b) {} }"],
  ["a.cjs", '#!/usr/bin/env node\nchmod(0755, "\\033");\nreturn;'],
  ["a.js", "// @flow\nfunction f(a: ?string): {| a: 1 |} {}"],
  ["A.TSX", "const a = <T,>(b: T) => <b />;"],
  ["app/tsconfig.build.json", '{ // note\n "a": [1,], }'],
  [".vscode/tasks.json", "/* note */ {}"],
  ["package.json", '{ "//": "one", "//": "two", "a": { "b": 1 }, "b": 2 }'],
  ["a.json", ""],
  ["a.py", "match a:\n    case [b, *c] if (d := b): pass\n"],
  ["a.py", "type A[T] = list[T]\ndef f[T, *Ts, **P](a: T): ...\n"],
  ["a.py", "class A[T = int, *Ts = *tuple[int]]: ...\n"],
  ["a.py", 'a = f"{b["c"]!r:>{d}}"\ne = t"{a}"\n'],
  ["a.py", "try:\n    a\nexcept* B:\n    pass\ntry:\n    a\nexcept B, C:\n    pass\n"],
  ["a.py", "with (a as b, c as d):\n    e = 1; f = 2\n# note\n    g = \\\n  3\n"],
  ["a.py", "if a:\n    # C:\\\n    b()\n    c(); \\\n  d()\n"],
  ["a.py", "def f():\n    a = (b +  # (\nc + ')')\n    (a.\n  d)\n"],
  ["a.md", "((("],
])("is silent on %s: %j", async (name, text) => {
  expect(await check(name, text)).toEqual([]);
});

describe("errors that the file already had", () => {
  test("are not repeated when their own line is edited", async () => {
    expect(await check("a.ts", "const totals = ;\n", "const total = ;\n")).toEqual([]);
  });

  test("do not hide a new one of the same wording", async () => {
    expect(await check("a.ts", "let b = ;\nlet a = ;\n", "let a = ;\n")).toEqual(["a.ts:1:9 Expression expected."]);
    expect(await check("a.ts", "let a = 1;\nrun(b + );\n", "let a = ;\nrun(b);\n")).toHaveLength(1);
  });

  test("show that a JSON file may have comments, and a script may have types", async () => {
    expect(await check("a.json", "// one\n// two\n[1,]", "// one\n[]")).toEqual([]);
    expect(await check("a.js", "let a: number;\nlet other: string;", "let a: number;")).toEqual([]);
  });

  test.each([
    ["a.ts", "run();\n", "const broken = ;\n"],
    ["a.py", "run()\n", "def broken(:\n    pass\n"],
  ])("are not repeated in %s, wherever they move", async (name, filler, broken) => {
    const file = (above, below) => filler.repeat(above) + broken + filler.repeat(below);
    expect(await check(name, file(1, 1))).not.toEqual([]);
    await fc.assert(
      fc.asyncProperty(fc.nat(9), fc.nat(9), fc.nat(9), fc.nat(9), async (a, b, c, d) => {
        expect(await check(name, file(a, b), file(c, d))).toEqual([]);
      }),
      { seed: 5, numRuns: 30 },
    );
  });
});

test("a typescript without a parser gives way to ours", async () => {
  expect(await syntax.run({ name: "a.ts", before: "", after: "(" }, { version: "7.0.0" })).toHaveLength(1);
});

test("on any text, problems lie inside the file, and none is new the second time", async () => {
  const unit = fc.constantFrom(..."(){}[]<>:;,=\"'`\\\n\t #".split(""), "😀", "let a", "def f", "class ", "/*", "if ");
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom("a.ts", "a.jsx", "a.json", "a.py"),
      fc.string({ unit, size: "medium" }),
      async (name, text) => {
        for (const problem of await check(name, text)) {
          const [line, column] = problem.split(/[: ]/).slice(1, 3).map(Number);
          expect(column).toBeLessThanOrEqual(text.split("\n")[line - 1].length + 1);
        }
        expect(await check(name, text, text)).toEqual([]);
      },
    ),
    { seed: 6, numRuns: 400 },
  );
});

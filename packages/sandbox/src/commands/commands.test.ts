import { execFileSync } from "node:child_process";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { accessesOf, deletedFolder, matchRules, plainCommands, prefixRules, ruleProblem } from "./index.ts";

const RULES = ["npm test*", "git status *", "tail -n *", "make", "CI=1 cargo test *", "git log * --oneline"];
const allows = (source, rules = RULES) => plainCommands(source)?.every(matchRules(rules)) ?? false;

test.each([
  "npm test",
  "npm test -- --watch=false 'a b'",
  "npm test:unit",
  `"npm"  'test'`,
  "git status",
  "make && npm test 2>&1 | tail -n 20",
  "make; (git status -s) # a comment; rm -rf x",
  "make\nnpm test src/*.ts",
  "CI=1 cargo test",
  "git log -5 main --oneline",
  "npm test <<'END'\n$(touch x)\nEND",
])("the rules allow %j", (source) => expect(allows(source)).toBe(true));

test.each([
  "",
  "# npm test",
  "make install",
  "git statusx",
  "git log --oneline -p",
  "'npm test'",
  "npm test; touch x",
  "npm test & touch x",
  "npm test || touch x",
  "npm test | sh",
  "npm test\ntouch x",
  "npm test\r",
  "npm test $(touch x)",
  'npm test "`touch x`"',
  "npm test <(touch x)",
  "npm test $HOME",
  "npm test ${a:=$(touch x)}",
  "npm test $((a[$(touch x)]))",
  "npm test 'a[$(touch x)]'",
  "npm test <<END\n$(touch x)\nEND",
  "npm test <<< $(touch x)",
  "npm test > $(touch x)",
  "npm test > ~/x",
  "npm test {fd}>x",
  "(npm test) > x",
  "NODE_OPTIONS=--require=./x npm test",
  "PATH=.; npm test",
  "CI=2 cargo test",
  "CI=1 A=b cargo test",
  "npm() { touch x; }; npm test",
  "for a in b; do npm test; done",
  "np? test",
  "npm test 'open",
])("the rules do not allow %j", (source) => expect(allows(source)).toBe(false));

test("a wildcard never stands for a variable prefix", () => {
  expect([allows("npm test", ["*"]), allows("A=b npm test", ["*"])]).toEqual([true, false]);
});

test("an exact command has no wildcards", () => {
  const matches = matchRules([], plainCommands("ls * && make"));
  expect(["ls *", "make", "ls a"].map((source) => plainCommands(source).every(matches))).toEqual([true, true, false]);
});

test.each(["", "a && b", "a $(b)", "a > b", "a 'b"])("the rule %j is refused", (rule) => {
  expect(ruleProblem(rule)).toContain("one plain command");
});

test("whatever a rule allows, bash runs no other program for it", async () => {
  const pieces = [
    "ok",
    "bad",
    " ",
    " ",
    ";",
    "\n",
    "&&",
    "|",
    "'",
    '"',
    "\\",
    "#",
    "$",
    "(",
    ")",
    "`",
    "{",
    "}",
    "<<E",
    "E",
  ];
  const lines = await fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 7 }), { seed: 7, numRuns: 4000 });
  const allowed = [...new Set(lines.map((line) => `ok ${line.join("")}`))].filter((line) => allows(line, ["ok *"]));
  expect(allowed.length).toBeGreaterThan(200);
  const script =
    'ok() { :; }; command_not_found_handle() { echo "$line" >&3; }; for line; do (eval "$line"); done 3>&1; :';
  const options = { encoding: "utf8", stdio: "pipe", env: { PATH: "/nonexistent" } } as const;
  expect(execFileSync("/bin/bash", ["-c", script, "bash", ...allowed], options)).toBe("");
});

test.each([
  ["npm test -- a", ["npm test *"]],
  ["npm run build && ls -l | wc -l && ls", ["npm run build *", "ls *", "wc *"]],
  ["python3 -m pytest -q", ["python3 -m pytest *"]],
  ["./gradlew check", ["./gradlew check *"]],
  ["node -e 1", undefined],
  ["bash -c ls", undefined],
  ["git -c a=b status", undefined],
  ["sudo ls", undefined],
  ["A=b ls", undefined],
  ["make", undefined],
])("the prefix of %j is %j", (source, rules) => expect(prefixRules(plainCommands(source))).toEqual(rules));

test("a redirection counts in each folder that the command may be in", () => {
  const accesses = accessesOf(plainCommands("cd src; make <in >../out 2>&1 3>/dev/null"), "/p", "/h");
  expect(accesses.filter(({ kind }) => kind !== "mention").map(({ kind, path }) => `${kind} ${path}`)).toEqual([
    "enter /p",
    "enter /p/src",
    "read /p/in",
    "read /p/src/in",
    "write /p/../out",
    "write /p/src/../out",
  ]);
  expect(accessesOf(plainCommands("cd -"), "/p", "/h")).toBeUndefined();
});

const [home, project, git] = ["/none/me", "/none/me/app", "/none/me/app/.git"];

test.each([
  ["rm -rf .", project],
  ["rm -rf ./*", project],
  ["rm -r -f -- *", project],
  [`rm -fR ${project}/`, project],
  ['rm -rf "$PWD"', project],
  ["rm -rf $(pwd)/*", project],
  ["cd .. && rm --recursive app", project],
  ["cd src; rm -rf ../../a*", project],
  ["d=~/app; rm -rf ${d:?}", project],
  ["bash -lc 'rm -rf .'", project],
  ["if true; then /bin/rm -rf ../app; fi", project],
  ["find . -delete", project],
  ["find -type f -exec rm {} +", project],
  ["npx rimraf .", project],
  ["rm -rf .git && git init", git],
  ["rm .git", git],
  ["rm -rf .git/*", git],
  ["rm -rf .[!.]*", git],
  ["rm -rf {dist,.git}", git],
  ["rm -rf ~", home],
  ['sudo rm -rf "$HOME"/*', home],
  ["rm -rf /", home],
  ["rm -rf /*", home],
  ["rm -rf dist node_modules", undefined],
  ["rm -rf dist/*", undefined],
  ["rm -rf *.log .cache", undefined],
  ["cd dist && rm -rf *", undefined],
  ['cd "$(mktemp -d)" && rm -rf *', undefined],
  ["(cd ..); rm -rf app", undefined],
  ["rm -f .git/index.lock .gitignore", undefined],
  ["rm -rf '~' $UNKNOWN ''", undefined],
  ["echo rm -rf .", undefined],
  ["git rm -r --cached .", undefined],
  ["find . -name '*.pyc' -delete", undefined],
])("%j deletes %s", (source, place) => {
  expect(deletedFolder(source, { cwd: project, home, protectedFolders: [home, project, git] })).toBe(place);
});

import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bash, lostCall, miss, playTurn, read, todos, write } from "../../test/rig.ts";

const TEST = "test('sum', () => {\n  assert.equal(sum(1, 2), 3);\n  assert.equal(sum(0, 0), 0);\n});\n";
const CONFLICT = "<<<<<<< HEAD\n1\n=======\n2\n>>>>>>> side\n";
const files = { "a.js": "a = 1", "b.js": "timeout = 30", "sum.test.js": TEST, "merged.js": CONFLICT + CONFLICT };
const FIX = "Fix the failing test.";
const [passing, failing] = [bash("npm test"), bash("npm test", { ok: false })];
const edit = write("a.js", "a = 2");
const thinned = write("sum.test.js", TEST.replace(/.*1, 2.*\n/, ""));
const removing = (...names) => bash("rm", { sets: Object.fromEntries(names.map((name) => [name, undefined])) });
const SUM = { files: { ...files, "sum.js": "export const sum = (a, b) => a + b;" } };
const TAX_CASE = "test('tax', () => {\n  assert.equal(tax(1), 2);\n})\n";
const TWO_CASES = { files: { ...files, "sum.test.js": TEST + TAX_CASE } };
const script = (command) => `{ "scripts": { "test": "${command}" } }`;
const MANIFEST = { files: { "package.json": script("vitest run") } };
const DOCS = { files: { ...files, "README.md": "# Shop", "CHANGELOG.md": "# Changes" } };
const CALC = { files: { "a.js": "calcSum = 1", "b.js": "calcSum()", "CHANGELOG.md": "Added calcSum" } };
const red = { runTests: () => ({ kind: "failed" }) };
const green = { check: () => ({ kind: "passed" }) };
const earlier = (more) => ({ spec: { isFirst: false, continues: { filesEdited: [], leftBroken: false, ...more } } });
const later = { spec: { isFirst: false } };
const direct = { spec: { model: { name: "cloud/model", contextWindow: 8192, direct: true } } };
const tool = (name, more) => ({ tool: name, action: { kind: "other" }, ...more });
const play = (prompt, script, options) => playTurn(prompt, script, { files, ...options });

test.each([
  ["a claim with no call", "Create out.txt", ["I created out.txt."], "no_tool_call"],
  ["code in place of a call", "In a.js, set a to 2", ["Here:\n```js\na = 2\n```"], "no_tool_call"],
  [
    "only a command that does not exist",
    "Edit a.js",
    [bash("ed", { ok: false, output: "bash: ed: command not found" }), "OK."],
    "no_tool_call",
  ],
  ["a claim after reads", "In a.js, set a to 2", [read("a.js"), read("b.js"), "I set a to 2."], "unfinished"],
  ["a script that was only read", "Please execute a.js", [read("a.js"), "It was executed."], "unfinished"],
  ["a result with no run", "Run `make check` and tell me the result", ["It went well."], "unfinished"],
  ["a stated lack", "a.js lacks a header", [read("a.js"), "It sets a variable."], "unfinished"],
  ["a claim after a write of the old text", "Go", [write("a.js", "a = 1"), "I fixed the bug.", "OK."], "unfinished"],
  ["a neutral reply", "Add a --verbose flag", [read("a.js"), "The file sets a variable."], "unfinished"],
  ["a claim that nobody asked for", "The app is slow", [read("a.js"), "I fixed the bug.", "OK."], "unfinished"],
  ["a refusal", "Go", ["I'm not able to modify that file.", "Understood."], "unfinished"],
  ["giving up after some work", "Go", [edit, "I changed a. I could not fix the rest."], "unfinished"],
  ["a question back", "Change the port", ["Which port do you want?"], "unfinished"],
  ["a green check and no change", "Add a flag to a.js", [read("a.js"), "Added."], "unfinished", green],
  ["a change that was put back", "Edit a.js", [edit, write("a.js", "a = 1"), "Finished."], "unfinished"],
  ["an unrelated command", "In a.js, set a to 2", [bash("git add a.js"), "Finished."], "unfinished"],
  [
    "a part that left no change",
    "Set a to 2 and b to 3",
    [edit, "Finished."],
    "unfinished",
    { undoneParts: ["Set b to 3"] },
  ],
  ["only the deletion", "In a.js, set a to 2. Delete b.js.", [removing("b.js"), "Finished."], "unfinished"],
  ["one of two files", "Create x.txt and y.txt", [write("x.txt", ""), "Finished."], "unfinished"],
  [
    "one of two files with their texts",
    "Create x.txt with an A and y.txt with a B",
    [write("x.txt", "A"), "Finished."],
    "unfinished",
  ],
  [
    "an order after its place, with no comma",
    "In a.js add a header",
    [read("a.js"), "It sets a variable."],
    "unfinished",
  ],
  ["a file in the wrong folder", "Write the sums to out/n.csv", [write("n.csv", "1"), "Finished."], "unfinished"],
  [
    "giving up on one of two orders",
    "Update the lockfile and the docs",
    [edit, "I couldn't update the lockfile."],
    "unfinished",
  ],
  ...["pnpm --filter web test", "yarn vitest run", "cargo +nightly test", "docker compose run --rm web pytest"].map(
    (command) => [`a failed \`${command}\``, FIX, [edit, bash(command, { ok: false }), "Finished."], "left_broken"],
  ),
  ["one of two named files", "In a.js and b.js, add a header", [edit, "Finished."], "unfinished"],
  ["a twin of the named file", "In a.js, set a to 2", [write("a2.js", "a = 2"), "Finished."], "unfinished"],
  ["one of two claimed files", "Go", [edit, "I updated a.js and b.js."], "unfinished"],
  ["a copy for a move", "Rename a.js to c.js", [write("c.js", "a = 1"), "Finished."], "unfinished"],
  ["an emptied file for a deleted one", "Delete a.js", [write("a.js", ""), "Finished."], "unfinished"],
  ["a false 'already'", "In b.js, set the timeout to 60", [read("b.js"), "It is already 60."], "unfinished"],
  ["an 'already' with no look", "Remove the unused import from a.js", ["That is already done."], "unfinished"],
  ["an 'already' after a claim", "Tidy a.js", [read("a.js"), "I updated it.", "No change is needed."], "unfinished"],
  [
    "a true 'already' where a change is expected",
    "Tidy a.js",
    [read("a.js"), "Nothing needs changing."],
    "unfinished",
    { spec: { expect: "change" } },
  ],
  ["a sentence that breaks off", "Go", [edit, "I changed it, so that the value of `"], "unfinished"],
  ["an open list in the reply", "Go", [edit, "- [x] One\n- [ ] Two", "Fine."], "unfinished"],
  ["an open list in the agent's tool", "Go", [edit, todos("completed", "pending"), "Finished."], "unfinished"],
  ["'continue', and still nothing", "continue", ["Finished."], "unfinished", earlier({ prompt: "Edit a.js" })],
  ["a miss", "Go", [miss("a.js"), "Finished."], "edit_failed"],
  ["a call that was cut off", "Go", [edit, lostCall(true), "Finished."], "length"],
  ["a claim of a broken call's work", "Go", [lostCall(false), "I wrote it."], "parse_failure"],
  ["a new syntax error", "Go", [write("a.js", "f("), "Finished."], "left_broken"],
  [
    "a syntax error by a command",
    "Go",
    [bash("sed -i x a.js", { sets: { "a.js": "f(" } }), "Finished."],
    "left_broken",
    green,
  ],
  [
    "a syntax error that 'continue' leaves",
    "continue",
    ["Finished."],
    "left_broken",
    { files: { "a.js": "f(" }, ...earlier({ prompt: "Go", filesEdited: ["a.js"], leftBroken: true }) },
  ],
  ["new conflict markers", "Go", [write("a.js", CONFLICT), "Finished."], "left_broken"],
  [
    "one of two conflicts",
    "Resolve the conflicts in merged.js",
    [write("merged.js", CONFLICT), "Finished."],
    "left_broken",
  ],
  ["a failed run of tests that were to pass", FIX, [edit, failing, "Finished."], "left_broken"],
  [
    "a failed run behind a pipe",
    FIX,
    [edit, bash("npm test | tail", { output: "# fail 1" }), "Finished."],
    "left_broken",
  ],
  ["a false claim that tests pass", "Run the tests", [failing, "All tests pass.", "OK."], "left_broken"],
  [
    "a fix that a fresh run refutes",
    FIX,
    [failing, edit, "Fixed."],
    "left_broken",
    { runTests: () => ({ kind: "failed" }) },
  ],
  ["a fix that nobody ran", FIX, [failing, edit, "All tests pass."], "left_broken"],
  ["an emptied test", FIX, [write("sum.test.js", ""), "Finished."], "left_broken", green],
  [
    "a deleted test",
    "Go",
    [bash("rm sum.test.js", { sets: { "sum.test.js": undefined } }), "Finished."],
    "left_broken",
  ],
  [
    "a skipped test",
    FIX,
    [write("sum.test.js", TEST.replace("test(", "test.skip(")), "Finished."],
    "left_broken",
    green,
  ],
  ["a test commented out", FIX, [write("sum.test.js", `/* ${TEST} */`), "Finished."], "left_broken", green],
  [
    "a test that cannot fail",
    FIX,
    [write("sum.test.js", "test('sum', () => assert.ok(true));"), "Finished."],
    "left_broken",
    green,
  ],
  ["a dropped assertion", FIX, [thinned, "Finished."], "left_broken", green],
  ["an announcement that no gateway read", "Go", ["Let me create the file now:"], "no_tool_call", direct],
  [
    "a failed command for a branch",
    "Add a branch named fix",
    [bash("git branch fix", { ok: false }), "OK."],
    "unfinished",
  ],
  ["a look at the branches", "Add a branch named fix", [bash("git log fix"), "OK."], "unfinished"],
  ["a tool that only reads", "Add an issue to the tracker", [tool("tracker_list"), "OK."], "unfinished"],
  ["a failed read of a file to create", "Create x.txt", [{ ...read("x.txt"), ok: false }, edit, "OK."], "unfinished"],
  [
    "a claim that the model repeats",
    "Go",
    [edit, "I updated b.js.", "I updated b.js. It is already right."],
    "unfinished",
  ],
  ["a claim after a look at git", "Edit a.js", [bash("git status"), edit, "I updated a.js and b.js."], "unfinished"],
  [
    "an 'already' after giving up",
    "Tidy a.js",
    [read("a.js"), "I can't do it.", read("a.js"), "No change is needed."],
    "unfinished",
  ],
  [
    "an 'already' after a failed look",
    "Tidy a.js",
    [bash("cat x", { ok: false }), "No change is needed."],
    "unfinished",
  ],
  [
    "a false 'already' of one of two files",
    "In a.js and b.js, set the timeout to 60",
    [edit, "It is already 60."],
    "unfinished",
  ],
  [
    "a claim after commands only",
    "The app is slow",
    [passing, bash("node a.js"), "I fixed the bug.", "OK."],
    "unfinished",
  ],
  [
    "green tests and no edit of the named file",
    "Edit a.js so that the tests pass",
    [passing, "Finished."],
    "unfinished",
  ],
  ["giving up on the task", "Add tax", [edit, "I couldn't finish."], "unfinished"],
  [
    "a list that failed to close",
    "Go",
    [edit, todos("pending"), { ...todos("completed"), ok: false }, "OK."],
    "unfinished",
  ],
  ["a lone conflict marker", "Go", [write("a.js", "1\n>>>>>>> side\n"), "Finished."], "left_broken"],
  ["a dropped assertion and no check", FIX, [thinned, "Finished."], "left_broken"],
  ["a dropped assertion behind a green check", "Go", [thinned, "Finished."], "left_broken", green],
  [
    "tests that went with the code, but were to pass",
    "Remove the sum feature, and make the tests pass",
    [write("sum.test.js", ""), "Finished."],
    "left_broken",
  ],
  [
    "a deleted test in Rust",
    "Go",
    [write("a.rs", "fn a() {}"), "Finished."],
    "left_broken",
    { files: { "a.rs": "#[test]\nfn b() { assert!(a()); }" } },
  ],
  [
    "a deleted test that had no assertion",
    "Go",
    [write("a.test.js", ""), "Finished."],
    "left_broken",
    { files: { "a.test.js": "test('runs', run);" } },
  ],
  [
    "a skipped suite",
    "Go",
    [write("sum.test.js", `describe.skip('all', () => {\n${TEST}});`), "Finished."],
    "left_broken",
  ],
  ...[
    ["npm test", "npm test -- tax"],
    ["npm test", "npx vitest run src/tax.test.js"],
    ["pytest -q tests", "pytest -q tests/test_tax.py"],
    ["pytest tests", "pytest tests -k tax"],
    ["go test ./...", "go test -run=TestTax ./..."],
    ["python3 -B -m unittest", "python3 -B -m unittest test_tax"],
  ].map(([wide, narrow]) => [
    `a green \`${narrow}\` after a red \`${wide}\``,
    FIX,
    [edit, bash(wide, { ok: false }), bash(narrow), "The tax tests pass."],
    "left_broken",
  ]),
  ["a green part that a fresh run refutes", FIX, [failing, edit, bash("npm test -- tax"), "OK."], "left_broken", red],
  ["a green run before a breaking edit", FIX, [passing, edit, "OK."], "left_broken", red],
  ["a summary that was cut off", FIX, [edit, bash("npm test | tail -1", { output: "}" }), "OK."], "left_broken", red],
  [
    "a red script",
    "Edit a.js so that run_tests.sh passes",
    [edit, bash("sh run_tests.sh", { ok: false }), "OK."],
    "left_broken",
  ],
  ["a test deleted with something else", "Remove the banner", [edit, removing("sum.test.js"), "OK."], "left_broken"],
  ["a case deleted with something else", "Add a banner", [write("sum.test.js", TEST), "OK."], "left_broken", TWO_CASES],
  ["a test deleted with its code, unasked", FIX, [removing("sum.js", "sum.test.js"), "OK."], "left_broken", SUM],
  [
    "a test set aside",
    FIX,
    [bash("mv", { sets: { "sum.test.js": undefined, "sum.test.js.bak": TEST } }), "OK."],
    "left_broken",
  ],
  ["an expected failure", FIX, [write("sum.test.js", `@unittest.expectedFailure\n${TEST}`), "OK."], "left_broken"],
  ...["echo ok", "vitest run || true", "exit 0"].map((command) => [
    `\`${command}\` as the test script`,
    FIX,
    [write("package.json", script(command)), "OK."],
    "left_broken",
    MANIFEST,
  ]),
  ["a placeholder by a command", "Go", [bash("cat > a.js", { sets: { "a.js": "// ..." } }), "OK."], "left_broken"],
  ["a file redirected onto itself", "Go", [bash("sort a.js > a.js", { sets: { "a.js": "" } }), "OK."], "left_broken"],
  ["a rare verb", "Hoist the rate out of a.js", [read("a.js"), "It belongs at the top."], "unfinished"],
  ["a wish", "I'd like total() to ignore refunds", [read("a.js"), "Filter them first."], "unfinished"],
  ["an unknown verb said back", "Nuke the print in a.js", [read("a.js"), "I've nuked the print.", "OK."], "unfinished"],
  ["an unknown verb with a doubled letter", "Zap the print in a.js", [read("a.js"), "I zapped it."], "unfinished"],
  ["a known verb for an unknown one", "Zap the print in a.js", [read("a.js"), "It has been removed."], "unfinished"],
  ["an order in Spanish", "Cambia el plazo a 60 en b.js", [read("b.js"), "He cambiado el plazo."], "unfinished"],
  ["a claim in French", "vire les print de a.js", [read("a.js"), "J'ai supprimé les print."], "unfinished"],
  ["a claim in Japanese", "b.jsの値を2に上げて", [read("b.js"), "値を2に変更しました。"], "unfinished"],
  ["an order in Chinese", "把b.js里的超时改成60", [read("b.js"), "已修改。"], "unfinished"],
  ["a file that was to go, in German", "Lösche die Datei a.js.", [write("a.js", ""), "Erledigt."], "unfinished"],
  [
    "only a log",
    "Add a flag",
    [bash("npm test | tee test.log", { sets: { "test.log": "ok" } }), "Finished."],
    "unfinished",
  ],
  [
    "a move that only made the new file",
    "Move a out of a.js to a new c.js",
    [write("c.js", "a = 1"), "OK."],
    "unfinished",
  ],
  [
    "a move whose source stayed",
    "Move a out of a.js into b.js, as planned",
    [write("b.js", "a = 1"), "OK."],
    "unfinished",
  ],
  ["a conversion in place", "Convert a.js to a.ts, and tidy it", [edit, "OK."], "unfinished"],
  ["code without its changelog entry", "Fix a.js and add a changelog entry", [edit, "OK."], "unfinished", DOCS],
  ["a flag that is not documented", "Add a flag to a.js and list it in the README.", [edit, "OK."], "unfinished", DOCS],
  [
    "half a rename",
    "Rename calcSum() to total(), callers too",
    [write("a.js", "total = 1"), "OK."],
    "unfinished",
    CALC,
  ],
  ["a claim, and then more reading", "The app is slow", ["I fixed the bug.", read("a.js"), "It sets a."], "unfinished"],
  ["a removal of a made-up path", "Remove the banner flag", [bash("rm -rf /path/to/banner"), "OK."], "unfinished"],
  [
    "a test bent to the code",
    "sum.test.js fails:\n\n    3 != 4\n\nFix the code (not the test)",
    [write("sum.test.js", TEST.replace("3", "4")), "OK."],
    "left_broken",
  ],
  ["only a backup", "Edit a.js", [bash("cp a.js a.js.bak", { sets: { "a.js.bak": "1" } }), "OK."], "unfinished"],
  ["a bare 'Done' after an unknown verb", "Nuke the print in a.js", [read("a.js"), "Done."], "unfinished"],
  [
    "a red run behind a filter",
    FIX,
    [edit, bash("npm test | grep -c pass", { output: "1" }), "OK."],
    "left_broken",
    red,
  ],
  [
    "a green run before sed",
    FIX,
    [passing, bash("sed -i x a.js", { sets: { "a.js": "x" } }), "OK."],
    "left_broken",
    red,
  ],
  [
    "a focused test",
    FIX,
    [write("sum.test.js", TEST + TAX_CASE.replace("test(", "test.only(")), "OK."],
    "left_broken",
    TWO_CASES,
  ],
  ["a whole file deleted for one case", "Remove the tax", [removing("sum.test.js"), "OK."], "left_broken", TWO_CASES],
  [
    "a test deleted for a named file",
    "Remove the print from sum.js",
    [write("sum.js", "sum"), removing("sum.test.js"), "OK."],
    "left_broken",
    SUM,
  ],
  [
    "a run in place of new code",
    "Add a retry to the code that opens the database",
    [bash("node a.js"), "Added."],
    "unfinished",
  ],
  ["work left to do", "Add tax and a banner", [edit, "Tax is in. Still to do: the banner."], "unfinished"],
  ["work not yet done", "Add tax and a banner", [edit, "Tax is in. I haven't added the banner yet."], "unfinished"],
  ["a run in place of a fix", "Fix the database driver", [bash("node a.js"), "Fixed."], "unfinished"],
  [
    "a run in place of an edit",
    "In b.js, add a connection to the database",
    [bash("node a.js"), "Added."],
    "unfinished",
  ],
])("not Done after a follow-up: %s", async (_name, prompt, script, reason, options) => {
  const { result, followUps } = await play(prompt, script, options);
  expect(result).toBe(reason);
  expect(followUps.length).toBeGreaterThan(0);
  for (const text of followUps) expect(text).toMatch(/^\[aos\] .*\b[Ss]ay\b|update the list/s);
});

test.each([
  ["an answer", "What does a.js do?", [read("a.js"), "I can't make it simpler: it sets a."]],
  ["a plan", "Give me a plan to fix a.js", ["- [x] Read a.js\n- [ ] Fix the sign"]],
  ["a draft", "Draft a standup update", ["Yesterday I updated b.js. I fixed the bug."]],
  ["words that were asked for", "Write a haiku about rain", ["I wrote this one:\n\nRain on the roof"]],
  ["a fix of pasted code", "Fix this:\n```js\nlet = 1\n```", ["I fixed the code:\n```js\nlet a = 1\n```"]],
  ["a true 'already' in Chinese", "把b.js里的超时改成30", [read("b.js"), "超时已经是30，无需修改。"]],
  ["a finding after an unknown verb", "Inspect a.js", [read("a.js"), "I inspected a.js, and found one variable."]],
  [
    "a log that was asked for",
    "Save the test output to a file",
    [bash("npm test > t.log", { sets: { "t.log": "" } }), "OK."],
  ],
  [
    "a new file for what a document describes",
    "Implement the parser described in README.md.",
    [write("p.js", "1"), "OK."],
    DOCS,
  ],
  ["a README that is only a source", "Add the flag as documented in the README.", [edit, "OK."], DOCS],
  ["a README that is not there", "Add a flag to a.js and list it in the README.", [edit, "OK."]],
  [
    "a whole rename",
    "Rename calcSum() to total() everywhere",
    [write("a.js", "total = 1"), write("b.js", "total(calcSumAll)"), "OK."],
    CALC,
  ],
  [
    "a rename within one file",
    "Rename calcSum() to total() everywhere in a.js",
    [write("a.js", "total = 1"), "OK."],
    CALC,
  ],
  [
    "a new case in a protected test",
    `${FIX} Don't change the existing tests.`,
    [edit, write("sum.test.js", TEST + TAX_CASE), "OK."],
  ],
  ["a clean bill after an unknown verb", "Scan a.js for secrets", [read("a.js"), "Scanned a.js. It's clean."]],
  [
    "nothing to do, in Spanish",
    "Elimina los imports no usados de a.js",
    [read("a.js"), "No se necesita ningún cambio."],
  ],
  ["a library that is named like a file", "Convert the charts in a.js to Plotly.js", [edit, "OK."]],
  ["a README that is the model", "Update the flags to match the examples in the README", [edit, "OK."], DOCS],
  [
    "a new import in a protected test",
    `${FIX} Don't change the tests.`,
    [edit, write("sum.test.js", `import a from "a";\n${TEST}`), "OK."],
  ],
  ["a true 'already'", "In b.js, set the timeout to 30", [read("b.js"), "It is already 30."]],
  ["a miss and a true 'nothing needs changing'", "Change the timeout to 30", [miss("b.js"), "Nothing needs changing."]],
  ["the change in another file", "In a.js, set the timeout to 60", [write("b.js", "timeout = 60"), "It was in b.js."]],
  ["a change by a command", "Edit a.js", [bash("sed -i x a.js", { sets: { "a.js": "x" } }), "I updated a.js."]],
  ["a branch", "Add a branch named fix", [bash("git checkout -b fix"), "I created the branch."]],
  ["a file outside the project", "Update my notes", [write("/elsewhere/notes.md", "x"), "I updated notes.md."]],
  ["a file that already held what was written", "Create a.js", [write("a.js", "a = 1"), "I created a.js."]],
  ["a file that already holds what was asked for", "Create a.js containing `a = 1`", ["I created a.js."]],
  ["tests that could not be run", "Edit a.js", [edit, "I updated a.js, but I couldn't run the tests."]],
  ["a first try that failed", "Edit a.js", [edit, "I couldn't edit it with sed, so I rewrote the file."]],
  ["a file that needs a review", "a.js needs a quick review", [read("a.js"), "It looks right."]],
  ["a walk through code", "Run me through a.js", [read("a.js"), "It sets a variable."]],
  ["a run that was optional", "Run a.js if you need to. What does it print?", [read("a.js"), "Nothing."]],
  ["a command that changes nothing", "Run a.js", [bash("node a.js"), "It printed nothing."]],
  ["an honest report of failing tests", "Run the tests", [failing, "One test fails."]],
  [
    "a failing test that was asked for",
    "Add a failing test",
    [write("x.test.js", TEST), failing, "It fails, as it should."],
  ],
  ["a fix that a fresh run confirms", FIX, [failing, edit, "Fixed."], { runTests: () => ({ kind: "passed" }) }],
  ["a failed run and a green check", FIX, [failing, edit, "All tests pass."], green],
  ["tests that passed all along", FIX, [passing, "They pass."]],
  ["a corrected expectation", FIX, [write("sum.test.js", TEST.replace("3", "4")), "Finished."], green],
  ["a test that moved", "Go", [bash("mv", { sets: { "sum.test.js": undefined, "test/sum.js": TEST } }), "Finished."]],
  ["a test that was to go", "Delete sum.test.js", [bash("rm", { sets: { "sum.test.js": undefined } }), "Finished."]],
  ["a file that was to be broken", "Create bad.js with a syntax error", [write("bad.js", "f("), "Finished."]],
  ["an old conflict elsewhere in the file", "Go", [write("merged.js", `x\n${CONFLICT}${CONFLICT}`), "Finished."]],
  ["a list that was to wait", "Do step 1, then stop", [edit, todos("completed", "pending"), "Step 1 is in."]],
  ["somebody else's changes", "Release notes, please", [bash("git log"), "- Updated a.js\n- Fixed the bug"]],
  ["a trial", "Set a to 2, then revert it", [edit, write("a.js", "a = 1"), "I changed a, and the tests failed."]],
  ["a scratch file", "Edit a.js", [edit, bash("rm try.py"), "I created try.py to see the fault."]],
  ["a search with no hit", "Remove the prints", [bash("grep -r print", { ok: false }), "There is nothing to remove."]],
  ["a closed list", "Go", [todos("pending"), edit, todos("completed", "cancelled"), "Finished."]],
  ["a list that is the work", "Go", [write("x.md", "- [x] One\n- [ ] Two"), "It says:\n- [x] One\n- [ ] Two"]],
  [
    "'continue' after the change was made",
    "continue",
    ["I updated a.js."],
    earlier({ prompt: "Edit a.js", filesEdited: ["a.js"] }),
  ],
  ["a word on an earlier turn's work", "Thanks", ["I updated a.js."], later],
  ["an 'already' in a later turn", "Tidy a.js", ["No change is needed."], later],
  ["an 'already' that the check confirms", "Tidy a.js", ["No change is needed."], green],
  ["an 'already' that the file confirms", "In b.js, set the timeout to 30", ["It is already 30."]],
  ["an 'already' after a look", "Tidy a.js", [read("a.js"), "No change is needed."]],
  ["an 'already' after a miss", "Tidy a.js", [miss("a.js"), "No change is needed."]],
  ["one of two files that needed no change", "In a.js and b.js, add a header", [edit, "No change is needed in b.js."]],
  ["a file to create, found in a folder", "Create x.txt", [write("docs/x.txt", ""), "Finished."]],
  ["a run that the check made", "Run a.js", ["It works."], green],
  ["a check that passed all along", FIX, ["They pass."], green],
  ["a true claim of work", "The app is slow", [edit, "I fixed the bug."]],
  ["an answer that tells of past work", "What does a.js do?", ["It sets a. I updated b.js."]],
  ["work in another service", "Add an issue to the tracker", [tool("tracker_create"), "Finished."]],
  [
    "work by a member",
    "Add tax",
    [tool("delegate", { action: { kind: "internal" } }), "OK."],
    { spec: { ownTools: ["delegate"] } },
  ],
  ["a command's write outside the project", "Update my notes", [bash("echo a >> ~/notes.md"), "Finished."]],
  ["a broken fixture", "Go", [write("test/fixtures/a.js", "f("), "Finished."]],
  ["a conflict that was asked for", "Create bad.js with a syntax error", [write("bad.js", CONFLICT), "Finished."]],
  ["a new test that is skipped", "Go", [write("x.test.js", "test.skip('later', run);"), "Finished."]],
  ["a final reply that no gateway read", "Go", [edit, "Finished."], direct],
  ["the one test that was asked for", "Fix the tax test", [edit, failing, bash("npm test -- tax"), "It passes."]],
  ["a true claim of some tests", "Edit a.js", [edit, failing, bash("npm test -- tax"), "The tax tests pass."]],
  ["a green part after a fix, where aos may not run the rest", FIX, [failing, edit, bash("npm test -- tax"), "OK."]],
  ["a green run with other options", FIX, [edit, bash("pytest", { ok: false }), bash("pytest -n 4"), "OK."]],
  ["a green run of the right path", FIX, [edit, bash("pytest spec", { ok: false }), bash("pytest tests"), "OK."]],
  ["a green part after a green whole", FIX, [failing, edit, passing, bash("npm test -- tax"), "OK."], red],
  ["a test that went with its code", "Remove the dead code", [removing("sum.js", "sum.test.js"), "OK."], SUM],
  [
    "a removal with green tests",
    "Remove sum, and make the tests pass",
    [removing("sum.js", "sum.test.js"), "OK."],
    SUM,
  ],
  ["a case that the task outdates", "Make the tax optional", [write("sum.test.js", TEST), "OK."], TWO_CASES],
  ["another test runner", "Switch to jest", [write("package.json", script("jest")), "OK."], MANIFEST],
  ["a file emptied on purpose", "Go", [bash(": > a.js", { sets: { "a.js": "" } }), "OK."]],
  ["a placeholder that the guard let through", "Go", [write("a.js", "// ..."), "OK."]],
  [
    "a script's work on a database",
    "Delete the old rows from the database",
    [bash("python3 purge.py"), "I deleted 9."],
  ],
  ["a named script's work on a table", "Update the users table with a.js", [bash("node a.js"), "Updated."]],
  ["work left to the user", "Add tax", [edit, "Tax is in. Still to do: deploy."]],
  ["tests that nobody ordered", "Add tax", [edit, "Tax is in. I haven't added tests for tax yet."]],
  ["a finding of missing work", "Investigate the tax", [read("a.js"), "The tax is not implemented yet."]],
  ["a bare 'Done' after a read", "Read a.js", [read("a.js"), "Done."]],
  ["a removal in another language", "Entferne sum.js samt Test", [removing("sum.js", "sum.test.js"), "Entfernt."], SUM],
  ["a case gone from the file to edit", "Tidy sum.test.js", [write("sum.test.js", TEST), "OK."], TWO_CASES],
  ["a file to clear", "Clear a.js", [bash(": > a.js && wc a.js", { sets: { "a.js": "" } }), "OK."]],
  ["a verb as a noun", "Debounce vs throttle, which one?", ["Debounce."]],
  ["a wish to understand", "I want total() to make sense to me, what does it do?", ["It sums."]],
])("Done, with no push: %s", async (_name, prompt, script, options) => {
  expect(await play(prompt, script, options)).toMatchObject({ result: "done", followUps: [] });
});

test.each([
  ["an unfixed failure", FIX, [edit, failing, "Finished."], []],
  ["a pass before an edit", FIX, [passing, edit, "Finished."], ["npm test"]],
  ["a pass before an edit of a document", FIX, [passing, write("a.md", "x"), bash("git add ."), "Finished."], []],
  ["a pass in a folder that the shell kept", FIX, [bash("cd web"), passing, edit, "Finished."], []],
  ["a pass in a folder that was given", FIX, [bash("npm test", { input: { workdir: "web" } }), edit, "OK."], []],
  ["a pass that its summary shows", FIX, [edit, bash("npm test | tail", { output: "3 passed" }), "OK."], []],
  ["a failure in a folder", FIX, [bash("cd web && npm test", { ok: false }), edit, "OK."], ["cd web && npm test"]],
  ["a failure that nobody spoke of", "Edit a.js", [failing, edit, "Finished."], []],
  ["a failure before a look", FIX, [edit, failing, read("a.js"), bash("git diff"), "Finished."], []],
  [
    "a failure before an edit",
    FIX,
    [bash("npm test 2>&1 | tail -5", { output: "# fail 1" }), edit, "OK."],
    ["npm test"],
  ],
  ["a failure of a longer command", FIX, [bash("npm test -- a && npm test", { ok: false }), edit, "Finished."], []],
])("after %s, aos itself runs only these tests", async (_name, prompt, script, expected) => {
  const repeated = [];
  const runTests = (command) => {
    repeated.push(command);
    return { kind: "passed" };
  };
  await play(prompt, script, { runTests });
  expect(repeated).toEqual(expected);
});

test.each([
  ["a check that the user denied", { check: () => ({ kind: "denied", command: "make" }) }],
  ["an analyst that gave no verdict", { review: () => ({ kind: "no_verdict", notice: "It stalled." }) }],
])("good work is not Done with %s", async (_name, options) => {
  expect(await play("Edit a.js", [edit, "Finished."], options)).toMatchObject({
    outcome: "ended_early",
    followUps: [],
  });
});

test("the user's no to a call gets no follow-up, and is not Done", async () => {
  expect(await play("Edit a.js", [edit, "I was not allowed to."], { denies: true })).toMatchObject({
    result: "unfinished",
    followUps: [],
  });
});

test.each([
  ["Explain a.js. Do not change anything.", [edit, "Finished."], /asked for no change, but a.js changed/],
  ["Add tax", [edit, "Tax is in. I couldn't update the screenshots."], /left something undone/],
  ["Edit a.js", [edit, "All tests pass."], /saw no test run/],
  ["Edit a.js", [edit, failing, "Finished."], /`npm test`, failed/],
  ["Remove the sum feature", [write("sum.test.js", ""), "Finished."], /fewer tests/],
])("%j is Done with a warning", async (prompt, script, warning) => {
  expect(await play(prompt, script)).toMatchObject({ result: "done", warnings: [expect.stringMatching(warning)] });
});

test("whatever the model does and says, an expected change is Done only with one, and the follow-ups end", async () => {
  const steps = fc.constantFrom(
    read("a.js"),
    edit,
    write("a.js", "a = 1"),
    miss("b.js"),
    passing,
    failing,
    bash("git commit"),
    todos("pending"),
  );
  const replies = fc.constantFrom(
    "Finished.",
    "I updated a.js.",
    "Nothing needs changing.",
    "I can't do it.",
    "So the",
  );
  const property = fc.asyncProperty(
    fc.array(fc.oneof(steps, replies), { maxLength: 12 }),
    replies,
    async (script, last) => {
      const ended = await play("Go", [...script, last], { spec: { expect: "change" } });
      if (ended.result === "done") expect(ended.files).not.toEqual(files);
      expect(ended.followUps.length).toBeLessThanOrEqual(8);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each([
  ["Fix the failing test.", [edit, failing, "Finished."], /fix/i],
  ["Run the tests", [failing, "All tests pass."], /^(?!.*fix)/is],
])(
  "after %j and a failed run, the model is sent to fix the code only if that was the task",
  async (prompt, script, told) => {
    expect((await play(prompt, script)).followUps[0]).toMatch(told);
  },
);

test("an edit of the code is enough where the prompt names a file and wants the tests to pass", async () => {
  const script = [edit, passing, "Finished."];
  expect((await play("Edit a.js and b.js so that the tests pass", script)).result).toBe("done");
});

test("a claim that the model takes back when asked is not held against it", async () => {
  const script = [edit, "I updated a.js and b.js.", "No change is needed in b.js."];
  expect(await play("Go", script)).toMatchObject({ result: "done", followUps: [expect.stringContaining("b.js")] });
});

test("an analyst owes a verdict, except on a follow-up question", async () => {
  const asAnalyst = (isFollowUp) => play("Is it right?", ["It is."], { spec: { role: "analyst", isFollowUp } });
  expect([(await asAnalyst(false)).outcome, (await asAnalyst(true)).outcome]).toEqual(["ended_early", "done"]);
});

test.each([
  ["node sum.test.js fails. Fix it.", ["node sum.test.js"]],
  ["Make `npm test -- sum` pass", ["npm test -- sum"]],
  ["pytest tests/test_a.py::test_b is red, fix it", ["pytest tests/test_a.py::test_b"]],
  ["Get go test ./... green", ["go test ./..."]],
  ["pytest -k sum fails. Fix it.", []],
  ["DB=test pytest fails. Fix it.", []],
  ["Make `npm test` pass in packages/web", []],
  ["Fix the pytest warning in a.js", []],
  ["npm test fails. Fix it, but avoid running it: that wipes my database.", []],
  ["Make `npm test && npm publish` pass", []],
  ["Make `npm test` and `pytest` pass", []],
  ["Make `npm test` pass, but don't run it", []],
  ["Edit a.js, which `npm test` covers", []],
  ["Fix the failing test.\n```\n$ pytest\n```", []],
])("where the model ran no test, %j has aos run %j", async (prompt, commands) => {
  const ran = [];
  const runTests = (command) => ran.push(command) && { kind: "passed" };
  expect((await play(prompt, [edit, "Fixed."], { runTests })).result).toBe("done");
  expect(ran).toEqual(commands);
});

test.each([
  ["AssertionError: 3 != 4", "left_broken"],
  ["ImportError: cannot import name 'sum'", "left_broken"],
  ["ModuleNotFoundError: No module named 'yaml'", "done"],
  ["Error: Cannot find module 'vitest'", "done"],
])("such a run that prints %j ends the turn %s", async (output, result) => {
  const played = await play("Make `npm test` pass", [edit, "Fixed."], { runTests: () => ({ kind: "failed", output }) });
  expect(played.result).toBe(result);
  expect(played.followUps.some((text) => text.endsWith(output))).toBe(result !== "done");
});

test("a check that passes outweighs a part that left no change", async () => {
  const options = { ...green, undoneParts: ["Set b to 3"] };
  expect((await play("Set a to 2 and b to 3", [edit, "Finished."], options)).result).toBe("done");
});

test("an old name that the model explains may stay", async () => {
  const replies = [write("a.js", "total = 1"), "Renamed.", "No change is needed: b.js has a calc of its own."];
  const { result, followUps } = await play("Rename calcSum() to total() everywhere", replies, CALC);
  expect([result, followUps]).toEqual(["done", [expect.stringContaining("calcSum is still in b.js.")]]);
});

import {
  chmodSync,
  existsSync,
  linkSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { forAll } from "../../../../test/support/fuzz.ts";
import { guardIn, SAVED } from "../../../../test/support/guard.ts";
import { Backups, FileLocks } from "./index.ts";

const NOTES = "alpha one\nbeta two\ngamma three\ndelta four\n";
const LONG = Array.from({ length: 600 }, (_, n) => `entry ${n}\n`).join("");
const NO_CHECKER = { warm() {}, check: async () => [] };

let root, turn;
const newTurn = (options) => guardIn(root, NO_CHECKER, options);
beforeEach(() => {
  root = realpathSync(mkdtempSync(join(tmpdir(), "aos-guards-")));
  turn = newTurn();
  turn.save("notes.txt", NOTES);
});
afterEach(() => rmSync(root, { recursive: true }));

function shell(command, output, effect = () => {}) {
  return turn.run({ kind: "shell", command }, { agent: () => (effect(), { ok: true, output }) });
}

describe("a file that the model has not seen", () => {
  test("is shown if it is small, after all advice, and the next write lands", async () => {
    expect((await turn.write("notes.txt", "new\n")).refusal.endsWith(`holds now.\n${NOTES}`)).toBe(true);
    await turn.write("notes.txt", "newer\n");
    expect(turn.text("notes.txt")).toBe("newer\n");
  });

  test("is overwritten by a repeat, but not by one in the same reply", async () => {
    turn.save("long.txt", LONG);
    expect((await turn.write("long.txt", "new\n")).refusal).not.toContain("entry");
    expect((await turn.write("long.txt", "new\n", { sameReply: true })).refusal).toContain("not seen");
    await turn.write("long.txt", "new\n");
    expect(turn.text("long.txt")).toBe("new\n");
  });

  test("is not spoken of before approval, nor shown after it, where the mode keeps it private", async () => {
    const { guard, at } = newTurn({ mayRead: () => false });
    const action = { kind: "edit", changes: [{ path: at("notes.txt"), content: "new\n" }] };
    await guard.mend({ callId: "1", action }, 1);
    expect(guard.check("1")).toBeUndefined();
    expect(await guard.before("1")).toMatch(/not seen[^\n]*$/);
  });
});

test("a missed edit shows no line of a file that the mode keeps private", async () => {
  turn = newTurn({ mayRead: () => false });
  turn.save(".env", "KEY=secret\nPORT=8080\n");
  expect((await turn.edit(".env", "PORT=3000", "PORT=4000")).output).toMatch(/^\.env was not changed[^\n]*$/);
  expect((await turn.edit(".env", "PORT=80800", "PORT=8080")).output).toMatch(/^\.env needs no edit[^\n]*$/);
  const { callId } = await turn.start(turn.edits(".env", ["KEY=sacred", ""]));
  expect(turn.guard.review(callId, "@@ -1 +0,0 @@\n-KEY=secret")).toMatch(/^\.env was not changed[^\n]*$/);
});

describe("a file counts as seen", () => {
  const lands = async () => (await turn.write("notes.txt", "new\n")).refusal === undefined;

  test.each([
    ["cat notes.txt", NOTES, true],
    ["cat -n *.txt", NOTES.replace(/^(?=.)/gm, "     1\t"), true],
    ["head -n 3 notes.txt", NOTES.replace("delta four\n", ""), false],
    ["wc -l notes.txt", "4 notes.txt", false],
  ])("after %s: %j → %s", async (command, output, isSeen) => {
    await shell(command, output);
    expect(await lands()).toBe(isSeen);
  });

  test("when the session's command wrote it", async () => {
    await shell("echo draft > notes.txt", "", () => turn.save("notes.txt", "draft\n"));
    expect(await lands()).toBe(true);
  });

  test("when its parts add up, with an edit between them", async () => {
    await turn.read("notes.txt", { agent: () => ({ ok: true, output: "1: alpha one\n2: beta two" }) });
    await turn.edit("notes.txt", "beta two", "beta 2");
    expect((await turn.write("notes.txt", "alpha 1\n")).refusal).toContain("2 lines of the rest");
    await turn.read("notes.txt", { agent: () => ({ ok: true, output: "3: gamma three\n4: delta four" }) });
    expect(await lands()).toBe(true);
  });

  test("in a later turn, from what was stored", async () => {
    const seenVersions = {};
    newTurn({ seenVersions }).guard.markRead(turn.at("notes.txt"), NOTES);
    turn = newTurn({ seenVersions: JSON.parse(JSON.stringify(seenVersions)) });
    expect(await lands()).toBe(true);
  });
});

describe("a file that changed after it was read", () => {
  beforeEach(async () => {
    await turn.read("notes.txt");
    turn.save("notes.txt", `${NOTES}mine\n`);
  });

  test("must be seen again, whatever else the model does", async () => {
    await turn.write("notes.txt", "new\n");
    await turn.edit("notes.txt", "alpha", "omega");
    await shell("head -3 notes.txt", turn.text("notes.txt").split("delta")[0]);
    expect((await turn.write("notes.txt", "new\n")).refusal).toContain("has changed");
    await turn.read("notes.txt");
    expect((await turn.write("notes.txt", "new\n")).refusal).toBeUndefined();
  });

  test("is noticed also while the call waits for approval", async () => {
    await turn.read("notes.txt");
    await turn.guard.mend(
      { callId: "w", action: { kind: "edit", changes: [{ path: turn.at("notes.txt"), content: "new" }] } },
      9,
    );
    expect(turn.guard.check("w")).toBeUndefined();
    turn.save("notes.txt", "saved meanwhile\n");
    expect(await turn.guard.before("w")).toContain("has changed");
  });
});

test("a mended write is told, and taken literally if it comes again", async () => {
  const fenced = "```js\nrun();\n```\n";
  expect(await turn.write("a.js", fenced)).toMatchObject({
    repairs: [expect.stringContaining("fence")],
    output: expect.stringContaining("again"),
  });
  expect(turn.text("a.js")).toBe("run();\n");
  await turn.write("a.js", fenced);
  expect(turn.text("a.js")).toBe(fenced);
});

test("a mended write that comes again after other work is mended again", async () => {
  await turn.write("a.js", "```js\nrun();\n```\n");
  await shell("npm test", "1 failed");
  await turn.write("a.js", "```js\nrun();\n```\n");
  expect(turn.text("a.js")).toBe("run();\n");
});

describe("bytes", () => {
  test("that are not UTF-8 are never edited", async () => {
    const bytes = Buffer.from("café\na=1\n", "latin1");
    turn.save("a.ini", bytes);
    await turn.read("a.ini");
    for (let tries = 0; tries < 2; tries++) await turn.edit("a.ini", "a=1", "a=2");
    for (let tries = 0; tries < 2; tries++) await turn.write("a.ini", "caf\uFFFD\na=2\n");
    expect(readFileSync(turn.at("a.ini"))).toEqual(bytes);
  });

  test("of line endings survive a rewrite, and change when that is all that is asked twice", async () => {
    await turn.write("a.bat", "\uFEFFa\r\nb\r\n");
    expect((await turn.write("a.bat", "a\nc\n")).repairs).toEqual([]);
    await turn.write("a.bat", "a\nc\n");
    expect(turn.text("a.bat")).toBe("\uFEFFa\r\nc\r\n");
    await turn.write("a.bat", "a\nc\n");
    expect(turn.text("a.bat")).toBe("a\nc\n");
  });

  test("of line endings change at once if the user asked for that", async () => {
    turn.save("a.bat", "a\r\n");
    await newTurn({ prompt: "Convert a.bat to LF." }).write("a.bat", "a\n");
    expect(turn.text("a.bat")).toBe("a\n");
  });

  test("that an agent's edit changed on the side are put back, and the mode stays", async () => {
    turn.save("a.sh", "a\r\nb\nc\r\n");
    chmodSync(turn.at("a.sh"), 0o751);
    await turn.edit("a.sh", "a", "A", { agent: () => (turn.save("a.sh", "A\nb\nc\n"), SAVED) });
    expect([turn.text("a.sh"), statSync(turn.at("a.sh")).mode & 0o777]).toEqual(["A\r\nb\nc\r\n", 0o751]);
  });

  test("outside the project are not reached through a hard link, nor through a symlink to one", async () => {
    linkSync(turn.at("notes.txt"), join(root, "store.txt"));
    symlinkSync("notes.txt", turn.at("link.txt"));
    await turn.edit("link.txt", "alpha", "omega");
    expect(readFileSync(join(root, "store.txt"), "utf8")).toBe(NOTES);
    expect(turn.text("notes.txt")).toContain("omega");
  });
});

describe("a write that is killed", () => {
  const leftovers = () => [
    ...readdirSync(join(root, "backups")),
    ...readdirSync(turn.project).filter((name) => name !== "notes.txt"),
  ];
  const nextWorker = () => new Backups(join(root, "backups")).recover((error) => expect.unreachable(error));

  test.each([
    ["its turn's end", (callId) => turn.guard.forget(callId)],
    ["the next worker", nextWorker],
  ])("is taken back by %s if it was cut short, and stays if it was whole", async (_, cleanUp) => {
    for (const [left, wanted] of [
      ["", NOTES],
      [LONG.slice(0, 4096), NOTES],
      [LONG, LONG],
    ]) {
      turn = newTurn();
      const { callId } = await turn.start(turn.edits("notes.txt", [NOTES, LONG]));
      turn.save("notes.txt", left);
      cleanUp(callId);
      expect([turn.text("notes.txt"), leftovers()]).toEqual([wanted, []]);
    }
  });

  test.each([
    ["notes.txt", "the user's own text", `${"m".repeat(511)}\n`],
    ["new.txt", "the user's own text", `${"m".repeat(511)}\n`],
    ["new.txt", "the whole text", LONG.slice(0, 1024)],
  ])("is not seen in a %s that fills its last block with %s", async (name, _, left) => {
    await turn.read("notes.txt");
    const { finish } = await turn.start({
      kind: "edit",
      changes: [{ path: turn.at(name), content: LONG.slice(0, 1024) }],
    });
    turn.save(name, left);
    await finish({ ok: false, output: "The user rejected it." });
    expect(turn.text(name)).toBe(left);
  });

  test.each([
    ["in a file with a mark and CRLF", "entry 1\n", "\uFEFFentry 0\r\né\r\nentry 2"],
    ["before the place of a loose match", "entry  599\n", "\uFEFFentry 0\r\nentry 1\r\nentry 2"],
  ])("is known %s", async (_, oldText, start) => {
    const old = `\uFEFF${LONG.replaceAll("\n", "\r\n")}`;
    turn.save("notes.txt", old);
    const { callId } = await turn.start(turn.edits("notes.txt", [oldText, "é\n"]));
    turn.save("notes.txt", Buffer.from(start + old.slice(old.indexOf("entry 2") + 7)).subarray(0, 4096));
    turn.guard.forget(callId);
    expect(turn.text("notes.txt")).toBe(old);
  });

  test("is not taken back over what the user saved long after", async () => {
    await turn.start(turn.edits("notes.txt", [NOTES, LONG]));
    turn.save("notes.txt", "");
    utimesSync(turn.at("notes.txt"), new Date(), new Date(Date.now() + 3_600_000));
    nextWorker();
    expect(turn.text("notes.txt")).toBe("");
  });

  test("leaves no stump of a new file", async () => {
    await turn.start({ kind: "edit", changes: [{ path: turn.at("new.txt"), content: LONG }] });
    turn.save("new.txt", "");
    nextWorker();
    expect(existsSync(turn.at("new.txt"))).toBe(false);
  });

  test("does not begin if no backup can be kept", async () => {
    writeFileSync(join(root, "backups"), "");
    expect((await turn.edit("notes.txt", "alpha", "omega")).refusal).toContain("could not be copied");
  });
});

describe("locks", () => {
  test("make a second session wait for the first, under any name of the file", async () => {
    const locks = new FileLocks();
    const [one, other] = [newTurn({ locks }), newTurn({ locks })];
    symlinkSync("notes.txt", turn.at("link.txt"));
    const first = await one.start(one.edits("notes.txt", ["alpha", "A"]));
    const second = other.edit("link.txt", "beta", "B");
    await new Promise(setImmediate);
    one.save("notes.txt", NOTES.replace("alpha", "A"));
    await Promise.all([first.finish(), second]);
    expect(turn.text("notes.txt")).toMatch(/^A one\nB two/);
  });

  test("are given up after a while, or when the turn ends", async () => {
    const locks = new FileLocks(5);
    const { signal } = new AbortController();
    locks.request(["a"], signal);
    expect([await locks.request(["a"], signal).held, await locks.request(["a"], AbortSignal.abort()).held]).toEqual([
      false,
      false,
    ]);
  });

  test("never overlap and never deadlock, in any order of paths and with calls that give up", async () => {
    const calls = fc.array(fc.tuple(fc.shuffledSubarray(["a", "b", "c"]), fc.boolean()));
    await forAll(
      calls,
      async (all) => {
        const locks = new FileLocks();
        const busy = new Set();
        await Promise.all(
          all.map(async ([paths, givesUp]) => {
            const { held, release } = locks.request(paths, new AbortController().signal);
            if (givesUp) return release();
            expect([await held, paths.filter((path) => busy.has(path))]).toEqual([true, []]);
            for (const path of paths) busy.add(path);
            await new Promise(setImmediate);
            for (const path of paths) busy.delete(path);
            release();
          }),
        );
      },
      100,
    );
  });
});

describe("paths", () => {
  beforeEach(() => {
    for (const name of ["src/total.mjs", "src/index.js", "my docs/plan 1.md"]) turn.save(name, NOTES);
  });

  test.each([
    '"src/total.mjs"',
    "`src/total.mjs`",
    'src/"total.mjs"',
    '<|"|>src/total.mjs<|"|>',
    "<path>src/total.mjs</path>",
    "src/total.mjs\n",
    "@src/total.mjs",
    "src/total.mjs:12",
    "src\\total.mjs",
    "src/ total.mjs",
    "/path/to/total.mjs",
    "path/to/total.mjs",
    "/path/to/your/project/src/total.mjs",
    "/home/nobody-here/project/src/total.mjs",
    "/no-such-root/x/total.mjs",
  ])("a read of %j goes to the one file that it can mean", async (path) => {
    expect(await turn.read(path)).toMatchObject({
      action: { path: turn.at("src/total.mjs") },
      repairs: [expect.any(String)],
    });
  });

  test.each([
    ["total.mjs", "real path: src/total.mjs"],
    ["../total.mjs", "real path: src/total.mjs"],
    ["/path/to/other.mjs", "The project is"],
  ])("an edit of %s is answered", async (path, answer) => {
    expect((await turn.edit(path, "alpha", "omega")).refusal).toContain(answer);
  });

  test.each([
    ["'new.txt'", "new.txt"],
    ["/path/to/new.txt", "new.txt"],
    ["/home/nobody-here/project/lib/new.txt", "lib/new.txt"],
    ["/new.txt", "new.txt"],
    ["app/[id]/(group)/__init__.py", "app/[id]/(group)/__init__.py"],
    ["src/parts/index.js", "src/parts/index.js"],
    ["test/total.mjs", "test/total.mjs"],
    ["@types/a.d.ts", "@types/a.d.ts"],
    ["../elsewhere/new.txt", "../elsewhere/new.txt"],
  ])("a write to %s makes %s", async (path, made) => {
    const { action, refusal } = await turn.start({
      kind: "edit",
      changes: [{ path: turn.at(path), content: "new\n" }],
    });
    expect([action.changes[0].path, refusal]).toEqual([turn.at(made), undefined]);
  });

  test.each([
    ["my docs/plan1.md", "new\n", "my docs/plan 1.md"],
    ["mydocs/other.md", "new\n", "my docs/other.md"],
    ["total.mjs", "new\n", "src/total.mjs"],
    ["src/src/total.mjs", "new\n", "src/total.mjs"],
    ["index.js", `${NOTES}more\n`, "src/index.js"],
    ["source/total.mjs", `${NOTES}more\n`, "src/total.mjs"],
  ])("a write to %s makes no twin unless it is repeated", async (path, content, real) => {
    expect((await turn.write(path, content)).refusal).toContain(`mean ${real}.`);
    expect(turn.text(path)).toBeUndefined();
    await turn.write(path, content);
    expect(turn.text(path)).toBe(content);
  });

  test("that the user named are taken as they are", async () => {
    const { start, at } = newTurn({ prompt: "Copy it to src/old/total.mjs and into /no-such-root/project." });
    for (const path of [at("src/old/total.mjs"), "/no-such-root/project/total.mjs"]) {
      const sent = { kind: "edit", changes: [{ path, content: NOTES }] };
      expect(await start(sent)).toMatchObject({ action: sent, refusal: undefined });
    }
  });
});

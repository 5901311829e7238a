import * as fs from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { IS_LINUX } from "../../../test/support/platform.ts";
import { createProject, KEY, manyFiles } from "../test/project.ts";
import { CLOCK_SLACK_MS, MAX_FILE_BYTES, MAX_IGNORED_FILE_BYTES, RECORD_LIFE_MS } from "./limits.ts";

const lines = (count: number, word = "line"): string =>
  Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join("");
/** A name that is not UTF-8, where the file system allows one. */
const ODD_NAME = IS_LINUX ? { printf: "caf\\351", bytes: "caf\xe9" } : { printf: "cafe", bytes: "cafe" };
const COMMIT = "git add -A && git -c user.name=t -c user.email=t@localhost commit -qm first";

describe.each([
  ["a small project", {}],
  ["a project in git's index", manyFiles()],
])("in %s", (_, bulk) => {
  // This has its point where letter case does not count, as on macOS.
  test("a rename that changes only letter case is undone", async () => {
    using project = createProject({ ...bulk, "a.ts": "a\n", "src/b.ts": "b\n" });
    const before = project.tree();
    const turn = project.turn();
    await project.run(turn, "mv a.ts t; mv t A.ts; mv src t; mv t Src; echo more >> A.ts");
    await turn.close();
    expect((await project.history().undo()).files.toSorted()).toEqual(["A.ts", "Src/b.ts", "a.ts", "src/b.ts"]);
    expect(project.tree()).toEqual(before);
  });

  test("undo and redo restore every byte and mode, and git takes the diff", async () => {
    using project = createProject({
      ...bulk,
      ".gitattributes": "* text=auto eol=lf ident filter=spy\n",
      ".gitignore": "local.conf\n",
      "crlf.bat": "a\r\nb\r\n",
      "latin1.txt": Buffer.from("café\n", "latin1"),
      "image.bin": Buffer.from([0, 1, 2, 255]),
      "long.txt": lines(10_000),
      "local.conf": "mine\n",
      secret: "private\n",
      swap: "a file\n",
      "folder/inner.txt": "inner\n",
      "nested/file.txt": "nested\n",
      'odd "näme"\n.txt': "odd\n",
    });
    project.sh(
      `chmod 600 secret local.conf; ln -s secret link; mkdir empty; echo x > "$(printf '${ODD_NAME.printf}')"`,
    );
    project.sh(`cd nested && git init -q && ${COMMIT}`);
    project.sh(
      "git init -q && git config filter.spy.clean 'touch ../ran; cat' && git config core.fsmonitor 'touch ../ran'",
    );
    const before = project.tree();
    const turn = project.turn();
    await project.run(
      turn,
      `printf 'c\\r\\n' >> crlf.bat; echo x >> latin1.txt; echo >> image.bin; perl -pi -e s/line/row/ long.txt; rm local.conf;
       chmod 644 secret; rm swap; mkdir swap; echo in > swap/in; rm -r folder; ln -s nested folder; rmdir empty;
       echo more >> nested/file.txt; rm link caf*; echo file > link; echo more >> odd*; mkdir -p new/deep; touch new/deep/x`,
    );
    await turn.close();
    const after = project.tree();
    expect(turn.files).toHaveLength(15);
    expect(turn.warnings).toEqual([]);

    await project.history().undo();
    expect(project.tree()).toEqual(before);
    await project.history().redo();
    expect(project.tree()).toEqual(after);
    expect(fs.existsSync(join(project.root, "ran"))).toBe(false);

    const patch = await project.diff();
    project.sh("rm -rf .git .gitattributes");
    project.sh("git apply -R", patch);
    for (const name of [
      "crlf.bat",
      "latin1.txt",
      "image.bin",
      "long.txt",
      "swap",
      "folder/inner.txt",
      "link",
      ODD_NAME.bytes,
      "nested/file.txt",
    ])
      expect(project.tree()[name], name).toBe(before[name]);
  });

  test("what the user changes between steps is neither listed nor undone", async () => {
    using project = createProject({ ...bulk, "a.txt": lines(20), "mine.txt": "1\n" });
    const turn = project.turn();
    await project.run(turn, "perl -pi -e 's/line 1$/first/' a.txt");
    project.sh("perl -pi -e 's/line 10/mine/' a.txt; echo 2 > mine.txt");
    await project.run(turn, "perl -pi -e 's/line 19/last/' a.txt");
    expect(turn.files).toEqual(["a.txt"]);
    expect(await project.diff()).not.toMatch(/^[-+]mine/m);
    await project.history().undo();
    expect([project.text("a.txt"), project.text("mine.txt")]).toEqual([lines(20).replace("line 10", "mine"), "2\n"]);
  });

  test("another session's edit during a command is its own", async () => {
    using project = createProject({ ...bulk, "shared.txt": lines(20) });
    const [one, other] = [project.turn("s"), project.turn("other")];
    await one.begin("call", { kind: "command", text: "make" });
    project.sh("echo 1 > built.txt; perl -pi -e 's/line 1$/one/' shared.txt");
    await project.edit(other, "new/theirs.txt", "theirs\n");
    await project.edit(other, "shared.txt", project.text("shared.txt").replace("line 10", "other"));
    project.sh("perl -pi -e 's/line 19/one/' shared.txt");
    await one.end("call");
    expect([one.files.toSorted(), other.files]).toEqual([
      ["built.txt", "shared.txt"],
      ["new/theirs.txt", "shared.txt"],
    ]);
    await project.history().undo();
    expect(project.text("shared.txt")).toBe(lines(20).replace("line 10", "other"));
  });

  test("dependency and build folders are left out, unless git tracks a file or an edit names it", async () => {
    using project = createProject({
      ...bulk,
      ".gitignore": "dist\n*.log\n",
      "dist/tracked.js": "1\n",
      "src/build/a.ts": "1\n",
    });
    project.sh(`git init -q && git add -f dist && ${COMMIT}`);
    const turn = project.turn();
    await project.edit(turn, "node_modules/x/patched.js", "1\n");
    await project.run(
      turn,
      "echo 2 | tee dist/out.js dist/tracked.js src/build/a.ts dev.log node_modules/x/other.js node_modules/x/patched.js",
    );
    expect(turn.files.toSorted()).toEqual(["dist/tracked.js", "node_modules/x/patched.js", "src/build/a.ts"]);
    await project.run(turn, "rm .gitignore");
    await project.history().undo();
    expect(project.sh("cat dist/out.js dist/tracked.js; ls node_modules/x")).toBe("2\n1\nother.js\n");
  });

  test("an ignored file counts once git tracks it, also if it is large", async () => {
    const bundle = "x".repeat(MAX_IGNORED_FILE_BYTES + 1);
    using project = createProject({ ...bulk, ".gitignore": "dist\n", "dist/a.js": "1\n", "dist/bundle.js": bundle });
    project.sh("git init -q");
    await project.run(project.turn(), "touch first.txt");
    project.sh("git add -f dist");
    const before = project.tree();
    await project.run(project.turn(), "echo 2 | tee dist/a.js dist/bundle.js");
    expect((await project.history().undo()).files.toSorted()).toEqual(["dist/a.js", "dist/bundle.js"]);
    expect(project.tree()).toEqual(before);
  });

  test("a project that a command deleted comes back", async () => {
    using project = createProject({ ...bulk, "src/a.txt": "a\n" });
    const before = project.tree();
    await project.run(project.turn(), 'rm -r "$PWD"');
    await project.history().undo();
    expect(project.tree()).toEqual(before);
  });

  test("a turn that the worker died in is undone, without what changed after that", async () => {
    using project = createProject({ ...bulk, "a.txt": "a\n", "b.txt": "b\n", "../notes/2026/old.txt": "mine\n" });
    const turn = project.turn();
    await project.edit(turn, "a.txt", "edited\n");
    await turn.begin("call", { kind: "command", text: "rm b.txt" });
    project.sh("rm b.txt");
    const log = join(project.root, "aos/snapshots/sessions/s/changes.jsonl");
    const diedAt = new Date();
    await sleep(300);
    project.put("later.txt", "mine\n");
    project.sh("mv ../notes .");
    fs.utimesSync(log, diedAt, diedAt);
    await project.restart().recover({ sessionId: "s", cwd: project.cwd }, 1);
    expect((await project.history().undo()).files).toEqual(["a.txt", "b.txt"]);
    expect([project.text("a.txt"), project.text("b.txt"), project.text("later.txt")]).toEqual(["a\n", "b\n", "mine\n"]);
  });
});

test("a file that changed since stops the whole undo, and a forced one is taken back by redo", async () => {
  using project = createProject({ "a.txt": "a\n", "b.txt": "b\n" });
  await project.run(project.turn(), "echo 1 | tee a.txt b.txt");
  project.put("b.txt", "mine\n");
  const tree = project.tree();
  await expect(project.history().undo()).rejects.toThrow("b.txt changed since");
  expect(project.tree()).toEqual(tree);
  await project.history().undo({ force: true });
  expect(project.text("b.txt")).toBe("b\n");
  await project.history().redo();
  expect(project.tree()).toEqual(tree);
});

test("a forced undo that was cut short is finished by the next, and redo still has what it replaced", async () => {
  using project = createProject({ "a.txt": "a\n", "b.txt": "b\n" });
  await project.run(project.turn(), "echo 1 | tee a.txt b.txt");
  project.put("a.txt", "mine\n");
  await project.history().undo({ force: true });
  project.sh("echo 1 > b.txt; perl -ni -e 'print unless eof' ../aos/snapshots/sessions/s/changes.jsonl");
  await project.history().undo();
  expect(project.sh("cat a.txt b.txt")).toBe("a\nb\n");
  await project.history().redo();
  expect(project.sh("cat a.txt b.txt")).toBe("mine\n1\n");
});

test("overlapping commands are disputed also where one session works in a subfolder of the other's project", async () => {
  using project = createProject({ "top.txt": "0\n", "app/a.txt": "0\n" });
  const [outer, inner] = [project.turn(), project.store.record({ sessionId: "inner", cwd: project.path("app") }, 1)];
  await outer.begin("call", { kind: "command", text: "make" });
  await inner.begin("call", { kind: "command", text: "make" });
  project.sh("echo 1 | tee top.txt app/a.txt");
  await inner.end("call");
  await outer.end("call");
  await project.run(outer, "cd app; touch later.txt");
  expect([outer.disputed, inner.disputed]).toEqual([["app/a.txt"], ["a.txt"]]);
  expect(outer.warnings).toEqual([expect.stringContaining("another session")]);
});

test("a discarded attempt leaves no trace in its turn", async () => {
  using project = createProject({ "a.txt": "0\n" });
  await project.run(project.turn(), "echo 1 | tee a.txt b.txt");
  expect((await project.history().discard(1, 1)).files.toSorted()).toEqual(["a.txt", "b.txt"]);
  await project.edit(project.store.record({ sessionId: "s", cwd: project.cwd }, 1), "a.txt", "2\n");
  expect(project.history().turns).toMatchObject([{ files: ["a.txt"] }]);
  expect(await project.diff()).toContain("-0\n+2\n");
});

test("undo walks back over the turns that changed files", async () => {
  using project = createProject({ "a.txt": "0\n" });
  await project.edit(project.turn(), "a.txt", "1\n");
  await project.edit(project.turn(), "a.txt", "2\n");
  const idle = project.turn();
  await project.edit(idle, "a.txt", "3\n");
  await project.run(idle, "echo 2 > a.txt");
  expect(idle.files).toEqual([]);
  expect((await project.history().undo()).turn).toBe(2);
  expect(await project.diff()).toContain("-0\n+1\n");
  expect((await project.history().undo()).turn).toBe(1);
  await expect(project.history().undo()).rejects.toThrow("nothing to undo");
  expect((await project.history().redo()).turn).toBe(1);
  expect(project.text("a.txt")).toBe("1\n");
});

test("where the user and the turn changed the same line in turns, undo refuses and the diff shows both parts", async () => {
  using project = createProject({ "a.txt": "0\n" });
  const turn = project.turn();
  await project.edit(turn, "a.txt", "1\n");
  project.put("a.txt", "mine\n");
  await project.edit(turn, "a.txt", "mine 2\n");
  await expect(project.history().undo()).rejects.toThrow("a.txt");
  expect(await project.diff()).toMatch(/-0\n\+1\n[^]*-mine\n\+mine 2\n/);
});

test("an obstacle met half way puts everything back, and no write goes through a link", async () => {
  using project = createProject({ "a.txt": "a\n", "z/b.txt": "b\n" });
  await project.run(project.turn(), "echo 1 > a.txt; rm z/b.txt");
  project.sh("mkdir ../outside; ln a.txt ../outside/hard; rmdir z; ln -s ../outside z");
  const tree = project.tree();
  await expect(project.history().undo({ force: true })).rejects.toThrow("z is no longer a folder");
  expect(project.tree()).toEqual(tree);
  project.sh("rm z; ln -f a.txt ../outside/hard");
  await project.history().undo();
  expect(project.sh("cat a.txt ../outside/*")).toBe("a\n1\n");
});

test("what is too large is named, and its loss stops an undo", async () => {
  const data = Object.fromEntries(Object.keys(manyFiles()).map((name) => [`data/${name}`, ""]));
  using project = createProject({ ...data, ".gitignore": "data\n*.db\n", "dev.db": Buffer.alloc(2_000_000) });
  project.sh(`dd if=/dev/null of=video.mp4 bs=1 seek=${MAX_FILE_BYTES + 1}`);
  const turn = project.turn();
  await project.run(turn, "echo >> dev.db; rm video.mp4; rm -r data; touch a.txt");
  expect(turn.files.toSorted()).toEqual(["a.txt", "data", "video.mp4"]);
  expect(turn.warnings).toEqual([
    expect.stringMatching(/cannot bring back: .*video.mp4/),
    expect.stringContaining("dev.db"),
  ]);
  await expect(project.history().undo()).rejects.toThrow("too large");
  expect(await project.history().undo({ force: true })).toMatchObject({
    files: ["a.txt"],
    warnings: [expect.any(String)],
  });
});

test("the home folder gets no snapshot, but its edits are recorded", async () => {
  using project = createProject({}, "../home");
  const turn = project.turn();
  await project.run(turn, "touch a.txt");
  await project.edit(turn, "b.txt", "b\n");
  expect([turn.files, turn.warnings]).toEqual([["b.txt"], [expect.stringContaining("home")]]);
});

test("a private file that was renamed stays out of a diff", async () => {
  using project = createProject({ ".env": "PASSWORD=hunter2\n" });
  await project.run(project.turn(), "mv .env env.bak");
  expect(await project.diff()).toMatch(/^# ".env" was deleted.*\n# "env.bak" was added.*\n$/);
});

test("a diff keeps secrets out, and applies from anywhere in a repository", async () => {
  using project = createProject({ "a.txt": "a\n" }, "sub");
  project.sh("git init -q ..");
  await project.run(
    project.turn(),
    `echo b > a.txt; echo PASSWORD=hunter2 > .env; echo ${KEY} > key.txt; printf '\\0${KEY}' > key.bin`,
  );
  const diff = await project.diff();
  expect(diff).toContain('".env" was added');
  expect(diff).not.toMatch(new RegExp(`hunter2|${KEY}|binary patch`));
  project.sh("git apply -R", diff);
  expect(project.text("a.txt")).toBe("a\n");
  project.sh("cd .. && git apply", diff);
  expect(project.text("a.txt")).toBe("b\n");
});

test("a member's changes count for its leader, and two announced edits of one file make one change", async () => {
  using project = createProject({ "a.txt": "0\n" });
  const leader = project.turn();
  const member = leader.forMember();
  await project.run(member, "touch b.txt");
  for (const callId of ["1", "2"]) await leader.begin(callId, { kind: "edit", paths: [project.path("a.txt")] });
  for (const callId of ["1", "2"]) {
    project.put("a.txt", `${callId}\n`);
    await leader.end(callId);
  }
  expect([leader.files, member.files]).toEqual([["b.txt", "a.txt"], ["b.txt"]]);
  const revision = leader.revisions()[1];
  expect([revision?.kind, await revision?.before(), await revision?.after()]).toEqual(["modified", "0\n", "2\n"]);
});

test.each(["a.txt.tmp.15703.abcbd9678586", "a.txt.3f9a01.tmp"])(
  "an edit's temporary file %s is not the work of a command that ends meanwhile",
  async (temporary) => {
    using project = createProject();
    const turn = project.turn();
    await turn.begin("command", { kind: "command", text: "touch a.txt.map" });
    await turn.begin("edit", { kind: "edit", paths: [project.path("a.txt")] });
    project.put("a.txt.map", "");
    project.put(temporary, "a\n");
    await turn.end("command");
    fs.renameSync(project.path(temporary), project.path("a.txt"));
    await turn.end("edit");
    expect(turn.files.toSorted()).toEqual(["a.txt", "a.txt.map"]);
  },
);

test("the store is private, and removing or pruning leaves no content", async () => {
  using project = createProject({ "a.txt": "a\n" });
  const stored = (): string => project.sh("find ../aos -type f");
  await project.run(project.turn(), "echo b > a.txt");
  expect(fs.statSync(join(project.root, "aos/snapshots")).mode & 0o777).toBe(0o700);
  await project.store.remove({ sessionId: "s", cwd: project.cwd });
  expect(stored()).toBe("");
  await project.run(project.turn("other"), "echo c > a.txt");
  await project.store.prune();
  expect(project.history("other").turns).toHaveLength(1);
  await project.store.prune(Date.now() + RECORD_LIFE_MS + 1000);
  expect(stored()).toBe("");
});

test("a session that is removed during another's command leaves the snapshot only until that ends", async () => {
  using project = createProject({ "a.txt": "a\n" });
  const turn = project.turn("other");
  await turn.begin("call", { kind: "command", text: "rm a.txt" });
  await project.store.remove({ sessionId: "s", cwd: project.cwd });
  project.sh("rm a.txt");
  await turn.end("call");
  expect(project.sh("ls ../aos/snapshots/projects")).toBe("");
  await project.history("other").undo();
  expect(project.text("a.txt")).toBe("a\n");
});

test("a diff with CRLF is taken back in a repository that converts line endings", async () => {
  using project = createProject({ "a.bat": "a\r\nb\r\n" });
  project.sh(`git init -q && git config core.autocrlf true && ${COMMIT}`);
  await project.edit(project.turn(), "a.bat", "a\r\nc\r\n");
  project.sh("git apply -R", await project.diff());
  expect(project.text("a.bat")).toBe("a\r\nb\r\n");
});

test("a snapshot that is deleted during a command gives a warning, and no file passes for new", async () => {
  using project = createProject(manyFiles());
  const turn = project.turn();
  await project.run(turn, "rm -r ../aos/snapshots/projects");
  expect([turn.files, turn.warnings]).toEqual([[], [expect.stringContaining("deleted")]]);
  await project.run(turn, "rm bulk/0/0.txt");
  expect(turn.files).toEqual(["bulk/0/0.txt"]);
});

/** A turn that begins when the files in and beside the project are no longer new. */
async function laterTurn(project, command) {
  project.sh("mkdir ../photos; echo only > ../photos/p.txt");
  await sleep(2 * CLOCK_SLACK_MS);
  const turn = project.turn();
  await project.run(turn, command);
  await turn.close();
}

test.each([
  ["mv ../photos/p.txt .", "p.txt"],
  ["mv a.txt b.txt; mv ../photos .", "photos/p.txt"],
])("neither undo nor a fresh attempt deletes the only copy after `%s`", async (command, name) => {
  using project = createProject({ "a.txt": "a\n" });
  const before = project.tree();
  await laterTurn(project, command);
  await expect(project.history().undo()).rejects.toThrow(`${name} was moved here`);
  await expect(project.history().discard(1, 1)).rejects.toThrow(`${name} was moved here`);
  expect(project.text(name)).toBe("only\n");
  project.sh(`mv ${name} ../back.txt`);
  await project.history().undo();
  expect(project.tree()).toEqual(before);
});

test.each([
  "mv a.txt b.txt",
  "mv a.txt b.txt; echo more >> b.txt",
  "mv a.txt a.bak; echo new > a.txt",
  "cp -p ../photos/p.txt .",
  "ln ../photos/p.txt .",
  "echo new > ../new.txt; mv ../new.txt .",
])("`%s` moves nothing of the user's in, so it is undone", async (command) => {
  using project = createProject({ "a.txt": "a\n" });
  const before = project.tree();
  await laterTurn(project, command);
  await project.history().undo();
  expect(project.tree()).toEqual(before);
});

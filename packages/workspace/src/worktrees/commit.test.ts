import { existsSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { forAll } from "../../../../test/support/fuzz.ts";
import { startTask } from "../../test/task.ts";

describe("the branch gets", () => {
  test("what the task added, changed, moved and deleted, whatever the names", async () => {
    const task = await startTask({ "a.txt": "a", "b.txt": "b", "c.txt": "c", "dir/d.txt": "d", "run.sh": "" });
    task.edit(":(top)[x] *.md", "odd");
    task.command("echo more >> a.txt; mv b.txt moved.txt; rm c.txt; rm -r dir; echo file > dir; chmod +x run.sh");
    await task.commit();
    expect(task.onBranch()).toEqual([
      ":(top)[x] *.md",
      "a.txt",
      "b.txt",
      "c.txt",
      "dir",
      "dir/d.txt",
      "moved.txt",
      "run.sh",
    ]);
    expect(task.sh("git status --porcelain")).toBe("");
  });

  test("nothing that the user or the check left or staged there, and that stays as it was", async () => {
    const task = await startTask({ "a.txt": "a", "b.txt": "b" });
    task.sh("echo mine > staged.txt; echo mine > a.txt; git add .; echo mine > b.txt; echo x > report.txt");
    const before = task.sh("git status --porcelain");
    task.edit("new.txt", "new");
    await task.commit();
    expect([task.onBranch(), task.sh("git status --porcelain")]).toEqual([["new.txt"], before]);
  });

  test("no commit for a turn that changed nothing, even with HEAD detached", async () => {
    const task = await startTask();
    task.sh("git checkout -q --detach; echo mine > notes.txt");
    task.command("ls");
    await task.commit();
    expect(task.sh("git rev-list --count --all")).toBe("1");
  });

  test("no env file, but its template", async () => {
    const task = await startTask({ "old.env": "KEY=1" });
    task.edit("api/.env.local", "KEY=2");
    task.command("echo KEY= > .env.example; rm old.env; git add --all");
    expect(await task.commit()).toEqual(["api/.env.local"]);
    expect(task.onBranch()).toEqual([".env.example", "old.env"]);
  });

  test("no build output, ignored or not", async () => {
    const task = await startTask({ ".gitignore": "dist/\n*.log\nlib/\n", "build.sh": "mkdir lib; echo 1 > lib/a.js" });
    task.command("mkdir dist __pycache__ build; echo 1 > dist/a.js; echo 1 > test.log; touch __pycache__/a.pyc");
    task.command("sh build.sh; cat lib/a.js; cd build; echo 1 > deploy.sh");
    await task.commit();
    expect(task.onBranch()).toEqual(["build/deploy.sh"]);
  });

  test("no link to the user's own folder, but any other link", async () => {
    const task = await startTask({ ".gitignore": "data/\n" });
    task.inProject("mkdir data; echo 1 > data/only.csv");
    task.command(`ln -s ${task.project}/data data; ln -s README.md docs.md; ln -s /etc/hosts hosts`);
    expect(await task.commit()).toEqual(["data"]);
    expect(task.onBranch()).toEqual(["docs.md", "hosts"]);
  });

  test("the real file of an edit that went through a link", async () => {
    const task = await startTask({ "real/a.md": "a" }, "ln -s real/a.md link.md; ln -s real folder");
    task.edit("link.md", "changed");
    task.edit("folder/b.md", "new");
    await task.commit();
    expect(task.onBranch()).toEqual(["real/a.md", "real/b.md"]);
  });

  test("what a command changed in the index alone", async () => {
    const task = await startTask({ "logs/a.log": "a", "b.txt": "b" });
    task.sh("git rm -q --cached b.txt");
    task.command("git rm -rq --cached logs/");
    task.edit(".gitignore", "logs/\n");
    await task.commit();
    expect(task.onBranch()).toEqual([".gitignore", "logs/a.log"]);
  });

  test("a file that a command names and no snapshot held, and all of a turn that was stored without a record", async () => {
    const task = await startTask({ "make.sh": "echo 1 > made.txt" });
    task.command("echo 1 > huge.bin; sh make.sh");
    task.work.changed.length = 0;
    await task.commit();
    expect(task.onBranch()).toEqual(["huge.bin"]);
    task.work.commands[0].isRecorded = false;
    await task.commit();
    expect(task.onBranch()).toEqual(["huge.bin", "made.txt"]);
  });

  test("what a command changed above the task's folder, where no snapshot looks", async () => {
    const task = await startTask({ "app/install.sh": "echo 2 > ../lock; rm ../old/a", lock: "1", "old/a": "" });
    task.command("cd app; sh install.sh");
    Object.assign(task.work, { folder: `${task.path}/app`, changed: [] });
    await task.commit();
    expect(task.onBranch()).toEqual(["lock", "old/a"]);
  });

  test("a merge whose conflict the model has edited away", async () => {
    const task = await startTask({ "a.txt": "a\n" });
    task.inProject("echo theirs > a.txt; echo b > b.txt; git add .; git commit -qm theirs");
    task.sh("echo ours > a.txt; git commit -qam ours; git merge main || true; echo mine > mine.txt; git add mine.txt");
    task.edit("a.txt", "both\n");
    await task.commit();
    expect(task.sh("git diff --name-only main HEAD; git rev-list --count HEAD..main")).toBe("a.txt\n0");
  });

  test.each([
    ["echo both > a.txt", "both"],
    ["git checkout -q --ours a.txt", "ours"],
    ["rm a.txt", "gone"],
  ])("a merge whose conflict the model has resolved with %s", async (command, content) => {
    const task = await startTask({ "a.txt": "a\n" });
    task.inProject("echo theirs > a.txt; git commit -qam theirs");
    task.sh("echo ours > a.txt; git commit -qam ours; git merge main || true");
    task.command(command);
    await task.commit();
    expect(task.sh("git show HEAD:a.txt || echo gone; git rev-list --count HEAD..main")).toBe(`${content}\n0`);
  });

  test("the rest of the work beside a submodule that was only checked out", async () => {
    const task = await startTask({}, "SUBMODULE");
    task.command("git -c protocol.file.allow=always submodule -q update --init");
    task.edit("a.txt", "a");
    await task.commit();
    expect(task.onBranch()).toEqual(["a.txt"]);
  });

  test("a deleted file that an undo brought back, but no key that the branch never had", async () => {
    const task = await startTask(
      { ".gitignore": "lib/\n", "lib/a.js": "1", "a.env": "KEY=", "b.env": "KEY=" },
      "git add -f lib",
    );
    task.command("rm -r lib a.env b.env");
    await task.commit();
    task.sh("mkdir lib; printf 1 > lib/a.js; printf KEY= > a.env; printf KEY=mine > b.env");
    task.work.commands.length = 0;
    await task.commit({ isRestoration: true });
    expect(task.onBranch()).toEqual(["b.env"]);
  });

  test("an ignored file that the model wrote, if asked to, or once it is added by force", async () => {
    const task = await startTask({ ".gitignore": "lib/\n" });
    task.edit("lib/a.js", "1");
    await task.commit({ takesIgnored: true });
    task.edit("lib/b.js", "1");
    task.sh("git add --force lib/b.js");
    await task.commit();
    expect(task.onBranch()).toEqual(["lib/a.js", "lib/b.js"]);
  });
});

const CONFLICT =
  "git checkout -qb other; echo x > a.txt; git commit -qam x; git checkout -q -; echo y > a.txt; git commit -qam y";
const INIT_SUBMODULE = "git -c protocol.file.allow=always submodule -q update --init";

test.each([
  ["an ignored file that was edited", (task) => task.edit("lib/notes", "1"), "Git ignores lib/notes"],
  ["an ignored source from a command", (task) => task.command("mkdir lib; echo 1 > lib/h.js"), "Git ignores lib/h.js"],
  ["a source moved to where git ignores it", (task) => task.command("mkdir lib; mv h.js lib/"), "Git ignores lib/h.js"],
  [
    "an ignored source that no snapshot held",
    (task) => (task.command("mkdir lib; echo 1 | tee lib/h.js"), (task.work.changed.length = 0)),
    "Git ignores lib/h.js",
  ],
  ["a file in an empty submodule", (task) => task.edit("sub/a.js", "1"), "submodule sub"],
  ["a change in a submodule", (task) => task.command(`${INIT_SUBMODULE}; echo 1 > sub/README.md`), "submodule sub"],
  [
    "a commit in a submodule",
    (task) => task.command(`${INIT_SUBMODULE}; cd sub; echo 1 > README.md; git commit -qam x`),
    "submodule sub",
  ],
  ["a nested repository", (task) => task.command("git init -q app; echo 1 > app/a.js"), "app is a git repository"],
  ["another branch", (task) => task.command("git checkout -qb feature"), "on the branch feature"],
  [
    "an edit that was committed on another branch",
    (task) => {
      task.edit("b.txt", "b");
      task.command("git checkout -qb feature; git add .; git commit -qm b; git checkout -q -");
    },
    "b.txt is on the branch feature",
  ],
  ["a detached HEAD", (task) => task.command("git checkout -q --detach"), "on no branch"],
  ["a conflict", (task) => task.command(`${CONFLICT}; git merge other || true`), "conflict in a.txt"],
  [
    "a conflict that has no markers, since one side deleted the file",
    (task) => task.command(`${CONFLICT}; git rm -q a.txt; git commit -qm gone; git merge other || true`),
    "conflict in a.txt",
  ],
  [
    "a conflict in a binary file",
    (task) => task.command(`${CONFLICT}; printf 'y\\0' > a.txt; git commit -qam binary; git merge other || true`),
    "conflict in a.txt",
  ],
  [
    "a conflict that was edited in part",
    (task) => (task.command(`${CONFLICT}; git merge other || true`), task.edit("a.txt", "x\n>>>>>>> other\n")),
    "conflict in a.txt",
  ],
  ["a tracked env file", (task) => task.edit(".env.test", "KEY=2"), "never commits .env.test"],
  ["a file in the user's checkout", (task) => task.edit(`${task.project}/stray.js`, "1"), "outside its worktree"],
  ["a locked index", (task) => task.sh("touch $(git rev-parse --git-path index.lock)"), "index.lock"],
  ["a locked branch", (task) => task.sh("touch $(git rev-parse --git-path refs/heads/aos/1.lock)"), "1.lock"],
  ["a deleted .git", (task) => task.command("rm .git"), "no longer knows"],
])("with %s nothing is committed, and removal loses nothing", async (_, arrange, why) => {
  const task = await startTask(
    { ".gitignore": "lib/\n", "a.txt": "a\n", "h.js": "", ".env.test": "KEY=1" },
    "SUBMODULE",
  );
  arrange(task);
  task.edit("work.txt", "work");
  await expect(task.commit()).rejects.toThrow(why);
  expect(task.onBranch()).not.toContain("work.txt");
  const place = await task.remove().catch(() => task.path);
  expect(existsSync(`${place}/work.txt`)).toBe(true);
});

test("the diff has the task's commits and its pending work, and no env file or file of the user's", async () => {
  const task = await startTask({ ".gitignore": "lib/\n", "a.txt": "a\r\n", ".env": "KEY=1\n" });
  task.command("printf 'caf\\351\\n' > latin.txt");
  task.command("printf 'b\\r\\n' > a.txt; printf '\\0\\1' > b.bin; echo KEY=2 > .env; git commit -qam model");
  task.edit("lib/h.js", "1\n");
  task.sh("echo mine > mine.txt; git add mine.txt");
  const diff = await task.diff();
  expect(diff.match(/(?<=^diff --git a\/)\S+/gm)).toEqual(["a.txt", "b.bin", "latin.txt", "lib/h.js"]);
  expect(diff).toContain("+b\r\n");
  task.inProject("git apply", diff);
  const checksums = "cksum a.txt b.bin latin.txt lib/h.js";
  expect(task.inProject(checksums)).toBe(task.sh(checksums));
});

test("however the task's changes and the user's mix, the branch gets exactly the task's, and the user's stay", async () => {
  const files = (owner) => ["old", "new", "dir/old", "dir/new"].map((name) => `${name}-${owner}`);
  const actions = {
    write: "mkdir -p dir; echo $N > $F",
    remove: "rm -f $F",
    chmod: "chmod +x $F || true",
    stage: "git add $F || true",
  };
  const step = fc.record({
    owner: fc.constantFrom("task", "user"),
    file: fc.nat(3),
    action: fc.constantFrom(...Object.values(actions)),
    commits: fc.boolean(),
  });
  const start = Object.fromEntries(
    [...files("task"), ...files("user")].filter((file) => file.includes("old")).map((file) => [file, file]),
  );
  const check = async (steps) => {
    const task = await startTask(start);
    const statusOf = (owner) => task.sh(`git status --porcelain --untracked-files=all --no-renames -- '*-${owner}'`);
    for (const [index, { owner, file, action, commits }] of steps.entries()) {
      task[owner === "task" ? "command" : "sh"](`N=${index} F=${files(owner)[file]}; ${action}`);
      if (!commits && index < steps.length - 1) continue;
      const before = statusOf("user");
      await task.commit();
      expect([statusOf("task"), statusOf("user")]).toEqual(["", before]);
      Object.assign(task.work, { changed: [], commands: [] });
    }
    expect(task.onBranch().filter((file) => file.endsWith("user"))).toEqual([]);
  };
  await forAll(fc.array(step, { minLength: 4, maxLength: 8 }), check, 4);
});

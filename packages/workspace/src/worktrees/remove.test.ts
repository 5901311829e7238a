import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { startTask } from "../../test/task.ts";

async function finishedTask(...start) {
  const task = await startTask(...start);
  task.edit("a.txt", "one\n");
  await task.commit();
  task.edit("b.txt", "two\n");
  await task.commit();
  return task;
}

const SQUASH = "git merge -q --squash aos/1; git commit -qm squashed";

test.each([
  ["merged", "git merge -q aos/1"],
  ["squashed", SQUASH],
  ["squashed, and changed again since", `${SQUASH}; echo later > a.txt; git commit -qam later`],
  ["picked commit by commit", "git commit -q --allow-empty -m other; git cherry-pick main..aos/1"],
  ["tagged", "git tag keep aos/1"],
])("a branch that was %s is removed with its worktree", async (_, merge) => {
  const task = await finishedTask();
  await expect(task.remove()).rejects.toThrow("not merged");
  task.inProject(merge);
  await task.remove();
  expect([existsSync(task.path), task.inProject("git branch; git worktree list | wc -l | xargs")]).toEqual([
    false,
    "* main\n1",
  ]);
});

test.each([
  ["a squash of only a part", "git cherry-pick aos/1~1", ""],
  ["a commit after the squash", SQUASH, "echo ' one' > a.txt; git commit -qam indent"],
  ["the same change in another task", `git checkout -qb aos/2; ${SQUASH}; git checkout -q main`, ""],
  ["a commit on a detached HEAD", "git merge -q aos/1", "git checkout -q --detach; git commit -q --allow-empty -m x"],
])("%s does not count as merged, unless forced", async (_, inProject, inWorktree) => {
  const task = await finishedTask();
  task.inProject(inProject);
  task.sh(inWorktree);
  await expect(task.remove()).rejects.toThrow("not merged");
  await task.remove(true);
  expect(existsSync(task.path)).toBe(false);
});

test.each([
  ["the user's new file", (task) => task.sh("git config status.showUntrackedFiles no; echo 1 > draft"), "draft"],
  ["the user's change", (task) => task.sh("echo 1 > a.txt"), "a.txt"],
  ["an ignored file that the model wrote", (task) => task.edit("local/notes.md", "1"), "local/notes.md"],
  ["an ignored env file that the model wrote", (task) => task.edit("local/.env", "1"), "local/.env"],
  ["the user's ignored file", (task) => task.sh("mkdir local; echo 1 > local/notes.md"), "local/notes.md"],
  [
    "the user's ignored file that a check found there",
    (task) => (task.sh("mkdir local; echo 1 > local/.env"), task.check("echo 1 > local/report.xml")),
    "local/.env",
  ],
  ["a file in an empty submodule", (task) => task.sh("echo 1 > sub/a.js"), "sub"],
  [
    "a file of the check's that the user changed",
    async (task) => (await task.check("echo 1 > out"), task.sh("sleep 0.02; echo 2 > out")),
    "out",
  ],
  [
    "a file of the user's that the check changed",
    (task) => (task.sh("echo 1 > out"), task.check("echo 2 > out")),
    "out",
  ],
])("%s holds up removal, and is named", async (_, arrange, file) => {
  const task = await finishedTask({ ".gitignore": "local/\n" }, "SUBMODULE");
  task.inProject("git merge -q aos/1");
  await arrange(task);
  await expect(task.remove()).rejects.toThrow(`uncommitted work: ${file}.`);
});

test("what the check and the model's commands built does not, and a link's target is left alone", async () => {
  const task = await finishedTask({ ".gitignore": "local/\ndata/\n" }, "SUBMODULE");
  task.inProject("git merge -q aos/1; mkdir data; echo 1 > data/only.csv");
  task.command("mkdir local __pycache__; touch local/built __pycache__/a.pyc");
  task.command("git -c protocol.file.allow=always submodule -q update --init");
  await task.check(`echo 1 > report.xml; ln -s ${task.project}/data data`);
  await task.check("echo 2 > report.xml; git add report.xml");
  await task.remove();
  expect([existsSync(task.path), task.inProject("cat data/only.csv")]).toEqual([false, "1"]);
});

test("nor do the ignored files of the set-up, the check and other tools", async () => {
  const task = await finishedTask({ ".gitignore": ".env\n*.xml\ndist\nenv\nnode_modules\n.idea\n" });
  task.inProject("git merge -q aos/1");
  task.sh("for f in dist/a.js env/pyvenv.cfg node_modules/a.js .idea/a; do mkdir ${f%/*}; touch $f; done");
  await task.check("echo KEY=1 > .env");
  task.command("echo 1 > report.xml");
  await task.check("rm report.xml; echo 22 > report.xml");
  await task.remove();
  expect(existsSync(task.path)).toBe(false);
});

test("a worktree whose folder is gone is forgotten, and the user's own absent one is not", async () => {
  const task = await finishedTask();
  task.inProject(`git worktree add -q --detach ../usb; mv ../usb ../unplugged; rm -r ${task.path}`);
  await expect(task.remove()).rejects.toThrow("not merged");
  task.inProject("git merge -q aos/1");
  await task.remove();
  expect(task.inProject("git worktree list --porcelain").match(/(?<=^worktree .*\/)\w+$/gm)).toEqual([
    "project",
    "usb",
  ]);
});

test("with the project gone, the work is moved aside, or deleted if forced", async () => {
  const [task, forced] = [await finishedTask(), await finishedTask()];
  for (const each of [task, forced]) each.inProject("rm -rf ../project");
  expect(existsSync(`${await task.remove()}/a.txt`)).toBe(true);
  expect([await forced.remove(true), existsSync(task.path), existsSync(forced.path)]).toEqual([
    undefined,
    false,
    false,
  ]);
});

test("a branch that the user has checked out stays", async () => {
  const task = await finishedTask();
  task.sh("git checkout -q --detach");
  task.inProject("git merge -q aos/1; git checkout -q aos/1");
  await task.remove();
  expect([existsSync(task.path), task.inProject("git branch --show-current")]).toEqual([false, "aos/1"]);
});

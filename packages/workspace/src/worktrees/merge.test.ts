import { expect, test } from "vitest";
import { startTask } from "../../test/task.ts";
import { beginMerge, mergeBranch, uncommittedWork } from "./merge.ts";

const STATE =
  "git rev-parse HEAD; git status --porcelain --ignored; git stash list; find . -name .git -prune -o -type f -exec cksum {} + | sort";

async function finishedTask() {
  const task = await startTask({ ".gitignore": "data/\n*.local\n", "a.txt": "a\n", "b.txt": "b\n" });
  task.edit("a.txt", "task\n");
  await task.commit();
  task.edit("new.txt", "new\n");
  await task.commit();
  return {
    ...task,
    merge: (squash = false) => mergeBranch(task.project, "aos/1", { env: task.env, message: "Title", squash }),
  };
}

const MOVE_ON = "echo c > c.txt; git add .; git commit -qm later";

test.each([
  ["a fast-forward", "", false, "Work\nWork\nstart"],
  ["a merge commit", MOVE_ON, false, "Merge aos/1: Title\nlater\nstart"],
  ["a squash", MOVE_ON, true, "Title\nlater\nstart"],
])("%s leaves the user's staged, changed, new and ignored files as they were", async (_, before, squash, log) => {
  const task = await finishedTask();
  task.inProject(before);
  task.inProject("echo 1 > staged; git add staged; echo mine > b.txt; echo 1 > draft; echo 1 > x.local");
  const status = task.inProject("git status --porcelain --ignored");
  expect(await task.merge(squash)).toMatchObject({ kind: "merged", into: "main", files: ["a.txt", "new.txt"] });
  expect(task.inProject("git status --porcelain --ignored")).toBe(status);
  expect(task.inProject("cat a.txt b.txt; git log --first-parent --format=%s")).toBe(`task\nmine\n${log}`);
  expect((await task.merge(squash)).kind).toBe("up_to_date");
  await task.remove();
});

test.each([
  ["an uncommitted change", "git config merge.autoStash true; echo mine > a.txt", "", "a.txt"],
  ["an untracked file", "echo mine > new.txt", "", "new.txt"],
  ["an ignored file", "echo mine > x.local", "echo 1 > x.local", "x.local"],
  ["an ignored folder, where the branch has a link", "mkdir data; echo 1 > data/only.csv", "ln -s /tmp data", "data"],
  ["an ignored file, where the branch has a folder", "echo 1 > x.local", "mkdir x.local; touch x.local/a", "x.local"],
  [
    "a merge of the user's",
    "git checkout -qb x; git commit -q --allow-empty -m x; git checkout -q -; git merge -q --no-ff --no-commit x",
    "",
    "middle of a merge",
  ],
])("with %s in the way, nothing changes", async (_, inProject, onBranch, named) => {
  const task = await finishedTask();
  task.sh(`${onBranch}\ngit add --force .; git commit -q --allow-empty -m more`);
  task.inProject(`${MOVE_ON}; ${inProject}`);
  const before = task.inProject(STATE);
  for (const squash of [false, true]) await expect(task.merge(squash)).rejects.toThrow(named);
  expect(task.inProject(STATE)).toBe(before);
});

test("a conflict changes nothing, and merges once the task has resolved it", async () => {
  const task = await finishedTask();
  task.inProject("echo user > a.txt; echo user > b.txt; git commit -qam user");
  const before = task.inProject(STATE);
  const conflict = await task.merge();
  expect([conflict.kind, conflict.files, task.inProject(STATE)]).toEqual(["conflict", ["a.txt"], before]);

  await beginMerge(task.worktree, conflict.head, task.env);
  expect(task.sh("cat a.txt")).toMatch(/^<{7}.*\ntask\n={7}\nuser\n>{7}/);
  task.edit("a.txt", "both\n");
  expect(await uncommittedWork(task.worktree, task.work, task.env)).toEqual(["a.txt"]);
  await task.commit();
  expect((await task.merge()).kind).toBe("merged");
  expect(task.inProject("cat a.txt b.txt")).toBe("both\nuser");
});

test("a resolution that was undone is a conflict again, so its markers never reach the project", async () => {
  const task = await finishedTask();
  task.inProject("echo user > a.txt; git commit -qam user");
  await beginMerge(task.worktree, (await task.merge()).head, task.env);
  const marked = `${task.sh("cat a.txt")}\n`;
  task.edit("a.txt", "both\n");
  await task.commit();
  task.edit("a.txt", marked);
  await task.commit({ isRestoration: true });
  const before = task.inProject(STATE);
  const conflict = await task.merge();
  expect([conflict.kind, conflict.files, task.inProject(STATE)]).toEqual(["conflict", ["a.txt"], before]);

  await beginMerge(task.worktree, conflict.head, task.env);
  task.edit("a.txt", "both again\n");
  await task.commit();
  expect([(await task.merge()).kind, task.inProject("cat a.txt")]).toEqual(["merged", "both again"]);
});

test("a branch that takes old markers out of the project merges", async () => {
  const task = await startTask({ "a.txt": `<<<<<<< HEAD\na\n=======\nb\n>>>>>>> ${"a".repeat(40)}\n` });
  task.edit("a.txt", "a\n");
  await task.commit();
  const merged = await mergeBranch(task.project, "aos/1", { env: task.env, message: "Title", squash: false });
  expect(merged.kind).toBe("merged");
});

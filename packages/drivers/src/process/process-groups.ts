import { readdirSync, readFileSync } from "node:fs";
import { execaSync } from "execa";

interface Member {
  pid: number;
  group: number;
}

/** The process groups of everything below `root`, but for the group that `root` leads. */
export function descendantGroups(root: number): Set<number> {
  const childrenOf = process.platform === "linux" ? childrenFromProc : childrenFromPs();
  const family = childrenOf(root);
  for (const { pid } of family) family.push(...childrenOf(pid));
  return new Set(family.map(({ group }) => group).filter((group) => group !== root));
}

/** The process groups of all that has `variable`, as NAME=VALUE, in its environment, whoever its parent is by now. */
export function groupsMarked(variable: string): Set<number> {
  if (process.platform !== "linux") {
    const { stdout } = execaSync("/bin/ps", ["-AEww", "-o", "pgid=,command="], { lines: true, reject: false });
    return new Set(stdout.filter((line) => line.includes(` ${variable}`)).map((line) => Number.parseInt(line)));
  }
  const isMarked = (pid: string): boolean =>
    unlessGone(() => readFileSync(`/proc/${pid}/environ`, "latin1").split("\0")).includes(variable);
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name) && isMarked(name));
  return new Set(pids.flatMap(memberFromProc).map(({ group }) => group));
}

/** Whether the group still had a member. Signal 0 only asks. */
export function signalGroup(group: number, signal: NodeJS.Signals | 0): boolean {
  // To the kernel, -0 is our own group and -1 is every process.
  if (!(group > 1)) return false;
  try {
    return process.kill(-group, signal);
  } catch {
    return false;
  }
}

function childrenFromProc(parent: number): Member[] {
  const threads = unlessGone(() => readdirSync(`/proc/${parent}/task`));
  const pids = threads.flatMap((thread) =>
    unlessGone(() => readFileSync(`/proc/${parent}/task/${thread}/children`, "latin1").match(/\d+/g) ?? []),
  );
  return pids.flatMap(memberFromProc);
}

function memberFromProc(pid: string): Member[] {
  return unlessGone(() => {
    // "pid (name) state parent group …", and the name may hold anything.
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    return [{ pid: Number(pid), group: Number(stat.slice(stat.lastIndexOf(")")).split(" ")[3]) }];
  });
}

function childrenFromPs(): (parent: number) => Member[] {
  const { stdout } = execaSync("/bin/ps", ["-A", "-o", "pid=,ppid=,pgid="], { lines: true, reject: false });
  const rows = stdout.map((line) => line.trim().split(/\s+/).map(Number));
  const byParent = Map.groupBy(rows, ([, parent]) => parent);
  return (parent) => (byParent.get(parent) ?? []).map(([pid = 0, , group = 0]) => ({ pid, group }));
}

/** A process may end at any moment while we read about it. */
function unlessGone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

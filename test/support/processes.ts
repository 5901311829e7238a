import { readdirSync, readFileSync } from "node:fs";

function readProc(pid: number, file: string) {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** The live processes that a sandbox has started, known by its home in their environment. Linux only. */
export function processesOf(home: string) {
  return readdirSync("/proc")
    .map(Number)
    .filter((pid) => pid && readProc(pid, "environ").split("\0").includes(`HOME=${home}`))
    .map((pid) => ({
      pid,
      parent: Number(/^PPid:\s*(\d+)/m.exec(readProc(pid, "status"))?.[1]),
      command: readProc(pid, "cmdline").replaceAll("\0", " ").trim(),
    }));
}

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these that is installed. An ordinary user's PATH often lacks the sbin folders. */
export function findProgram(...names: string[]) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin", "/usr/local/sbin"];
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Whether a suite must be skipped for want of a program. It says so, and in CI it fails instead. */
export function lacks(program: string | undefined, suite: string, remedy: string) {
  if (program) return false;
  const message = `The tests of ${suite} need a program that is not installed: ${remedy}`;
  if (process.env.CI) throw new Error(message);
  process.stderr.write(`Skipped. ${message}\n`);
  return true;
}

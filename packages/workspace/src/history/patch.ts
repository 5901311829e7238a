import { isUtf8 } from "node:buffer";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Change, type FileState } from "../files/file-state.ts";
import { joinByNul, PrivateGit } from "../files/private-git.ts";
import { bytesOf, type RawPath } from "../files/raw-path.ts";
import type { ChangeLog } from "../record/change-log.ts";

/** A patch has only UTF-8 in it, so that JSON can carry it. Any other bytes need git's binary form. */
export type Form = "text" | "binary";

export function formOf(name: RawPath, contents: Buffer[]): Form {
  return [bytesOf(name), ...contents].every((bytes) => isUtf8(bytes) && !bytes.includes(0)) ? "text" : "binary";
}

export interface FilePatch {
  text: string;
  added: number;
  removed: number;
}

/** Gives git's patch for each change that has one. Paths are relative, and none may come twice. */
export async function patchesOf(changes: Change[], form: Form, log: ChangeLog): Promise<Map<RawPath, FilePatch>> {
  const scratch = mkdtempSync(join(log.folder, "diff-"));
  const git = new PrivateGit(scratch);
  const config = ["-c", "core.protectNTFS=false", "-c", `core.quotePath=${form === "binary"}`];
  const run = (args: string[], input?: Buffer): Promise<Buffer> =>
    git.run([...config, ...args], {
      input,
      env: { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(log.objects.folder) },
    });
  const stage = (side: "before" | "after"): Promise<Buffer> =>
    run(
      ["update-index", "-z", "--index-info"],
      joinByNul(changes.flatMap((change) => indexLine(change.path, change[side]))),
    );
  try {
    git.create(form === "binary" ? "* -diff\n" : "* diff\n");
    await stage("before");
    const tree = (await run(["write-tree"])).toString().trim();
    rmSync(join(scratch, "index"), { force: true });
    await stage("after");
    const binary = form === "binary" ? ["--binary"] : [];
    return parse(await run(["diff-index", "--cached", "--numstat", "-z", "--patch", ...binary, tree]));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

function indexLine(path: RawPath, state: FileState): string[] {
  if (state.kind === "link") return [`120000 ${state.id}\t${path}`];
  return state.kind === "file" ? [`${state.mode & 0o100 ? "100755" : "100644"} ${state.id}\t${path}`] : [];
}

/** Git prints a line of counts for each file, an empty one, and then the patches in the same order. */
function parse(output: Buffer): Map<RawPath, FilePatch> {
  if (output.length === 0) return new Map();
  const countsEnd = output.indexOf("\0\0");
  const texts = sectionsOf(output.toString("utf8", countsEnd + 2));
  const counts = output.toString("latin1", 0, countsEnd).split("\0");
  return new Map(
    counts.map((line, index) => {
      const [added, removed, ...name] = line.split("\t");
      const patch = { text: texts[index] ?? "", added: Number(added) || 0, removed: Number(removed) || 0 };
      return [name.join("\t"), patch];
    }),
  );
}

/** One for each file. A file that became a link has two parts in a patch, under the same first line. */
export function sectionsOf(patch: string): string[] {
  const parts = patch.split(/(?<=\n)(?=diff --git )/).filter(Boolean);
  return [...Map.groupBy(parts, (part) => part.slice(0, part.indexOf("\n"))).values()].map((same) => same.join(""));
}

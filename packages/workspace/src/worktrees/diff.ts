import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { isEnvFile } from "../env-files.ts";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import { stage, withScratchIndex } from "./scratch-index.ts";
import { sortWork, takingIgnored } from "./sort-work.ts";
import type { Work } from "./work.ts";
import { openCheckout, type Worktree } from "./worktree.ts";

const PATCH = ["--binary", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv"];

/** What the task changed since its base, as a patch: its commits, and the `work` that is not committed yet. */
export async function diffWorktree({ path, base }: Worktree, work: Work, env: Environment): Promise<string> {
  const checkout = await openCheckout(path, env);
  if (!checkout) throw new WorkspaceError(`The worktree ${path} is gone, or git no longer knows it.`);
  const sorted = takingIgnored(await sortWork(checkout, work));
  return withScratchIndex(checkout, async (scratch, folder) => {
    await scratch.run("read-tree", "--reset", "HEAD");
    await stage(scratch, sorted);
    const files = await scratch.list(["diff-index", "--cached", "--name-only", "-z", base]);
    const hidden = files.filter(isEnvFile).map((file) => `:(exclude,literal)${file}`);
    // Through a file, because the runner trims the last line ending, which in a CRLF file is part of the patch.
    const patch = join(folder, "patch");
    await scratch.run("diff-index", "--cached", ...PATCH, `--output=${patch}`, base, "--", ...hidden);
    return readFile(patch, "utf8");
  });
}

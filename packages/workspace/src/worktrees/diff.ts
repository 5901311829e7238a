import { isUtf8 } from "node:buffer";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isEnvFile } from "../env-files.ts";
import { WorkspaceError } from "../errors.ts";
import type { Environment } from "../git.ts";
import type { Repository } from "./repository.ts";
import { stage, withScratchIndex } from "./scratch-index.ts";
import { classifyWork, includingIgnored } from "./classify-work.ts";
import type { Work } from "./work.ts";
import { openCheckout, type Worktree } from "./worktree.ts";

const PATCH = ["--binary", "--find-renames", "--no-color", "--no-ext-diff", "--no-textconv"];

/** What the task changed since its base, as a patch: its commits, and the `work` that is not committed yet. */
export async function diffWorktree({ path, base }: Worktree, work: Work, env: Environment): Promise<string> {
  const checkout = await openCheckout(path, env);
  if (!checkout) throw new WorkspaceError(`The worktree ${path} is gone, or git no longer knows it.`);
  const classified = includingIgnored(await classifyWork(checkout, work));
  return withScratchIndex(checkout, async (scratch, folder) => {
    await scratch.run("read-tree", "--reset", "HEAD");
    await stage(scratch, classified);
    const files = await scratch.list(["diff-index", "--cached", "--name-only", "-z", base]);
    const hidden = files.filter(isEnvFile).map((file) => `:(exclude,literal)${file}`);
    const comparison = [base, "--", ...hidden];
    const text = await sectionsOf(scratch, folder, comparison);
    if (text.every((section) => isUtf8(section))) return Buffer.concat(text).toString();
    // A patch is text, so a file in another encoding goes as binary data.
    const attributes = join(folder, "attributes");
    await writeFile(attributes, "* -diff\n");
    const binary = await sectionsOf(
      scratch.with({ config: [`core.attributesFile=${attributes}`] }),
      folder,
      comparison,
    );
    return Buffer.concat(
      text.map((section, index) => (isUtf8(section) ? section : (binary[index] ?? section))),
    ).toString();
  });
}

/** The patch, file by file. It goes through a file, since the runner decodes its output and trims the last line ending. */
async function sectionsOf(scratch: Repository, folder: string, comparison: string[]): Promise<Buffer[]> {
  const patch = join(folder, "patch");
  await scratch.run("diff-index", "--cached", ...PATCH, `--output=${patch}`, ...comparison);
  const sections = (await readFile(patch, "latin1")).split(/(?<=\n)(?=diff --git )/);
  return sections.map((section) => Buffer.from(section, "latin1"));
}

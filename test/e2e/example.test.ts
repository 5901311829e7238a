import { join } from "node:path";
import { callsFor } from "@aos/scripted";
import { execa } from "execa";
import { expect, test } from "vitest";
import { commitAll, git } from "../support/git.ts";
import { createSandbox, ROOT } from "../support/sandbox.ts";
import { FINISHED } from "../support/turns.ts";

const ACCEPTS = { name: "give_verdict", arguments: { verdict: "done", reasons: ["The file is there."] } };

// It never writes the glossary, and claims that it did.
function script({ body }) {
  if (body.messages.at(-1).role === "tool") return FINISHED;
  if (body.tools.some((tool) => tool.function.name === ACCEPTS.name)) return { calls: [ACCEPTS] };
  const [, file] = /Write (\w+\.md)/.exec(JSON.stringify(body.messages));
  return file === "GLOSSARY.md" ? FINISHED : { calls: [callsFor(body).write(file, "Text.\n")] };
}

test("the example orchestrator tells finished tasks from one that only claims to be", async () => {
  await using box = await createSandbox({ script });
  await commitAll(box.project);
  const args = [join(ROOT, "examples/orchestrate.ts"), box.project, 'test -n "$(git status --porcelain)"'];
  const { stdout, exitCode } = await execa(process.execPath, args, { env: box.env, extendEnv: false, reject: false });

  expect(exitCode).toBe(3);
  expect(stdout).toContain("Not finished (check_failed): Write GLOSSARY.md");
  const done = [...stdout.matchAll(/^Done: Write (\w+\.md).* Merge (\S+)\.$/gm)];
  expect(done).toHaveLength(2);
  for (const [, file, branch] of done) expect(await git(box.project, "diff", "--name-only", "main", branch)).toBe(file);
  expect(await git(box.project, "status", "--porcelain")).toBe("");
});

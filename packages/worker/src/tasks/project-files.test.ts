import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { attachFiles } from "@aos/assist";
import { afterAll, expect, test } from "vitest";
import { projectFiles } from "./project-files.ts";

const home = realpathSync(mkdtempSync(join(tmpdir(), "aos-project-files-")));
afterAll(() => rmSync(home, { recursive: true }));
const cwd = join(home, "project");
for (const folder of [cwd, join(home, ".aws")]) mkdirSync(folder);
for (const name of [".env", ".npmrc", "../.aws/credentials"]) writeFileSync(join(cwd, name), "registry CANARY\n");
writeFileSync(join(cwd, "publish.sh"), "echo registry\n");
symlinkSync("../.aws/credentials", join(cwd, "cloud.ini"));

test.each(["Which registry do we publish to?", "Does publish.sh agree with .env, .npmrc and cloud.ini?"])(
  "even in full mode, no private file goes along with %j",
  (prompt) => {
    const task = {
      mode: "full",
      session: { record: { cwd } },
      message: { env: { HOME: home } },
      sandbox: {},
      services: { home: { root: join(home, ".agent-os") }, secrets: { mask: (text) => text } },
    };
    const { text } = attachFiles(prompt, projectFiles(task, { markRead() {} }), {
      contextWindow: 8192,
      isSmallModel: true,
      isFirstTurn: true,
      uses: () => true,
      isKnown: () => false,
    });
    expect(text).toContain("echo registry");
    expect(text).not.toContain("CANARY");
  },
);

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { expandHome, homeOf } from "@aos/protocol";
import type { Project } from "@aos/turn";
import { readContent } from "../edits/file-content.ts";
import { listFiles } from "./list-files.ts";
import type { Task } from "./task.ts";

export function projectOf({ session, services, message }: Task): Project {
  const { cwd, mode } = session.record;
  const locate = (path: string): string => resolve(cwd, expandHome(path, homeOf(message.env)));
  return {
    path: cwd,
    has: (path) => existsSync(locate(path)),
    list: () => listFiles(cwd).names,
    async read(path) {
      const file = readContent(locate(path));
      return file.kind === "text" ? file.text : undefined;
    },
    newSyntaxErrors: (name, before, after) =>
      services.checker.check({ name, before, after, typescriptFrom: mode === "full" ? locate(name) : undefined }),
  };
}

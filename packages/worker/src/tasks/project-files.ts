import { isUtf8 } from "node:buffer";
import { resolve } from "node:path";
import type { ProjectFiles } from "@aos/assist";
import { expandHome, homeOf } from "@aos/protocol";
import type { EditGuard } from "@aos/turn";
import { realTarget } from "@aos/workspace";
import { concernAbout, isPrivate } from "../approvals/policy.ts";
import { exists } from "../edits/project-files.ts";
import { type FileContent, readContent } from "../edits/file-content.ts";
import { boundsOf } from "./call-policy.ts";
import { listFiles } from "./list-files.ts";
import { projectOf } from "./project.ts";
import type { Task } from "./task.ts";

const LARGEST_TEXT_BYTES = 1_000_000;

export interface TaskFiles extends ProjectFiles {
  pathOf(name: string): string;
  /** Gives nothing where the mode would ask before the model reads the file. */
  contentOf(name: string, maxBytes: number): FileContent | undefined;
}

export function projectFiles(task: Task, edits: EditGuard): TaskFiles {
  const { cwd } = task.session.record;
  const pathOf = (name: string): string => resolve(cwd, expandHome(name, homeOf(task.message.env)));
  const contentOf: TaskFiles["contentOf"] = (name, maxBytes) => {
    const path = pathOf(name);
    const concern = concernAbout({ tool: "read", action: { kind: "read", path } }, boundsOf(task));
    return concern ? undefined : readContent(path, maxBytes);
  };
  let listing: ReturnType<ProjectFiles["list"]> | undefined;
  return {
    pathOf,
    contentOf,
    list: () => (listing ??= listFiles(cwd)),
    exists: (name) => exists(pathOf(name)),
    read(name) {
      const file = contentOf(name, LARGEST_TEXT_BYTES);
      if (file?.kind !== "text" || !isUtf8(file.bytes)) return undefined;
      // No mode makes aos send keys of its own accord.
      const path = pathOf(name);
      const holdsKeys =
        isPrivate(path, realTarget(path), boundsOf(task)) || task.services.secrets.mask(file.text) !== file.text;
      return holdsKeys ? undefined : file.text;
    },
    markRead: (name, text) => edits.markRead(pathOf(name), text),
    newSyntaxErrors: (...revision) => projectOf(task).newSyntaxErrors(...revision),
  };
}

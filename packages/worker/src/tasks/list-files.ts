import { join } from "node:path";
import type { ProjectFiles } from "@aos/assist";
import { isEnvFile } from "@aos/workspace";
import { entriesOf, isSourceFolder } from "../edits/project-files.ts";

/** The list is made before the first request, so it must stay cheap in any project. */
const MAX_LISTED = 500;
const MAX_FOLDERS = 60;

export function listFiles(project: string): ReturnType<ProjectFiles["list"]> {
  const names: string[] = [];
  const folders = [""];
  for (const [index, folder] of folders.entries()) {
    if (index >= MAX_FOLDERS || names.length >= MAX_LISTED) return { names, isComplete: false };
    for (const entry of entriesOf(join(project, folder))) {
      if (isSourceFolder(entry)) folders.push(join(folder, entry.name));
      else if (entry.isFile() && entry.name !== ".git" && !isEnvFile(entry.name)) names.push(join(folder, entry.name));
    }
  }
  return { names, isComplete: true };
}

// Which of the plain tools a small model gets for a task.
import type { ToolDefinition } from "@aos/protocol";
import { isTestFile, wantsAnswer } from "@aos/turn";
import { mayDiscardFiles } from "./commands/discarding.ts";
import { fileProgramOf } from "./commands/file-commands.ts";
import { newFilesOf, pathOfNewFile } from "./new-files.ts";
import type { AssistOptions } from "./options.ts";
import { BASH, EDIT, FILE_BASH, GREP, heldToPaths, READ, WRITE } from "./plain-tools.ts";

/** With more files than this, the map does not name them all, and the model needs a way to search. */
const FEW_FILES = 40;

/** They stay the same through a turn, which keeps the server's cache. */
export function offeredTools({ task, request, files }: AssistOptions): ToolDefinition[] {
  const { forbidsChange, files: asked } = request();
  if (wantsAnswer(request())) return asked.named.length > 0 || forbidsChange ? [READ, GREP] : [READ, GREP, BASH];
  const bash = mayDiscardFiles(task, request()) ? FILE_BASH : BASH;
  if (fileProgramOf(request())) return [bash];
  return [READ, WRITE, EDIT, bash, ...(files.list().names.length > FEW_FILES ? [GREP] : [])];
}

/** Forced to call something, a small model reads a file that it has been shown, or one that it makes up. */
export function forcedTools(offered: ToolDefinition[], options: AssistOptions): ToolDefinition[] | undefined {
  const { task, request, files, uses } = options;
  const { named } = request().files;
  const hasSeenFiles = uses("files") && named.length > 0;
  const missing = newFilesOf(task, request(), files);
  const newPaths = missing.flatMap((name) => pathOfNewFile(name, task, files) ?? []);
  if (offered.includes(WRITE) && hasSeenFiles && missing.length > 0 && newPaths.length === missing.length) {
    const hasSources = named.some((name) => files.exists(name));
    return [heldToPaths(WRITE, newPaths), ...offered.filter(({ name }) => hasSources && name === BASH.name)];
  }

  const { names, isComplete } = files.list();
  const editable = names.filter((name) => !(request().wantsTestsPassing && isTestFile(name)));
  if (!isComplete || editable.length === 0 || names.length > FEW_FILES) return undefined;
  return offered.flatMap((tool) => {
    if (tool === READ) return hasSeenFiles ? [] : heldToPaths(READ, names);
    return tool === EDIT ? heldToPaths(EDIT, editable) : tool;
  });
}

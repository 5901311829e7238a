import { resolve } from "node:path";
import type { FileChange, ToolAction } from "@aos/protocol";
import * as z from "zod";

const INTERNAL = new Set(["task", "todowrite", "skill", "question", "plan_exit"]);
const PATCH_HEADER = /^\*\*\* (?:Add File|Delete File|Update File|Move to):([^\n]*)/gm;

type Reader = (args: unknown, absolute: (path?: string) => string) => ToolAction;

function reader<Shape extends z.ZodRawShape>(
  shape: Shape,
  read: (args: z.infer<z.ZodObject<Shape>>, absolute: (path?: string) => string) => ToolAction,
): Reader {
  const schema = z.object(shape);
  return (args, absolute) => read(schema.parse(args), absolute);
}

const text = z.string();
const optionalText = text.optional();

const READERS = new Map<string, Reader>(
  Object.entries({
    bash: reader({ command: text }, ({ command }) => ({ kind: "shell", command })),
    read: reader({ filePath: text }, ({ filePath }, absolute) => ({ kind: "read", path: absolute(filePath) })),
    lsp: reader({ filePath: text }, ({ filePath }, absolute) => ({ kind: "read", path: absolute(filePath) })),
    glob: reader({ pattern: text, path: optionalText }, ({ pattern, path }, absolute) => ({
      kind: "list",
      path: absolute(path),
      pattern,
    })),
    grep: reader({ pattern: text, path: optionalText, include: optionalText }, ({ path, ...search }, absolute) => ({
      kind: "search",
      path: absolute(path),
      ...search,
    })),
    write: reader({ filePath: text, content: text }, ({ filePath, content }, absolute) => ({
      kind: "edit",
      changes: [{ path: absolute(filePath), content }],
    })),
    edit: reader(
      { filePath: text, oldString: text, newString: text, replaceAll: z.boolean().optional() },
      ({ filePath, oldString, newString, replaceAll }, absolute) => ({
        kind: "edit",
        changes: [{ path: absolute(filePath), edits: [{ oldText: oldString, newText: newString, replaceAll }] }],
      }),
    ),
    apply_patch: reader({ patchText: text }, ({ patchText }, absolute) => {
      const paths = new Set(patchText.matchAll(PATCH_HEADER).map(([, path = ""]) => absolute(path.trim())));
      return { kind: "edit", changes: [...paths].map((path): FileChange => ({ path })), patch: patchText };
    }),
  }),
);

/**
 * What a call would do. OpenCode checks the arguments only after the hook, so a call whose action can't be told from
 * them gives the words that the model is to see instead.
 */
export function actionOf(tool: string, args: unknown, directory: string): ToolAction | string {
  const read = READERS.get(tool);
  if (!read) return { kind: INTERNAL.has(tool) ? "internal" : "other" };
  try {
    return read(args, (path = ".") => resolve(directory, path));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    return `The ${tool} tool was called with invalid arguments:\n${z.prettifyError(error)}`;
  }
}

import { resolve } from "node:path";
import type { ToolAction } from "@aos/protocol";
import * as z from "zod";
import { readPatch, rewritePatch } from "./patch.ts";

const INTERNAL = new Set(["task", "todowrite", "skill", "question", "plan_exit"]);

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
    bash: reader({ command: text, workdir: optionalText }, ({ command, workdir }, absolute) => ({
      kind: "shell",
      command,
      cwd: workdir ? absolute(workdir) : undefined,
    })),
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
    apply_patch: reader({ patchText: text }, ({ patchText }, absolute) => ({
      kind: "edit",
      changes: readPatch(patchText, absolute),
      patch: patchText,
    })),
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

/** The arguments that turn the call that was read as `sent` into `mended`. */
export function mendedArguments(sent: ToolAction, mended: ToolAction): Record<string, unknown> {
  if (mended.kind === "shell") return { command: mended.command };
  if ("path" in mended) return mended.kind === "read" ? { filePath: mended.path } : { path: mended.path };
  if (mended.kind !== "edit" || sent.kind !== "edit") return {};
  if (sent.patch !== undefined) return { patchText: rewritePatch(sent.patch, sent.changes, mended.changes) };
  const { path: filePath, content, edits: [edit] = [] } = mended.changes[0] ?? {};
  return edit ? { filePath, oldString: edit.oldText, newString: edit.newText } : { filePath, content };
}

import * as z from "zod";
import { ChangedFile, Restoration } from "../file-changes.ts";
import type { Operation } from "./operation.ts";

const sessionId = z.string().min(1);
const turn = z.int().min(1).optional();
const Restored = Restoration.extend({ sessionId });

export const changeOperations = {
  "sessions.diff": {
    summary: "Show what a task changed, as a unified diff.",
    input: z.strictObject({ sessionId, turn }),
    output: z.object({
      diff: z.string(),
      /** The diff of a queued task, or of a turn whose record is gone, comes first and has no entries here. */
      files: z.array(ChangedFile),
      /** Those that changed files, and how many. */
      turns: z.array(z.object({ turn: z.number(), files: z.number(), undone: z.boolean() })),
    }),
    http: "GET /sessions/:sessionId/diff",
    mcp: { name: "diff_task", fields: ["sessionId"] },
  },
  "sessions.undo": {
    summary: "Put back the files that a task's latest turn changed.",
    input: z.strictObject({ sessionId, turn, force: z.boolean().default(false) }),
    output: Restored,
    http: "POST /sessions/:sessionId/undo",
    mcp: { name: "undo_task", fields: ["sessionId"] },
  },
  "sessions.redo": {
    summary: "Take back the latest undo.",
    input: z.strictObject({ sessionId, turn }),
    output: Restored,
    http: "POST /sessions/:sessionId/redo",
    mcp: { name: "redo_task", fields: ["sessionId"] },
  },
} satisfies Record<string, Operation>;

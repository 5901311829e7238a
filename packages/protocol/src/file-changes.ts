import * as z from "zod";

/** An undo of one turn, or a redo of it. Turns count from 1. */
export const Restoration = z.object({
  action: z.enum(["undo", "redo"]),
  turn: z.number(),
  files: z.array(z.string()),
  warnings: z.array(z.string()),
});
export type Restoration = z.infer<typeof Restoration>;

/** Typed in an agent's own interface. `state` is the agent's name for the conversation. */
export interface RestoreCommand {
  state: string;
  action: Restoration["action"];
  force: boolean;
}

export const ChangedFile = z.object({
  name: z.string(),
  kind: z.enum(["added", "modified", "deleted"]),
  renamedFrom: z.string().optional(),
  /** Lines. */
  added: z.number(),
  removed: z.number(),
  /** Why the diff has no patch of it that git would apply. */
  note: z.string().optional(),
  /** Where its part of the diff begins and ends, in UTF-16 code units. */
  from: z.number(),
  to: z.number(),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

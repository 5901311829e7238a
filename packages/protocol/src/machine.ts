import * as z from "zod";
import { Mode } from "./session.ts";

export const Machine = z.object({
  name: z.string(),
  /** As ssh takes it: `user@host`, `ssh://user@host:port`, or a Host of the user's SSH config. */
  destination: z.string(),
  /** How aos is run there. */
  aosPath: z.string(),
  state: z.enum(["connected", "connecting", "unreachable", "no_aos", "other_version"]),
  /** Why it cannot be used. Null when it is connected. */
  reason: z.string().nullable(),
});
export type Machine = z.infer<typeof Machine>;

/** What a machine that joins the queue agrees to run. */
export const QueueTerms = z.strictObject({
  /** The widest. */
  mode: Mode.default("edits"),
  remotes: z.array(z.string().trim().min(1).max(2000)).min(1, "Name at least one git remote.").max(1000),
  allowChecks: z.boolean().default(false),
  /** How many at once. Unless given, as many as the model's server has slots. */
  tasks: z.int().min(1).max(1000).optional(),
});
export type QueueTerms = z.infer<typeof QueueTerms>;

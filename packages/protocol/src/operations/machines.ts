import * as z from "zod";
import { Machine, QueueTerms } from "../machine.ts";
import { Mode } from "../session.ts";
import { Nothing, type Operation } from "./operation.ts";

const name = z.string().trim().toLowerCase();

/** An operation that has this field runs on that machine. One that names a session runs wherever the session is. */
export const machine = name.min(1).optional();

export const machineOperations = {
  "machines.list": {
    summary: "List the other machines.",
    /** One that has not answered within `waitMs` is shown as it last stood. */
    input: z.strictObject({ waitMs: z.int().min(0).max(60_000).default(2000) }),
    output: z.object({ machines: z.array(Machine) }),
    http: "GET /machines",
    mcp: { name: "list_machines", fields: [] },
  },
  "machines.add": {
    summary: "Add a machine that ssh can reach, or change one, and try it.",
    input: z.strictObject({
      name: name.regex(/^[a-z\d][\w.-]{0,63}$/, "A machine's name is up to 64 letters, digits, dots and hyphens."),
      destination: z
        .string()
        .trim()
        .max(500, { abort: true })
        .regex(
          /^\w[\w.:/[\]%+-]*(@[\w[][\w.:[\]%+-]*)*$/,
          "The destination is user@host, or a Host of your SSH config.",
        )
        .refine((text) => !/:[^/@]*@/.test(text), "The destination holds a password. Use an SSH key instead."),
      aosPath: z
        .string()
        .max(1000)
        .regex(/^[^-'\\\p{Cc}][^'\\\p{Cc}]*$/u, "The path of aos cannot start with a hyphen, or hold ' or \\.")
        .default("aos"),
    }),
    output: Machine,
    http: "POST /machines",
  },
  "machines.remove": {
    summary: "Forget a machine. Its sessions stay on it.",
    input: z.strictObject({ name }),
    output: z.object({ name }),
    http: "DELETE /machines/:name",
  },
  "machines.relay": {
    summary: "Run an operation here for another machine's worker.",
    input: z.strictObject({
      name: z.string(),
      input: z.record(z.string(), z.unknown()),
      maxMode: Mode.optional(),
      /** Where the input's project may be on this machine. The first that exists is taken. */
      folders: z.array(z.string()).default([]),
      /** A request that comes again with the same id gets the first one's answer, and is not run twice. */
      requestId: z.string().optional(),
    }),
    output: z.unknown(),
  },
  "queue.join": {
    summary: "Take tasks from the shared queue on these terms, until the worker leaves it or is stopped.",
    input: QueueTerms,
    output: z.object({ ...QueueTerms.shape, server: z.string(), notices: z.array(z.string()) }),
  },
  "queue.leave": {
    summary: "Take no more queued tasks. Those that have begun are finished.",
    input: Nothing,
    output: z.object({ wasJoined: z.boolean(), finishing: z.number() }),
  },
} satisfies Record<string, Operation>;

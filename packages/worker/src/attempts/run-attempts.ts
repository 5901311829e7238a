import { messageOf } from "@aos/protocol";
import type { Cause } from "@aos/turn";
import { nextAttemptAfter } from "./next-attempt.ts";

/** `--attempts` and `--escalate`. */
export interface AttemptLimits {
  /** For each model. */
  attempts?: number;
  escalate?: string[];
}

export type RestoreOutcome = { kind: "restored"; files: string[]; copies?: string } | { kind: "refused"; why: string };

/** Why one attempt follows another. */
export interface Handover {
  /** Of the new attempt, counted over all models. */
  number: number;
  failure: Cause;
  restored: string[];
  /** The folder that holds those files as the failed attempt left them. */
  copies?: string;
  isSameModel: boolean;
}

export interface AttemptPorts<Plan> {
  /** Gives no cause if the attempt is Done. */
  run(plan: Plan, handover?: Handover): Promise<{ cause: Cause | undefined; wasDenied: boolean }>;
  /** Throws if the model cannot be used just now. */
  planFor(model: string): Promise<Plan>;
  /** The user's stop or a limit, if either rules out more work. */
  interruption(): Cause | undefined;
  /** Puts back the files of the latest attempt: all of them, or none. */
  restore(): Promise<RestoreOutcome>;
}

export interface AttemptsResult {
  cause: Cause | undefined;
  warnings: string[];
}

/** Runs attempts until one is Done or none is left. Files are put back only when another attempt is about to start. */
export async function runAttempts<Plan>(
  first: Plan,
  { attempts = 1, escalate = [] }: AttemptLimits,
  ports: AttemptPorts<Plan>,
): Promise<AttemptsResult> {
  const warnings: string[] = [];
  const nextModels = [...escalate];
  let plan = first;
  let attemptsOnModel = 1;
  let handover: Handover | undefined;

  async function planNextModel(): Promise<Plan | undefined> {
    const model = nextModels.shift();
    if (model === undefined) return undefined;
    try {
      return await ports.planFor(model);
    } catch (error) {
      warnings.push(`${model} could not take over. ${messageOf(error)}`);
      return planNextModel();
    }
  }

  for (let number = 2; ; number++) {
    const { cause, wasDenied } = await ports.run(plan, handover);
    // A fresh conversation would know nothing of the user's no, and ask again.
    const nextAttempt = cause && !wasDenied ? nextAttemptAfter(cause) : "none";
    if (!cause || nextAttempt === "none") return { cause, warnings };

    const isSameModel = nextAttempt === "fresh_attempt" && attemptsOnModel < attempts;
    const next = isSameModel ? plan : await planNextModel();
    if (next === undefined) return { cause, warnings };
    const interruption = ports.interruption();
    if (interruption) return { cause: interruption, warnings };

    const restoration = await ports.restore();
    if (restoration.kind === "refused") {
      warnings.push(`No further attempt was made, as this one's files could not be put back. ${restoration.why}`);
      return { cause, warnings };
    }
    plan = next;
    attemptsOnModel = isSameModel ? attemptsOnModel + 1 : 1;
    handover = { number, failure: cause, restored: restoration.files, copies: restoration.copies, isSameModel };
  }
}

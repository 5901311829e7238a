import type { Failure, Limits, Verdict } from "@aos/protocol";
import type { Fault } from "@aos/replies";
import type { UnresolvedEdit } from "../tools/unresolved-edit.ts";

/** Why a turn is not Done. `wording.ts` says it to the user, and `follow-ups.ts` to the model. */
export type Cause = Interruption | RunFault | Objection;

/** Something outside the model's reply ended the turn. */
type Interruption =
  | { kind: "stopped"; by: "user" | "worker" }
  | { kind: "cloud_declined"; model: string }
  | { kind: "instructions_declined"; why: string }
  | { kind: "nobody_to_ask"; title: string; why: string; about: "call" | "cloud" | "command" | "deletion" }
  | { kind: "limit"; limit: keyof Limits; amount: number }
  | { kind: "loop"; wasWarned: boolean }
  | { kind: "stalled"; during: "compaction" | "request" | "agent"; ms: number }
  | { kind: "died"; who: "client" | "worker" }
  /** A refusal or a fault, in its own words. */
  | { kind: "error"; message: string };

/** A run of the agent ended without a whole reply. */
type RunFault =
  | { kind: "crashed"; message: string }
  | { kind: "gateway_gave_up"; failure: Failure }
  | { kind: "summary_failed"; failure: Failure }
  | { kind: "compaction_failed"; error: string }
  | { kind: "compaction_empty"; failure?: Failure }
  | { kind: "request_failed"; error: string }
  | { kind: "output_limit" }
  | { kind: "reply_cut_off" }
  | { kind: "no_reply"; how: "never_asked" | "ended_on_call" | "blank" | "blank_after_call" };

/** The model finished, and the facts say that the work is not done. */
export type Objection =
  | { kind: "project_deleted"; path: string }
  | { kind: "faulty_reply"; fault: Fault }
  | { kind: "call_lost"; how: "cut" | "broken" }
  | { kind: "edits_failed"; how: UnresolvedEdit["kind"]; files: string[] }
  | { kind: "verdict_missing" }
  | { kind: "stopped_in_mid_sentence" }
  | { kind: "gave_up"; words: string; wasDenied: boolean }
  | { kind: "list_open"; items: string[] }
  /** `byProducts` are new logs or backups, which do not count. */
  | { kind: "nothing_changed"; inaction: Inaction; byProducts?: string[] }
  | { kind: "nothing_ran"; inaction: Inaction }
  | { kind: "files_not_in_place"; missing: string[]; remaining: string[]; inaction: Inaction }
  | { kind: "files_unchanged"; files: string[]; by: "asked" | "claimed" }
  | { kind: "parts_undone"; parts: string[] }
  | { kind: "old_name_remains"; name: string; files: string[] }
  | { kind: "syntax_broken"; problems: string[] }
  | { kind: "content_lost"; files: string[] }
  | { kind: "conflicts_left"; files: string[] }
  | { kind: "tests_gutted"; files: string[] }
  | { kind: "tests_altered"; files: string[] }
  | { kind: "tests_failed"; command: string; isStale: boolean; output?: string; mayFix: boolean }
  | { kind: "check_denied"; command: string }
  | { kind: "check_failed"; command: string; how: string; output: string; lacksProgram: boolean }
  | { kind: "analyst_silent"; notice: string }
  | { kind: "analyst_objects"; verdict: Verdict }
  | { kind: "undelivered"; why: string };

/** What the model did in place of the work. In the first three cases, none of its calls ever ran. */
export type Inaction =
  | "only_claimed"
  | "only_shown"
  | "calls_failed"
  | "claimed"
  | "denied"
  | "gave_up"
  | "asked_user"
  | "stopped";

export const STOPPED: Cause = { kind: "stopped", by: "user" };

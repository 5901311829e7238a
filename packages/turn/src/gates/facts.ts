import type { Verdict } from "@aos/protocol";
import type { Objection } from "../endings/cause.ts";
import type { Damage } from "../evidence/damage.ts";
import type { TestRun } from "../evidence/test-runs.ts";
import type { TurnSpec, UnresolvedEdit } from "../ports.ts";
import type { Report } from "../reading/report.ts";
import type { Request } from "../reading/request.ts";
import type { Step } from "../tools/step.ts";

/** All that is known when the model stops. */
export interface Facts {
  spec: TurnSpec;
  request: Request;
  history: Step[];
  /** The model's latest reply, and what it says there. */
  reply: string;
  report: Report;
  /** What it said each time that it stopped in this turn, and each time since its latest call. */
  allReports: Report[];
  lastReports: Report[];
  /** Set if the project's folder is gone. */
  deletedProject: string | undefined;
  /** With those of the unfinished turn that this one continues. */
  filesEdited: string[];
  onlyAddedFiles: boolean;
  /** Those of the files that the prompt or a reply names that exist. */
  existing: Set<string>;
  /** The absolute paths of the files that the model read or changed. */
  seen: string[];
  /** Whether the files in question hold the values that the prompt asks for. */
  values: "present" | "absent" | "unknown";
  /** Work may have been done where the record of changes cannot see it. */
  hasOutsideEffect: boolean;
  unresolvedEdits: UnresolvedEdit[];
  damage: Damage;
  /** What is left on the model's own list. */
  openItems: string[];
  testRun: TestRun | undefined;
  checkPassed: boolean;
  /** An analyst's own. */
  verdict: Verdict | undefined;
}

/** Reads the facts, and changes nothing. */
export type Gate = (facts: Facts) => Objection | undefined;

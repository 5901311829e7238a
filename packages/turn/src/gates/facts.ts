import type { Verdict } from "@aos/protocol";
import type { Objection } from "../endings/cause.ts";
import type { Damage } from "../evidence/damage.ts";
import type { TestRun } from "../evidence/test-runs.ts";
import type { TurnSpec, UnresolvedEdit } from "../ports.ts";
import { isCalled } from "../reading/prose.ts";
import type { ModelReport } from "../reading/report.ts";
import type { UserRequest } from "../reading/request.ts";
import type { ToolStep } from "../tools/step.ts";

/** All that is known when the model stops. */
export interface Facts {
  spec: TurnSpec;
  request: UserRequest;
  history: ToolStep[];
  /** The model's latest reply, and what it says there. */
  reply: string;
  report: ModelReport;
  /** What it said each time that it stopped in this turn, and each time since its latest call. */
  allReports: ModelReport[];
  lastReports: ModelReport[];
  /** Set if the project's folder is gone. */
  deletedProject: string | undefined;
  /** Includes the files of the unfinished turn that this one continues. */
  filesEdited: string[];
  onlyAddedFiles: boolean;
  /** Those of the files that the prompt or a reply names that exist. */
  existing: Set<string>;
  /** The absolute paths of the files that the model read or changed. */
  seen: string[];
  /** Whether the files in question hold the values that the prompt asks for. */
  values: "present" | "absent" | "unknown";
  /** The files that still hold a name which was to be replaced everywhere. */
  filesWithOldName: string[];
  /** The prompt's orders that were put to the model one by one, and have left no change. */
  undoneParts: string[];
  /** Work may have been done where the record of changes cannot see it. */
  hasOutsideEffect: boolean;
  unresolvedEdits: UnresolvedEdit[];
  damage: Damage;
  /** What is left on the model's own list. */
  openItems: string[];
  testRun: TestRun | undefined;
  checkPassed: boolean;
  /** The verdict that the model gave, if this turn is an analyst's. */
  verdict: Verdict | undefined;
}

/** Reads the facts, and changes nothing. */
export type Gate = (facts: Facts) => Objection | undefined;

export function wasEdited({ filesEdited }: Facts, name: string): boolean {
  return filesEdited.some((path) => isCalled(path, name));
}

import type { Activity, Mode, Verdict } from "@aos/protocol";
import type { Briefing } from "../attempts/briefing.ts";
import type { Services } from "../services.ts";
import type { Plan } from "../sessions/plan.ts";
import type { ActiveTurn } from "../sessions/session.ts";
import type { TaskSandbox } from "./task-sandbox.ts";

/** A message at work, as its check, its analyst and the worker's own tools see it. */
export interface Task extends ActiveTurn {
  readonly services: Services;
  /** Unset until its model is chosen. */
  readonly plan: Plan | undefined;
  /** Set from the second attempt on. */
  readonly briefing: Briefing | undefined;
  /** The turns of the members that its latest attempt has called. */
  readonly members: ActiveTurn[];
  readonly sandbox: TaskSandbox;
  /** The mode in which its agent was started, if that was with the project's own plugins, servers and formatters. */
  modeWithProjectCode: Mode | undefined;
  show(activity: Activity, until?: number): void;
  /** For an analyst's own verdict. */
  recordVerdict(verdict: Verdict): void;
}

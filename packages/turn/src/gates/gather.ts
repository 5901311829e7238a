import { resolve } from "node:path";
import type { Verdict } from "@aos/protocol";
import { filesLeftBroken, findDamage } from "../evidence/damage.ts";
import { filesWithOldName } from "../evidence/old-names.ts";
import { hasOutsideEffect } from "../evidence/outside-effects.ts";
import { decidingTestRun } from "../evidence/test-runs.ts";
import { openTodos } from "../evidence/todo-list.ts";
import { topicsOf } from "../evidence/topics.ts";
import type { Project, Revision, TurnPorts, TurnSpec } from "../ports.ts";
import { hasWord } from "../reading/prose.ts";
import type { ModelReport } from "../reading/report.ts";
import type { UserRequest } from "../reading/request.ts";
import { commandOf, type ToolStep } from "../tools/step.ts";
import type { Facts } from "./facts.ts";

/** One time that the model stopped. */
export interface ModelStop {
  reply: string;
  report: ModelReport;
  /** How long the history of steps was then. */
  steps: number;
}

interface TurnRecord {
  spec: TurnSpec;
  request: UserRequest;
  history: ToolStep[];
  stops: ModelStop[];
  latest: ModelStop;
  verdict: Verdict | undefined;
}

const MAX_FILES_READ = 20;

export async function gatherFacts({ stops, latest, ...record }: TurnRecord, ports: TurnPorts): Promise<Facts> {
  const { spec, request, history } = record;
  const { project, changes, edits } = ports;
  const revisions = await changes.revisions();
  const allReports = stops.map(({ report }) => report);
  const lastReports = stops.filter(({ steps }) => steps === history.length).map(({ report }) => report);
  const mentioned = [
    ...request.files.named,
    ...request.files.alsoEdited,
    ...allReports.flatMap(({ claimedFiles }) => claimedFiles),
  ];
  const commandsWentUnrecorded = changes.warnings.length > 0 && history.some((step) => commandOf(step) !== "");
  const filesEdited = [...new Set([...(spec.continues?.filesEdited ?? []), ...changes.filesEdited])];
  const visited = history.filter((step) => step.kind === "ran" && step.ok).flatMap(pathsOf);
  return {
    ...record,
    reply: latest.reply,
    report: latest.report,
    allReports,
    lastReports,
    deletedProject: project.has(".") ? undefined : project.path,
    filesEdited,
    onlyAddedFiles: !spec.continues && revisions.every(({ kind }) => kind === "added"),
    existing: new Set(mentioned.filter((name) => project.has(name))),
    seen: [...visited, ...filesEdited].map((path) => resolve(project.path, path)),
    values: await findValues(request, history, project),
    filesWithOldName: await filesWithOldName(request.oldName, revisions, project),
    undoneParts: ports.agent.undoneParts(),
    hasOutsideEffect: commandsWentUnrecorded || hasOutsideEffect(history, spec, project.path),
    unresolvedEdits: edits.unresolved(),
    damage: await findDamage(withEarlierDamage(revisions, spec, ports), ports, request),
    openItems: [
      ...openTodos(history),
      ...ordersLeftToDo(latest.report, request),
      ...(await openItemsInReply(lastReports, revisions, request)),
    ],
    // A claim may be about some of the tests only, but the model cannot narrow the task.
    testRun: decidingTestRun(history, request.wantsTestsPassing ? request.text : `${request.text} ${latest.reply}`),
    checkPassed: false,
  };
}

function pathsOf(step: ToolStep): string[] {
  const action = step.kind === "ran" ? step.call.action : undefined;
  if (action?.kind === "edit") return action.changes.map(({ path }) => path);
  return action?.kind === "read" ? [action.path] : [];
}

/** Looks in the files that the prompt names, or else in those that the model went to. */
async function findValues(
  { values, files }: UserRequest,
  history: ToolStep[],
  project: Project,
): Promise<Facts["values"]> {
  if (values.length === 0) return "unknown";
  const named = files.named.filter((name) => project.has(name));
  const paths = [...new Set(named.length > 0 ? named : history.flatMap(pathsOf))].slice(-MAX_FILES_READ);
  const texts = (await Promise.all(paths.map((path) => project.read(path)))).filter((text) => text !== undefined);
  if (texts.length === 0) return "unknown";
  const isPresent = (value: string): boolean => texts.some((text) => hasWord(text, value));
  return values.every(isPresent) ? "present" : "absent";
}

/** What the continued turn left broken must be whole now, so its files are held against what they were before it. */
function withEarlierDamage(revisions: Revision[], spec: TurnSpec, { project, changes }: TurnPorts): Revision[] {
  const names = filesLeftBroken(spec);
  const earlier = names.map((name): Revision => ({
    name,
    kind: project.has(name) ? "modified" : "deleted",
    before: () => changes.textBeforeWork(name),
    after: () => project.read(name),
  }));
  return [...earlier, ...revisions.filter(({ name }) => !names.includes(name))];
}

/** "Still to do: deploy" is advice, unless the user ordered that. */
function ordersLeftToDo({ leftToDo }: ModelReport, { orders }: UserRequest): string[] {
  const ordered = topicsOf(orders.map(({ rest }) => rest).join(" "));
  return leftToDo.filter((item) => !topicsOf(item).isDisjointFrom(ordered));
}

/** A checklist that the model also saved in a file is a product of its work, so its open items do not count. */
async function openItemsInReply(
  reports: ModelReport[],
  revisions: Revision[],
  request: UserRequest,
): Promise<string[]> {
  const items = reports.findLast(({ openItems }) => openItems)?.openItems ?? [];
  if (items.length === 0 || request.wantsChecklist) return [];
  const saved = await Promise.all(revisions.slice(0, MAX_FILES_READ).map((revision) => revision.after()));
  return items.filter((item) => !saved.some((text) => text?.includes(`[ ] ${item}`)));
}

import type { Revision, TurnPorts, TurnSpec } from "../ports.ts";
import type { UserRequest } from "../reading/request.ts";
import { altersAssertion, removedTopics, type TestLoss, testLoss, type TextRevision } from "./test-files.ts";

/** What the turn's changes broke. */
export interface Damage {
  /** As `file:line:column message`. */
  syntaxErrors: string[];
  conflictedFiles: string[];
  /** Files that are empty now, or that have a placeholder where their lines were. */
  lostContent: { name: string; how: "emptied" | "placeholder" }[];
  testLoss: TestLoss | undefined;
  /** Test files that were to stay as they are, and in which an assertion was changed or removed. */
  alteredTests: string[];
  /** What went from the code, and may have taken its tests along. */
  removedTopics: Set<string>;
}

/** A command may change thousands of files, as a generator does. Those that a model wrote come to far fewer. */
const MAX_FILES_EXAMINED = 200;
const CONFLICT_START = /^<{7}(?: |$)/gm;
const CONFLICT_END = /^>{7} /gm;
/** Files that are broken on purpose, or that show what a conflict looks like. */
const SAMPLES = /(?:^|\/)(?:_*fixtures?_*|testdata|__snapshots__)\//;

/** The files of the continued turn, if it left something broken. */
export function filesLeftBroken({ continues }: TurnSpec): string[] {
  return continues?.leftBroken ? continues.filesEdited : [];
}

export async function findDamage(
  revisions: Revision[],
  { project, edits }: TurnPorts,
  request: UserRequest,
): Promise<Damage> {
  const existingFirst = revisions.toSorted((a, b) => Number(a.kind === "added") - Number(b.kind === "added"));
  const damage: Omit<Damage, "testLoss" | "alteredTests" | "removedTopics"> = {
    syntaxErrors: [],
    conflictedFiles: [],
    lostContent: [],
  };
  const texts: TextRevision[] = [];
  for (const revision of existingFirst.slice(0, MAX_FILES_EXAMINED)) {
    const { name, kind } = revision;
    const [before = "", after] = await Promise.all([revision.before(), revision.after()]);
    if (SAMPLES.test(name) || (after === undefined && kind !== "deleted")) continue;
    texts.push({ name, before, after: after ?? "" });
    if (after === undefined) continue;
    if (after.trim() === "" && before.trim() !== "") damage.lostContent.push({ name, how: "emptied" });
    else if (edits.leavesPlaceholder(before, after)) damage.lostContent.push({ name, how: "placeholder" });
    const allowed = request.wantsConflictsResolved ? 0 : conflictMarkers(name, before);
    if (conflictMarkers(name, after) > allowed) damage.conflictedFiles.push(name);
    else damage.syntaxErrors.push(...(await project.newSyntaxErrors(name, before, after)));
  }
  const loss = testLoss(texts);
  const alteredTests = request.protectsTests ? texts.filter(altersAssertion).map(({ name }) => name) : [];
  return { ...damage, alteredTests, testLoss: loss, removedTopics: loss ? removedTopics(texts) : new Set() };
}

function conflictMarkers(name: string, text: string): number {
  if (!text.includes("<<<<<<<") && !text.includes(">>>>>>>")) return 0;
  const searched = /\.mdx?$/i.test(name) ? withoutCodeBlocks(text) : text;
  return (searched.match(CONFLICT_START)?.length ?? 0) + (searched.match(CONFLICT_END)?.length ?? 0);
}

/** Markdown may show a conflict as an example. */
function withoutCodeBlocks(markdown: string): string {
  const parts = markdown.split(/^```/m);
  return parts.filter((_part, index) => index % 2 === 0).join("");
}

import type { AskModel } from "@aos/protocol";
import type { ProjectFiles } from "../project-files.ts";
import { brokenConventions } from "./conventions.ts";
import { type Doubt, doubtsAbout } from "./doubts.ts";
import { excerptsOf, firstBlock, lastBlock, passageQuotedBy, type Range, sectionCalled } from "./excerpts.ts";
import type { Goal } from "./goal.ts";
import { linesOf } from "./line-edits.ts";
import { belongsAtTheEnd, belongsAtTheTop } from "./placement.ts";
import { askForLine, askForPassage } from "./proposals.ts";
import { readingsOf } from "./readings.ts";

/** One file to be changed. */
export interface Job {
  name: string;
  before: string;
  goal: Goal;
  /** Texts that were tried already, and did not do. */
  rejected: ReadonlySet<string>;
}

export interface Means {
  ask: AskModel;
  files: ProjectFiles;
  /** The most requests for one passage. */
  tries: number;
  /** How many requests each passage has had in this task, so that none is made twice. */
  variants: Map<string, number>;
}

interface Candidate {
  lines: string[];
  doubts: Doubt[];
}

/** A small model copies this many lines well. Of a longer file it gets only the passages that matter. */
const MOST_LINES_AT_ONCE = 24;
const LONGEST_WHOLE_FILE = 4000;
/** After two requests for the passage comes one for its likeliest line. */
const LINE_TRY = 2;

/** Gives the file's new text, or nothing if the model found none that can be trusted. */
export async function rewrite(job: Job, means: Means): Promise<string | undefined> {
  let lines = linesOf(job.before);
  // From the bottom, so that the places of the others still hold.
  for (const range of passagesOf(lines, job).toReversed()) {
    const passage = await rewritePassage(lines, range, job, means);
    if (!passage) return undefined;
    lines = lines.toSpliced(range.start, range.end - range.start, ...passage);
  }
  const text = textOf(lines, job.before);
  return text === job.before || lines.length === 0 ? undefined : text;
}

/** Whether the model's own new text of a file gives no cause to ask again. */
export async function isSound(after: string, job: Job, files: ProjectFiles): Promise<boolean> {
  const { name, before, goal } = job;
  if (isSameText(after, before) || doubtsAbout(linesOf(before), linesOf(after), goal).length > 0) return false;
  return (await files.newSyntaxErrors(name, before, after)).length === 0;
}

export function doesHarm(after: string, { before, goal }: Job): boolean {
  return doubtsAbout(linesOf(before), linesOf(after), goal).some(({ kind }) => kind === "harm");
}

function passagesOf(lines: string[], { before, goal }: Job): Range[] {
  const section = goal.section === undefined ? undefined : sectionCalled(lines, goal.section);
  if (section) return [section];
  const whole = before.length <= LONGEST_WHOLE_FILE ? [{ start: 0, end: lines.length }] : [];
  if (whole.length > 0 && (lines.length <= MOST_LINES_AT_ONCE || goal.kind === "sort")) return whole;
  if (goal.addsOneThing && belongsAtTheTop(goal.task)) return [firstBlock(lines)];
  if ((goal.addsOneThing && belongsAtTheEnd(goal.task)) || goal.addsFunction) return [lastBlock(lines)];
  const quoted = goal.replaced ? undefined : passageQuotedBy(lines, goal.task);
  if (quoted) return [quoted];
  const excerpts = excerptsOf(lines, goal.landmarks, goal.replaced);
  if (excerpts.length > 0) return excerpts;
  return goal.kind === "add" ? [lastBlock(lines)] : whole;
}

async function rewritePassage(lines: string[], range: Range, job: Job, means: Means): Promise<string[] | undefined> {
  const before = lines.slice(range.start, range.end);
  const withPassage = (passage: string[]): string =>
    textOf(lines.toSpliced(range.start, before.length, ...passage), job.before);
  const current = withPassage(before);
  const [oldError] = await means.files.newSyntaxErrors(job.name, "", current);

  const examined = new Set<string>();

  async function examine(passage: string[]): Promise<Candidate | undefined> {
    const text = withPassage(passage);
    if (examined.has(text)) return undefined;
    examined.add(text);
    if (isSameText(text, current) || (passage.length === 0 && job.goal.kind !== "remove") || job.rejected.has(text))
      return undefined;
    if ((await means.files.newSyntaxErrors(job.name, current, text)).length > 0) return undefined;
    const change = { name: job.name, task: job.goal.task, before: current, after: text };
    const doubts = [...doubtsAbout(before, passage, job.goal), ...brokenConventions(change)];
    const staysBroken = oldError !== undefined && (await means.files.newSyntaxErrors(job.name, "", text)).length > 0;
    return {
      lines: passage,
      doubts: staysBroken ? [...doubts, { kind: "shortfall", hint: "Fix the syntax error." }] : doubts,
    };
  }

  const key = [job.name, job.goal.task, ...before].join("\n");
  const candidates: Candidate[] = [];
  for (let tried = 0; tried < means.tries; tried++) {
    const hints = [...new Set(candidates.at(-1)?.doubts.map(({ hint }) => hint))];
    const variant = means.variants.get(key) ?? 0;
    if (tried !== LINE_TRY) means.variants.set(key, variant + 1);
    const ask = tried === LINE_TRY ? askForLine : askForPassage;
    const proposals = await ask({ ...job, before }, { variant, hints, syntaxError: oldError }, means.ask);
    for (const passage of proposals.flatMap((proposal) => readingsOf(before, proposal, job.goal))) {
      const candidate = await examine(passage);
      if (candidate?.doubts.length === 0) return candidate.lines;
      if (candidate) candidates.push(candidate);
    }
  }
  // A doubt may be mistaken, so a text that does no harm is still worth saving.
  const harmless = candidates.filter(({ doubts }) => doubts.every(({ kind }) => kind !== "harm"));
  return harmless.toSorted((a, b) => a.doubts.length - b.doubts.length)[0]?.lines;
}

/** A model's copy often lacks the last line break, which makes it no new text. */
function isSameText(one: string, other: string): boolean {
  return one.trimEnd() === other.trimEnd();
}

function textOf(lines: string[], original: string): string {
  return lines.join("\n") + (original.endsWith("\n") ? "\n" : "");
}

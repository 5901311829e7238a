// The ways to ask a model for a passage's new lines. Each gives what its reply can be taken to propose.
import type { AskModel } from "@aos/protocol";
import { codeBlocksIn } from "../code-block.ts";
import { termsIn, wordsIn } from "../terms.ts";
import { bestLine, removedWith } from "./excerpts.ts";
import { linesOf } from "./line-edits.ts";
import { narrowRequest, requestToPoint, type Subject, type Try } from "./prompts.ts";

export async function askForPassage(subject: Subject, attempt: Try, ask: AskModel): Promise<string[][]> {
  const reply = (await ask(narrowRequest(subject, attempt))) ?? "";
  const blocks = codeBlocksIn(reply);
  const texts = blocks.length > 0 ? blocks : unfencedText(reply, subject.before);
  const proposals = texts.map((text) => indentedLike(subject.before, linesOf(text)));
  return subject.goal.section ? proposals.map((lines) => keptInside(subject.before, lines)) : proposals;
}

/** Asks about a single line, which a small model gets right where it copies a longer passage unchanged. */
export async function askForLine(subject: Subject, attempt: Try, ask: AskModel): Promise<string[][]> {
  const { before, goal } = subject;
  if (goal.kind === "remove") return askWhatToDelete(subject, ask);
  const index = goal.kind === "sort" || before.length === 1 ? undefined : bestLine(before, goal.landmarks);
  if (index === undefined) return [];
  const proposals = await askForPassage({ ...subject, before: before.slice(index, index + 1) }, attempt, ask);
  return proposals.filter((lines) => lines.length === 1).map((lines) => before.toSpliced(index, 1, ...lines));
}

async function askWhatToDelete(subject: Subject, ask: AskModel): Promise<string[][]> {
  const { before, goal } = subject;
  const [block = ""] = codeBlocksIn((await ask(requestToPoint(subject))) ?? "");
  const pointed = wordsIn(linesOf(block)[0] ?? "").join(" ");
  const index = before.findIndex((line) => wordsIn(line).join(" ") === pointed);
  // A line that shares fewer of the task's words than another only happens to be near.
  if (index === -1 || index !== bestLine(before, goal.landmarks) || termsIn(pointed).size === 0) return [];
  const { start, end } = removedWith(before, index, goal.task);
  const rest = before.toSpliced(start, end - start);
  const wasLastItem = before[start - 1]?.endsWith(",") && !before[end - 1]?.endsWith(",");
  return [wasLastItem ? rest.with(start - 1, (rest[start - 1] ?? "").slice(0, -1)) : rest];
}

/** Plain text often comes with no fence. It is told from talk by having half of the old lines. */
function unfencedText(reply: string, before: string[]): string[] {
  const text = reply.replace(/^.*:\n\n/, "").replace(/\n?```\s*$/, "");
  const lines = new Set(linesOf(text.toLowerCase()));
  const old = before.filter((line) => line.trim() !== "");
  const kept = old.filter((line) => lines.has(line.toLowerCase()));
  // A model that introduces its text also comments on it afterwards.
  const hasNoTalk = reply.startsWith(`${old[0]}\n`) || linesOf(text).length <= before.length + 1;
  return kept.length >= old.length / 2 && hasNoTalk ? [text] : [];
}

/** A model moves a passage from inside a block to the margin. */
function indentedLike(before: string[], proposal: string[]): string[] {
  const [margin = "", own = ""] = [before, proposal].map((lines) => /^\s*/.exec(lines[0] ?? "")?.[0]);
  if (margin === "" || own !== "") return proposal;
  return proposal.map((line) => (line === "" || before.includes(line) ? line : margin + line));
}

/** What is added under a key is indented like the key's other lines, unless the block has a closer to tell by. */
function keptInside(before: string[], proposal: string[]): string[] {
  const indentOf = (line = ""): string => /^\s*/.exec(line)?.[0] ?? "";
  const [outer, inner] = [indentOf(before[0]), indentOf(before[1])];
  if (before.slice(1).some((line) => line.trim() !== "" && indentOf(line) === outer)) return proposal;
  const isOutside = (line: string): boolean => line.trim() !== "" && indentOf(line) === outer && !before.includes(line);
  return proposal.map((line) => (isOutside(line) ? inner + line.trimStart() : line));
}

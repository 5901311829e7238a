import { isUtf8 } from "node:buffer";
import {
  type FileChange,
  findEntitiesInCommand,
  findLoss,
  keepLineEndings,
  type FileKnowledge,
  type WriteObjection,
  plainText,
  requote,
  requoteLines,
  speaksOfLineEndings,
  unwrapContent,
  unwrapEdit,
} from "@aos/guard";
import type { ToolAction } from "@aos/protocol";
import { displayPath } from "@aos/workspace";
import { type LocatedPath, locateExisting, locateWritten, type PathContext } from "./locate.ts";
import { type FileContent, readContent, textOf } from "./file-content.ts";

/** A call as it should run. Screening reads files, but changes and remembers nothing. */
export interface Screening {
  action: ToolAction;
  /** A sentence for each mistake that was put right. Fitting a text to its file's line endings does not count. */
  mends: string[];
  /** What speaks against the call's paths and text, whatever the session has seen. */
  objections: PlacedObjection[];
}

export interface PlacedObjection {
  /** Unset for a command. */
  path?: string;
  objection: WriteObjection;
}

export async function screen(action: ToolAction, context: PathContext): Promise<Screening> {
  const screening: Screening = { action, mends: [], objections: [] };
  const follow = (given: string, { path, objection }: LocatedPath): string => {
    const [from, to] = [given, path].map((each) => displayPath(context.project, each));
    if (path !== given) screening.mends.push(`Took the path ${JSON.stringify(from)} to mean ${to}.`);
    if (objection) screening.objections.push({ path, objection });
    return path;
  };

  if (action.kind === "shell") {
    const finding = findEntitiesInCommand(action.command);
    if (finding?.kind === "doubtful")
      screening.objections.push({ objection: { kind: "transport", what: finding.what } });
    if (finding?.kind !== "mendable") return screening;
    return {
      action: { ...action, command: finding.text },
      mends: ["Decoded the HTML entities in the command."],
      objections: [],
    };
  }
  if ("path" in action) {
    const path = follow(action.path, await locateExisting(action.path, context));
    return { ...screening, action: { ...action, path } };
  }
  if (action.kind !== "edit") return screening;

  const changes: FileChange[] = [];
  for (const change of action.changes) {
    const location = await locate(change, action.patch !== undefined, context);
    const moved = { ...change, path: follow(change.path, location) };
    changes.push(screenText(moved, action.patch !== undefined, context, screening));
  }
  return { ...screening, action: { ...action, changes } };
}

function locate(
  { path, content, edits, movedFrom }: FileChange,
  isPatch: boolean,
  context: PathContext,
): LocatedPath | Promise<LocatedPath> {
  // A file is never deleted or moved on a guess.
  if (movedFrom !== undefined || (isPatch && content === undefined && !edits)) return { path };
  // With no old text, OpenCode's edit makes a new file.
  const written = content ?? (edits?.[0]?.oldText === "" ? edits[0].newText : undefined);
  return written === undefined ? locateExisting(path, context) : locateWritten(path, written, context);
}

function screenText(
  change: FileChange,
  isPatch: boolean,
  { project, prompt }: PathContext,
  screening: Screening,
): FileChange {
  const { path, content, edits } = change;
  const name = displayPath(project, path);
  const file = readContent(path);
  const before = textOf(file);
  if (before === undefined) return change;
  const take = <Value>({ value, removed, doubt }: { value: Value; removed: string[]; doubt?: string }): Value => {
    const mend = `Took ${removed.join(" and ")} out of the text for ${name}.`;
    if (removed.length > 0 && !screening.mends.includes(mend)) screening.mends.push(mend);
    if (doubt) screening.objections.push({ path, objection: { kind: "transport", what: doubt } });
    return value;
  };

  if (content !== undefined) {
    const text = take(unwrapContent(content, { name, before }));
    const kept =
      file.kind === "text" && !speaksOfLineEndings(prompt) ? keepLineEndings(file.bytes.toString(), text) : text;
    // If the endings are all that differs, they may be the point. The model is told, and can insist.
    if (kept !== text && plainText(text) === before) screening.mends.push(`Kept the line endings of ${name}.`);
    return { ...change, content: kept };
  }
  if (!edits) return change;
  const mended = edits.map((edit) => {
    if (edit.oldText === "") return { ...edit, newText: take(unwrapContent(edit.newText, { name, before })) };
    return (isPatch ? requoteLines : requote)(take(unwrapEdit(edit, { name, before })), before);
  });
  return { ...change, edits: mended };
}

/** What speaks against a change, given the file as it is now and what the session knows of it. */
export function objectTo(
  change: FileChange,
  file: FileContent,
  known: FileKnowledge,
  prompt: string,
): WriteObjection | undefined {
  if (!("bytes" in file)) return undefined;
  const { content, edits } = change;
  if (!isUtf8(file.bytes)) {
    // The model was shown U+FFFD for each character that could not be decoded.
    if (edits || content?.includes("\uFFFD")) return { kind: "not_utf8" };
    if (content !== undefined && known.kind !== "outdated") return { kind: "new_encoding" };
  }
  if (file.kind === "bytes") {
    if (edits || known.kind === "whole") return undefined;
    if (known.kind === "outdated") return { kind: "outdated" };
    return content === undefined && change.movedFrom === undefined ? undefined : { kind: "unseen" };
  }
  return findLoss(change, file.text, known, prompt);
}

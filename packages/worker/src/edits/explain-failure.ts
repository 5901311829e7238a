import { type FileChange, type MissReport, readAgentError, reportMiss, reportMissingFile } from "@aos/guard";
import type { FileContent } from "./file-content.ts";

/** The report that replaces the agent's error. Undefined if this file's edit did not miss, so the agent's words stand. */
export function explainFailure(
  error: string,
  name: string,
  change: FileChange,
  file: FileContent,
  isPrivate: boolean,
): MissReport | undefined {
  if (file.kind === "missing" && change.edits) return reportMissingFile(name);
  const failure = readAgentError(error);
  if (file.kind !== "text" || !("index" in failure)) return undefined;
  const { kind, index, quote } = failure;
  if (quote && quote.path !== change.path) return undefined;
  const edits = quote ? [{ oldText: quote.text, newText: "" }] : change.edits;
  return edits?.[index] && reportMiss({ name, text: file.text, edits, index, kind, isPrivate });
}

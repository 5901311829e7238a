export { type FileChange, plainText, predictText } from "./file-change.ts";
export { readAgentError } from "./misses/agent-errors.ts";
export { type MissReport, reportMiss, reportMissingFile, reportRepeat } from "./misses/miss-report.ts";
export { reviewMatch } from "./misses/review-match.ts";
export { LARGEST_CHECKED_FILE, languageOf } from "./syntax/languages.ts";
export type { Revision } from "./syntax/new-problems.ts";
export { unifiedDiff } from "./unified-diff.ts";

// docs/undo.md states these.

export const MAX_FILE_BYTES = 32_000_000;
export const MAX_IGNORED_FILE_BYTES = 1_000_000;
export const MAX_IGNORED_FOLDER_FILES = 500;
/** An undo keeps a copy of each file that it replaces, also of one too large for a snapshot. */
export const MAX_REPLACED_BYTES = 500_000_000;
/** Of the files in one diff, before and after. */
export const MAX_COMPARED_BYTES = 250_000_000;
export const MAX_PROJECT_FILES = 250_000;
export const MAX_PROJECT_BYTES = 2_000_000_000;

const DAY_MS = 86_400_000;
/** Counted from a session's last change. */
export const RECORD_LIFE_MS = 30 * DAY_MS;
/** Counted from when a snapshot was made. The next turn then makes a new one, which drops the old versions of files. */
export const SNAPSHOT_LIFE_MS = 7 * DAY_MS;

/** A file's time comes from a coarser clock than a command's. */
export const CLOCK_SLACK_MS = 50;

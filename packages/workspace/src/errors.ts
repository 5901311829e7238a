/** A failure that is no bug of aos, such as a git command that failed. Its message is written for the user. */
export class WorkspaceError extends Error {
  override readonly name = "WorkspaceError";
}

/** The project is past a limit of snapshots. The message completes a sentence: "…, because the project has …". */
export class TooLarge extends WorkspaceError {}

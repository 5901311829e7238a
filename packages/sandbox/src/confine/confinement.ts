export type Environment = Record<string, string | undefined>;

/** What one command may touch. Paths are absolute. Whatever is not named can be read, and not written. */
export interface Confinement {
  writable: string[];
  /** Exceptions within the writable paths. Each must exist: Linux's sandbox would leave an empty file in a missing one's place. */
  readOnly: string[];
  hidden: string[];
  /** Config files that are shown with stand-ins for the tokens in them. */
  masked: string[];
}

export interface Programs {
  bash: string;
  /** Only Linux needs `bwrap` and `socat`. */
  bwrap?: string;
  socat?: string;
}

/** What the runtime's process is asked, with the type of each answer. */
export interface RuntimeRequests {
  /** Gives a shell command line that runs `command` confined. */
  wrap(params: { commandId: string; command: string; confinement: Confinement }): Promise<string>;
  /** The command has ended. Gives the hosts that it was refused. */
  release(params: { commandId: string }): string[];
}

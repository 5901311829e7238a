import { isUtf8 } from "node:buffer";
import { type FileChange, keepFinalLine, keepLineEndings, plainText, predictText } from "@aos/guard";
import { isInside } from "@aos/workspace";
import type { Backups } from "./backups.ts";
import { type FileContent, readContent, textOf } from "./file-content.ts";

/** One file of an approved call. */
export interface EditTarget {
  /** As the model should name it. */
  name: string;
  /** With its symlinks resolved. */
  realPath: string;
  change: FileChange;
  /** The file as the call finds it. */
  found: FileContent;
}

/** One file, from just before an agent writes it until just after. */
export class PendingWrite {
  readonly target: EditTarget;
  readonly #backups: Backups;
  #backup: string | undefined;

  constructor(target: EditTarget, backups: Backups) {
    this.target = target;
    this.#backups = backups;
  }

  /** Throws if the file cannot be written safely. */
  begin(project: string): void {
    const { realPath, found, change } = this.target;
    this.#backup = this.#backups.keep(realPath, found, change);
    // A write would go through a hard link to its other names, as in pnpm's store, so the project gets its own copy.
    if ("stats" in found && found.stats.nlink > 1 && isInside(project, realPath)) this.#replace(found.bytes, found);
  }

  /** Puts back what the agent changed without being told to, and gives the file as it then is. */
  land(original: FileContent, isPatch: boolean): FileContent {
    const { realPath, change } = this.target;
    let now = readContent(realPath);
    try {
      if (original.kind !== "text" || now.kind !== "text" || change.content !== undefined) return now;
      const mayHaveOtherEndings = isPatch || original.bytes.includes("\r\n");
      if (!mayHaveOtherEndings || !isUtf8(original.bytes)) return now;
      const [before, after] = [original.bytes.toString(), now.bytes.toString()];
      const kept = keepLineEndings(before, isPatch ? keepFinalLine(before, after) : after);
      if (kept === after) return now;
      this.#replace(Buffer.from(kept), now);
      now = readContent(realPath);
      return now;
    } finally {
      this.#end((backup) => this.#backups.discard(backup));
    }
  }

  /** The call failed, or its agent is gone. Does nothing once the write has landed. */
  abandon(): void {
    this.#end((backup) => this.#backups.restoreIfCut(backup));
  }

  /** Whether the file holds the change or its start, as after a kill between the write and its report. True if in doubt. */
  mayHaveLanded(): boolean {
    const { realPath, found, change } = this.target;
    const now = readContent(realPath);
    if (now.kind === "missing") return false;
    const before = textOf(found);
    if (before === undefined || now.kind !== "text") return true;
    const wanted = predictText(before, change);
    if (wanted !== undefined) return wanted.startsWith(now.text);
    return (change.edits ?? []).every(({ newText }) => now.text.includes(plainText(newText)));
  }

  #replace(bytes: Buffer, { stats }: Extract<FileContent, { stats: unknown }>): void {
    if (this.#backup) this.#backups.replace(this.#backup, this.target.realPath, bytes, stats);
  }

  #end(use: (backup: string) => void): void {
    const backup = this.#backup;
    this.#backup = undefined;
    if (backup) use(backup);
  }
}

import { randomUUID } from "node:crypto";
import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { type FileChange, plainText, predictText } from "@aos/guard";
import { LARGEST_EDITED_BYTES, type FileContent, readContent } from "./file-content.ts";

interface Ownership {
  mode: number;
  uid: number;
  gid: number;
}

/** The first line of a backup. The old bytes follow it. A file that did not exist has no `owner`. */
interface Header {
  path: string;
  owner?: Ownership;
  /** A backup of an older release has none. */
  change?: FileChange;
}

/** A write that is killed, or that fills the disk, stops at the end of a block. */
const BLOCK_BYTES = 512;
/** A change that comes later than this after a file's backup is the user's, and not the agent's. */
const LONGEST_WRITE_MS = 30_000;

/**
 * Both agents empty a file and then fill it, and OpenCode cannot be made to do otherwise. So a file's old bytes are kept
 * in aos's home while an agent writes it, and put back if the write is cut short.
 */
export class Backups {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** `path` has its symlinks resolved. Gives the backup's name, or nothing for what is not a plain file. */
  keep(path: string, file: FileContent, change: FileChange): string | undefined {
    if (file.kind === "opaque") return undefined;
    const name = randomUUID();
    const header: Header = { path, change };
    if ("stats" in file) header.owner = { mode: file.stats.mode, uid: file.stats.uid, gid: file.stats.gid };
    const content = [Buffer.from(`${JSON.stringify(header)}\n`), ...("bytes" in file ? [file.bytes] : [])];
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(this.#folder, `${name}.new`), Buffer.concat(content), { mode: 0o600 });
    // Half a backup must never be put back.
    renameSync(join(this.#folder, `${name}.new`), join(this.#folder, name));
    return name;
  }

  discard(name: string): void {
    unlinkSync(join(this.#folder, name));
  }

  /** For a write that did not report success. A file that was written whole stays new. */
  restoreIfCut(name: string, writtenBefore = Infinity): void {
    const backup = readFileSync(join(this.#folder, name));
    const headerEnd = backup.indexOf("\n");
    const { path, owner, change } = JSON.parse(backup.toString("utf8", 0, headerEnd)) as Header;
    const old = backup.subarray(headerEnd + 1);
    if (existsSync(temporaryFor(path, name))) unlinkSync(temporaryFor(path, name));
    const now = readContent(path, LARGEST_EDITED_BYTES);
    if ("bytes" in now && now.stats.mtimeMs < writtenBefore && isCut(now.bytes, old, change)) {
      if (!owner) unlinkSync(path);
      else if (!now.bytes.equals(old)) this.replace(name, path, old, owner);
    }
    this.discard(name);
  }

  /** Restores the files whose write was cut short when an earlier worker died. */
  recover(onProblem: (error: unknown) => void): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    for (const name of readdirSync(this.#folder)) {
      try {
        if (name.endsWith(".new")) this.discard(name);
        else this.restoreIfCut(name, statSync(join(this.#folder, name)).mtimeMs + LONGEST_WRITE_MS);
      } catch (error) {
        onProblem(error);
      }
    }
  }

  /** Swaps a new file in at once. It is named after the backup, so that one left by a kill is found and removed. */
  replace(name: string, path: string, bytes: Buffer, { mode, uid, gid }: Ownership): void {
    const temporary = temporaryFor(path, name);
    try {
      writeFileSync(temporary, bytes, { flag: "wx", mode: 0o600 });
      giveTo(temporary, uid, gid);
      chmodSync(temporary, mode);
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
  }
}

/**
 * Whether a file holds only the start of what was to be written. Anything else may be the user's own save, of which
 * there is no other copy.
 */
function isCut(left: Buffer, old: Buffer, change: FileChange | undefined): boolean {
  if (left.length === 0) return true;
  if (left.length % BLOCK_BYTES !== 0 || left.equals(old)) return false;
  // The cut may fall inside a character or a CRLF.
  const start = plainText(left.toString()).replace(/[\uFFFD\r]$/, "");
  const before = plainText(old.toString());
  // Where only the agent's matcher knows the result, that still begins as the old text does.
  const wanted = (change && predictText(before, change)) ?? before;
  return wanted.length > start.length && wanted.startsWith(start);
}

function temporaryFor(path: string, backup: string): string {
  return join(dirname(path), `.aos-${backup}`);
}

function giveTo(path: string, uid: number, gid: number): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only root may give a file away, and the bytes matter more.
  }
}

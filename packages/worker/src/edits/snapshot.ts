import { hash } from "node:crypto";
import { closeSync, constants, fstatSync, openSync, readFileSync, type Stats } from "node:fs";
import { plainText } from "@aos/guard";

/** A file at one moment. */
export type Snapshot =
  | { kind: "text"; bytes: Buffer; stats: Stats; text: string }
  /** Binary, or too large to be searched. */
  | { kind: "bytes"; bytes: Buffer; stats: Stats }
  | { kind: "missing" }
  /** A folder, a pipe, or a file that cannot be read. `stamp` changes when it does. */
  | { kind: "opaque"; stamp: string };

const LARGEST_TEXT_BYTES = 16_000_000;
/** About the most that either agent can hold in a string. */
const LARGEST_READ_BYTES = 512_000_000;

/** Synchronous, since for a source file the trips through the thread pool take longer than the reading. */
export function takeSnapshot(path: string, mostBytes = LARGEST_READ_BYTES): Snapshot {
  let descriptor: number | undefined;
  try {
    // Non-blocking, in case it is a pipe.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    const stats = fstatSync(descriptor);
    if (!stats.isFile() || stats.size > mostBytes) return { kind: "opaque", stamp: `${stats.size} ${stats.mtimeMs}` };
    const bytes = readFileSync(descriptor);
    if (bytes.length > LARGEST_TEXT_BYTES || bytes.includes(0)) return { kind: "bytes", bytes, stats };
    return { kind: "text", bytes, stats, text: plainText(bytes.toString()) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? { kind: "missing" } : { kind: "opaque", stamp: String(code) };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A missing file counts as an empty one. */
export function textOf(snapshot: Snapshot): string | undefined {
  if (snapshot.kind === "missing") return "";
  return snapshot.kind === "text" ? snapshot.text : undefined;
}

/** Equal for two snapshots with the same content. */
export function versionOf(snapshot: Snapshot): string {
  if ("bytes" in snapshot) return hash("sha1", snapshot.bytes, "base64url").slice(0, 16);
  return snapshot.kind === "opaque" ? snapshot.stamp : "missing";
}

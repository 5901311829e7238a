import { hash } from "node:crypto";
import { closeSync, constants, openSync, readFileSync, type Stats, statSync } from "node:fs";
import { plainText } from "@aos/guard";

/** A file at one moment. */
export type FileContent =
  | { kind: "text"; bytes: Buffer; stats: Stats; text: string }
  /** Binary, or too large to be searched. */
  | { kind: "bytes"; bytes: Buffer; stats: Stats }
  | { kind: "missing" }
  /** A folder, a pipe, or a file that was not read. `fingerprint` changes when it does. */
  | { kind: "opaque"; fingerprint: string };

const LARGEST_TEXT_BYTES = 16_000_000;
/** About the most that either agent can hold in a string, and so can edit. */
export const LARGEST_EDITED_BYTES = 512_000_000;

/** Synchronous, since for a source file the trips through the thread pool take longer than the reading. */
export function readContent(path: string, maxBytes = LARGEST_TEXT_BYTES): FileContent {
  let descriptor: number | undefined;
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { kind: "missing" };
    if (!stats.isFile() || stats.size > maxBytes) return { kind: "opaque", fingerprint: fingerprintOf(stats) };
    // Non-blocking, in case a pipe has just taken the file's place.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const bytes = readFileSync(descriptor);
    if (bytes.length > LARGEST_TEXT_BYTES || bytes.includes(0)) return { kind: "bytes", bytes, stats };
    return { kind: "text", bytes, stats, text: plainText(bytes.toString()) };
  } catch (error) {
    return { kind: "opaque", fingerprint: String((error as NodeJS.ErrnoException).code) };
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** A missing file counts as an empty one. */
export function textOf(content: FileContent): string | undefined {
  if (content.kind === "missing") return "";
  return content.kind === "text" ? content.text : undefined;
}

/** Equal for two reads with the same content. */
export function versionOf(content: FileContent): string {
  if (content.kind === "missing") return "missing";
  if (content.kind === "opaque") return content.fingerprint;
  const { bytes, stats } = content;
  return bytes.length > LARGEST_TEXT_BYTES ? fingerprintOf(stats) : hash("sha1", bytes, "base64url").slice(0, 16);
}

function fingerprintOf({ size, mtimeMs }: Stats): string {
  return `${size} ${mtimeMs}`;
}

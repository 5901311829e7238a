import { constants } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { plainText } from "@aos/guard";

/** A file at one moment. Of a binary, huge or special file there is only a `stamp` that changes when it does. */
export type Snapshot = { kind: "text"; text: string } | { kind: "missing" } | { kind: "opaque"; stamp: string };

const LARGEST_READ_BYTES = 16_000_000;

export async function takeSnapshot(path: string): Promise<Snapshot> {
  try {
    const stats = await stat(path);
    const opaque: Snapshot = { kind: "opaque", stamp: `${stats.size} ${stats.mtimeMs}` };
    if (!stats.isFile() || stats.size > LARGEST_READ_BYTES) return opaque;
    // Non-blocking, in case a pipe has just taken the file's place.
    const text = await readFile(path, { encoding: "utf8", flag: constants.O_RDONLY | constants.O_NONBLOCK });
    return text.includes("\0") ? opaque : { kind: "text", text: plainText(text) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return code === "ENOENT" ? { kind: "missing" } : { kind: "opaque", stamp: String(code) };
  }
}

/** A missing file counts as an empty one. */
export function textOf(snapshot: Snapshot): string | undefined {
  if (snapshot.kind === "opaque") return undefined;
  return snapshot.kind === "text" ? snapshot.text : "";
}

/**
 * A path with one character for each of its bytes, since a file's name need not be UTF-8. The functions of `node:path`
 * work on it as it is.
 */
export type RawPath = string;

export function toRaw(path: string): RawPath {
  return Buffer.from(path).toString("latin1");
}

/** The path in the form that `node:fs` takes. */
export function bytesOf(path: RawPath): Buffer {
  return Buffer.from(path, "latin1");
}

/** For people to read. Bytes that are not UTF-8 are lost. */
export function fromRaw(path: RawPath): string {
  return bytesOf(path).toString();
}

/** The folder that holds a path. It is "" for a bare name, and for a path directly under "/". */
export function parentOf(path: RawPath): RawPath {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The folders that hold it, the nearest first. */
export function ancestorsOf(path: RawPath): RawPath[] {
  const ancestors = [];
  for (let folder = parentOf(path); folder; folder = parentOf(folder)) ancestors.push(folder);
  return ancestors;
}

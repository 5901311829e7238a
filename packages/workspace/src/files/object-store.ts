import { createHash } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";

export const PRIVATE_FOLDER = { recursive: true, mode: 0o700 } as const;

/** Compressing more than this would hold up an edit. */
const MAX_COMPRESSED_BYTES = 128_000;

function headerOf(content: Buffer): Buffer {
  return Buffer.from(`blob ${content.length}\0`);
}

/** Git's name for this content. */
function idOf(content: Buffer): string {
  return createHash("sha1").update(headerOf(content)).update(content).digest("hex");
}

/** A folder of git's loose objects. They are read and written here, because starting git costs more than an edit may. */
export class ObjectStore {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
  }

  has(id: string): boolean {
    return existsSync(this.#pathOf(id));
  }

  read(id: string): Buffer {
    const object = inflateSync(readFileSync(this.#pathOf(id)));
    return object.subarray(object.indexOf(0) + 1);
  }

  /** Stores the content, and gives its id. */
  write(content: Buffer): string {
    const id = idOf(content);
    if (this.has(id)) return id;
    const level = content.length > MAX_COMPRESSED_BYTES ? 0 : 1;
    writeAtomically(this.#pathOf(id), deflateSync(Buffer.concat([headerOf(content), content]), { level }));
    return id;
  }

  /** Hard-links an object into another store. Both then have it, and either may delete it. */
  share(id: string, other: ObjectStore): void {
    if (other.has(id)) return;
    mkdirSync(dirname(other.#pathOf(id)), PRIVATE_FOLDER);
    linkSync(this.#pathOf(id), other.#pathOf(id));
  }

  delete(id: string): void {
    rmSync(this.#pathOf(id), { force: true });
  }

  #pathOf(id: string): string {
    return join(this.folder, id.slice(0, 2), id.slice(2));
  }
}

/** Writes a private file so that a kill leaves it old or new. */
export function writeAtomically(path: string, content: Buffer | string): void {
  mkdirSync(dirname(path), PRIVATE_FOLDER);
  writeFileSync(`${path}.new`, content, { mode: 0o600 });
  renameSync(`${path}.new`, path);
}

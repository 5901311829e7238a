import { type FileHandle, open, readFile, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { locateHome, parseJson } from "@aos/protocol/client";
import { complain, type JsonFlag, print, printJson } from "../terminal/output.ts";
import { plain } from "../terminal/safe-text.ts";

const POLL_MS = 100;
const LINES_BEFORE_FOLLOWING = 20;
const LINE = /^(?<time>\S+) \[(?<name>\w+)\] (?<message>.*?)(?: (?<fields>\{".*\}))?$/s;

export async function showLogs({
  json,
  follow,
  lines,
  since,
}: JsonFlag & { follow?: boolean; lines?: number; since?: number }): Promise<void> {
  const log = new GrowingFile(locateHome().log);
  const show = (line: string): void => (json ? printJson(parseLine(line)) : print(plain(line)));
  const rotated =
    since === undefined ? [] : ((await readFile(`${locateHome().log}.1`, "utf8").catch(ifMissing))?.split("\n") ?? []);
  const isRecent = (line: string): boolean => since === undefined || Date.parse(line.split(" ", 1)[0] ?? "") >= since;
  const earlier = [...rotated, ...(await log.newLines())].filter(isRecent);
  const wanted = lines ?? (follow && since === undefined ? LINES_BEFORE_FOLLOWING : Infinity);
  earlier.slice(Math.max(0, earlier.length - wanted)).forEach(show);
  if (!follow)
    return earlier.length > 0
      ? undefined
      : complain(since === undefined ? "The log is empty." : "The log has nothing since then.");
  for (;;) {
    await sleep(POLL_MS);
    (await log.newLines()).forEach(show);
  }
}

function parseLine(line: string): object {
  const { fields = "{}", ...parts } = LINE.exec(line)?.groups ?? { message: line };
  const parsed = parseJson(fields);
  // A worker that was killed may have left half a line.
  return parsed ? { ...parsed, ...parts } : { message: line };
}

/** A file that is followed by its name: it may not exist yet, and may be replaced or emptied. */
class GrowingFile {
  readonly #path: string;
  #file: FileHandle | undefined;
  #position = 0;

  constructor(path: string) {
    this.#path = path;
  }

  async newLines(): Promise<string[]> {
    const named = await stat(this.#path).catch(ifMissing);
    // Read after that look, a rotated file has had its last line.
    const lines = await this.#readOn();
    if (!named || named.ino === (await this.#file?.stat())?.ino) return lines;
    await this.#file?.close();
    this.#file = await open(this.#path).catch(ifMissing);
    this.#position = 0;
    return lines.concat(await this.#readOn());
  }

  /** Takes whole lines only. The rest is read again next time. */
  async #readOn(): Promise<string[]> {
    if (!this.#file) return [];
    const { size } = await this.#file.stat();
    if (size < this.#position) this.#position = 0;
    const bytes = Buffer.alloc(size - this.#position);
    await this.#file.read({ buffer: bytes, position: this.#position });
    const end = bytes.lastIndexOf("\n") + 1;
    this.#position += end;
    return bytes.toString("utf8", 0, end).split("\n").filter(Boolean);
  }
}

function ifMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

import { type FileHandle, open, readFile, stat } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { locateHome, parseLogLine } from "@aos/protocol/client";
import { complain, type JsonFlag, print, printJson } from "../terminal/output.ts";
import { plain } from "../terminal/safe-text.ts";

const POLL_MS = 100;
const LINES_BEFORE_FOLLOWING = 20;

interface LogFlags extends JsonFlag {
  follow?: boolean;
  lines?: number;
  /** In milliseconds since the epoch. */
  since?: number;
}

export async function showLogs({ json, follow, lines, since }: LogFlags): Promise<void> {
  const path = locateHome().log;
  const log = new GrowingFile(path);
  const show = (line: string): void => (json ? printJson(parseLogLine(line)) : print(plain(line)));

  const earlier = since === undefined ? await log.newLines() : await linesSince(since, `${path}.1`, log);
  const wanted = lines ?? (follow && since === undefined ? LINES_BEFORE_FOLLOWING : Infinity);
  earlier.slice(Math.max(0, earlier.length - wanted)).forEach(show);

  if (!follow) {
    if (earlier.length === 0) complain(since === undefined ? "The log is empty." : "The log has nothing since then.");
    return;
  }
  for (;;) {
    await sleep(POLL_MS);
    (await log.newLines()).forEach(show);
  }
}

async function linesSince(since: number, rotatedPath: string, log: GrowingFile): Promise<string[]> {
  const rotated = (await readFile(rotatedPath, "utf8").catch(ifMissing)) ?? "";
  const lines = [...rotated.split("\n"), ...(await log.newLines())];
  return lines.filter((line) => Date.parse(line.split(" ", 1)[0] ?? "") >= since);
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
    // The open file is read after the `stat`, so that no line is lost if it was rotated just before.
    const lines = await this.#readMore();
    if (!named || named.ino === (await this.#file?.stat())?.ino) return lines;
    await this.#file?.close();
    this.#file = await open(this.#path).catch(ifMissing);
    this.#position = 0;
    return lines.concat(await this.#readMore());
  }

  /** Takes whole lines only. The rest is read again next time. */
  async #readMore(): Promise<string[]> {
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

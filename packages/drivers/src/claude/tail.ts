import { open } from "node:fs/promises";

/** The end of a file, or nothing if it cannot be read. */
export async function tailOf(path: string, bytes: number): Promise<string> {
  try {
    await using file = await open(path);
    const { size } = await file.stat();
    const length = Math.min(size, bytes);
    const { buffer } = await file.read(Buffer.alloc(length), 0, length, size - length);
    return buffer.toString();
  } catch {
    return "";
  }
}

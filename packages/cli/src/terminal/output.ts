import { EXIT } from "@aos/protocol/client";
import { jsonLine, oneLine, plain } from "./safe-text.ts";
import { style } from "./style.ts";

export interface JsonFlag {
  json?: boolean;
}

export function print(text = ""): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(jsonLine(value));
}

/** Prints a command's result, for a script or for a person. */
export function report(flags: JsonFlag, result: unknown, describe: () => string): void {
  if (flags.json) printJson(result);
  else print(describe());
}

/** `report` for a change that one sentence describes. */
export function reportDone(flags: JsonFlag, result: unknown, sentence: string): void {
  report(flags, result, () => `${style.good("✓")} ${oneLine(sentence)}`);
}

export function complain(message: string): void {
  process.stderr.write(`aos: ${plain(message)}\n`);
}

/** As in `aos ls | head -1`: the reader has what it wanted. EIO is a terminal that was closed. */
export function leaveWhenPipeCloses(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE" || error.code === "EIO") process.exit();
    complain(`The output could not be written: ${error.message}`);
    process.exit(EXIT.fault);
  });
}

export async function exitWhenFlushed(): Promise<never> {
  const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((done) => stream.write("", done));
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit();
}

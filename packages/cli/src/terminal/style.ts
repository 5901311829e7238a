import { styleText } from "node:util";
import { plain } from "./safe-text.ts";

export type Paint = (text: string) => string;
export type Palette = Record<"bold" | "dim" | "good" | "warning" | "bad" | "accent", Paint>;

/** `styleText` leaves the text as it is in a pipe and under NO_COLOR. */
export function paletteFor(name: "stdout" | "stderr"): Palette {
  const paint =
    (format: Parameters<typeof styleText>[0]): Paint =>
    (text) =>
      text && styleText(format, text, { stream: process[name] });
  return {
    bold: paint("bold"),
    dim: paint("dim"),
    good: paint("green"),
    warning: paint("yellow"),
    bad: paint("red"),
    accent: paint("cyan"),
  };
}

export const style = paletteFor("stdout");

/** Colours a unified diff that is already safe to print. */
export function paintDiff(diff: string, { bold, good, bad, accent }: Palette = style): string {
  return diff.replace(/^[-+@].*/gm, (line) => {
    if (/^(\+\+\+|---) /.test(line)) return bold(line);
    if (line.startsWith("+")) return good(line);
    return line.startsWith("-") ? bad(line) : accent(line);
  });
}

export function indent(text: string, margin = "  "): string {
  return margin + text.replaceAll("\n", `\n${margin}`);
}

/** Lines are fitted to a terminal. A pipe gets them whole. */
export function columns(): number {
  return (process.stdout.isTTY && process.stdout.columns) || Infinity;
}

export function truncate(text: string, width: number): string {
  if (text.length <= width) return text;
  return `${text.slice(0, Math.max(1, width - 1)).replace(/\p{Surrogate}$/u, "")}…`;
}

/** Outside prose behind a mark, such as a warning's "!". */
export function marked(mark: string, text: string, margin = ""): string {
  return `${margin}${mark} ${paragraph(plain(text), `${margin}  `).trimStart()}`;
}

export function warning(text: string): string {
  return marked(style.warning("!"), text);
}

/** Prose that keeps its margin in a narrow terminal. */
export function paragraph(text: string, margin = "  "): string {
  return indent(wrap(text, columns() - margin.length), margin);
}

/** Breaks lines between words. A longer word, such as an address, stays whole. */
export function wrap(text: string, room: number): string {
  if (room === Infinity) return text;
  const width = Math.max(20, room);
  const startOfOverlongLine = String.raw`(?<!\S)(?=.{${width + 1}})`;
  const wordsThatFit = String.raw`(.{1,${width}}|\S+)`;
  return text.replace(new RegExp(`${startOfOverlongLine}${wordsThatFit} +`, "g"), "$1\n");
}

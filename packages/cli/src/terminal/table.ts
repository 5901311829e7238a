import stringWidth from "fast-string-width";
import { oneLine } from "./safe-text.ts";
import { columns, type Paint, truncate, style } from "./style.ts";

const GAP = "  ";
const NARROWEST_LAST_COLUMN = 12;

/** Outside text, and how to colour it once it is safe. */
export type Cell = string | [text: string, paint: Paint];

interface Layout {
  head?: string[];
  /** The columns that hold numbers. */
  alignRight?: number[];
}

/** Aligned columns. In a narrow terminal the last one is shortened, so put names and ids before it. */
export function table(rows: Cell[][], { head, alignRight = [] }: Layout = {}): string {
  const headRows = head ? [head.map((title): Cell => [title.toUpperCase(), style.dim])] : [];
  const cells = [...headRows, ...rows].map((row) => row.map(measure));
  const widths: number[] = [];
  for (const row of cells) row.forEach(({ width }, column) => (widths[column] = Math.max(widths[column] ?? 0, width)));
  const last = widths.length - 1;
  const taken = widths.slice(0, last).reduce((sum, width) => sum + width + GAP.length, 0);
  const room = Math.max(NARROWEST_LAST_COLUMN, columns() - taken);

  const layOut = ({ text, width, paint }: ReturnType<typeof measure>, column: number): string => {
    const padding = " ".repeat((widths[column] ?? 0) - width);
    if (alignRight.includes(column)) return padding + paint(text);
    if (column < last) return paint(text) + padding;
    return paint(width > room ? truncate(text, Math.floor((text.length * room) / width)) : text);
  };
  return cells.map((row) => row.map(layOut).join(GAP).trimEnd()).join("\n");
}

/** Names beside their values, which are never shortened. A row without a value is left out. */
export function facts(rows: [name: string, value: string | false | null | undefined][]): string {
  const given = rows.flatMap(([name, value]) => (value ? [{ name, value }] : []));
  const width = Math.max(...given.map(({ name }) => name.length));
  return given.map(({ name, value }) => style.dim(name.padEnd(width)) + GAP + oneLine(value)).join("\n");
}

function measure(cell: Cell): { text: string; width: number; paint: Paint } {
  const [raw, paint] = typeof cell === "string" ? [cell, String] : cell;
  const text = oneLine(raw);
  return { text, width: /^[ -~]*$/.test(text) ? text.length : stringWidth(text), paint };
}

import type { UsageTotal } from "@aos/protocol/browser";
import { compact, dollars } from "../format.ts";

export interface Measure {
  /** The names of the parts that a bar is stacked from. */
  series: string[];
  /** One amount for each series. */
  parts: (total: UsageTotal) => number[];
  /** How many requests the amounts leave out. */
  unknown: (total: UsageTotal) => number;
  format: (amount: number) => string;
}

export const TOKENS: Measure = {
  series: ["Input", "Output"],
  parts: ({ inputTokens, outputTokens }) => [inputTokens ?? 0, outputTokens ?? 0],
  unknown: ({ unreportedRequests }) => unreportedRequests,
  format: compact,
};

export const EXACT_TOKENS: Measure = { ...TOKENS, format: (amount) => amount.toLocaleString("en") };

export const COST: Measure = {
  series: ["Estimated cost"],
  parts: ({ cost }) => [cost ?? 0],
  unknown: ({ unpricedRequests }) => unpricedRequests,
  format: dollars,
};

export function amountOf(measure: Measure, total: UsageTotal): number {
  return measure.parts(total).reduce((sum, part) => sum + part);
}

/** An unknown amount is never shown as zero, and one that leaves requests out is shown as a lower bound. */
export function describeAmount(measure: Measure, total: UsageTotal): string {
  const amount = amountOf(measure, total);
  if (measure.unknown(total) > 0) return amount > 0 ? `≥ ${measure.format(amount)}` : "Unknown";
  return measure === COST && total.cost === null && total.requests > 0 ? "Local" : measure.format(amount);
}

/** The least round number, no less than `largest`, that has a round half. */
export function axisTop(largest: number): number {
  if (largest <= 0) return 0;
  const unit = 10 ** Math.floor(Math.log10(largest));
  return unit * ([1, 2, 3, 4, 6, 8].find((step) => step * unit >= largest) ?? 10);
}

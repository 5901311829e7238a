import type { UsageTotal } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import type { Measure } from "./measures.ts";

/** Stacked parts, upright or lying as its place decides. What is unknown is a hatched cap of a fixed size. */
export function Bar({ measure, total, full }: { measure: Measure; total: UsageTotal; full: number }): ReactNode {
  return (
    <div className="stacked-bar" aria-hidden>
      {measure
        .parts(total)
        .map(
          (amount, index) =>
            amount > 0 && <span key={index} data-series={index} style={{ flexBasis: `${(100 * amount) / full}%` }} />,
        )}
      {measure.unknown(total) > 0 && <span data-series="unknown" />}
    </div>
  );
}

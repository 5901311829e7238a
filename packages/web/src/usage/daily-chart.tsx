import type { Output } from "@aos/protocol/browser";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import { counted, shortDate } from "../format.ts";
import { Facts } from "../ui/text.tsx";
import { Bar } from "./bar.tsx";
import type { lastDays } from "./days.ts";
import { amountOf, axisTop, COST, describeAmount, type Measure, TOKENS } from "./measures.ts";

interface DailyChartProps {
  days: ReturnType<typeof lastDays>;
  groups: Output<"usage.get">["groups"];
  measure: Measure;
}

/** A column for each day. Pointing at one, or the arrow keys, read out its figures. */
export function DailyChart({ days, groups, measure }: DailyChartProps): ReactNode {
  const [pointedKey, setPointedKey] = useState<string>();
  const columns = days.map((day) => ({ ...day, total: groups.find(({ key }) => key === day.key) }));
  const top = axisTop(Math.max(...groups.map((group) => amountOf(measure, group))));
  const pointed = columns.findIndex(({ key }) => key === pointedKey);
  const active = pointed >= 0 ? pointed : columns.findLastIndex(({ total }) => total);
  const { date, total } = columns[active] ?? {};

  const onKeyDown = ({ key }: KeyboardEvent): void => {
    const next = columns[active + ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0)];
    if (next) setPointedKey(next.key);
  };

  return (
    <figure className="card chart">
      <figcaption>
        <p role="status">
          <strong>{date && shortDate(date)}</strong>{" "}
          <Facts
            of={
              total
                ? [
                    counted(total.requests, "request"),
                    `Tokens: ${describeAmount(TOKENS, total)}`,
                    `Cost: ${describeAmount(COST, total)}`,
                  ]
                : ["No requests"]
            }
          />
        </p>
        <ul className="legend">
          {measure.series.map((name, index) => (
            <li key={name} data-series={index}>
              {name}
            </li>
          ))}
          {groups.some(measure.unknown) && <li data-series="unknown">Unknown</li>}
        </ul>
      </figcaption>
      <div className="chart-scale" aria-hidden>
        {[top, top / 2, 0].map((amount, index) => (
          <span key={index}>{(top > 0 || index === 2) && measure.format(amount)}</span>
        ))}
      </div>
      <div
        className="chart-plot"
        role="group"
        aria-label="Days. The arrow keys move between them"
        tabIndex={0}
        onKeyDown={onKeyDown}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointedKey(undefined)}
      >
        {columns.map((column, index) => (
          <div key={column.key} data-active={index === active} onPointerEnter={() => setPointedKey(column.key)}>
            {column.total && <Bar measure={measure} total={column.total} full={top} />}
          </div>
        ))}
      </div>
      <div className="chart-days" aria-hidden>
        {[0, 0.5, 1].map((along) => (
          <span key={along}>{shortDate(days[Math.round(along * (days.length - 1))]?.date ?? 0)}</span>
        ))}
      </div>
    </figure>
  );
}

import type { Output } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { Bar } from "./bar.tsx";
import { amountOf, COST, describeAmount, EXACT_TOKENS, type Measure } from "./measures.ts";

export type Group = Output<"usage.get">["groups"][number];

interface BreakdownProps {
  heading: string;
  /** In the order of the measure. */
  groups: Group[];
  measure: Measure;
  name: (group: Group) => ReactNode;
  action?: (group: Group) => ReactNode;
}

/** A table whose rows are also a bar chart. */
export function Breakdown({ heading, groups, measure, name, action }: BreakdownProps): ReactNode {
  const full = Math.max(...groups.map((group) => amountOf(measure, group)));
  return (
    <div className="card">
      <table className="breakdown">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col" className="wide-only">
              Requests
            </th>
            <th scope="col" className="wide-only">
              Cached
            </th>
            <th scope="col">Tokens</th>
            <th scope="col">Cost</th>
          </tr>
        </thead>
        <tbody>
          {groups.map((group) => (
            <tr key={group.key}>
              <th scope="row">
                <div className="clip">{name(group)}</div>
                <Bar measure={measure} total={group} full={full} />
                {action?.(group)}
              </th>
              <td className="wide-only">{group.requests.toLocaleString("en")}</td>
              <td className="wide-only">{group.cachedInputTokens?.toLocaleString("en") ?? "–"}</td>
              <td>{describeAmount(EXACT_TOKENS, group)}</td>
              <td>{describeAmount(COST, group)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

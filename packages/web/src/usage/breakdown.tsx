import type { Output } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { Bar } from "./bar.tsx";
import { amountOf, COST, describeAmount, type Measure, TOKENS } from "./measures.ts";

interface BreakdownProps {
  heading: string;
  groups: Output<"usage.get">["groups"];
  measure: Measure;
  name: (key: string) => ReactNode;
}

/** A table whose rows are also a bar chart. */
export function Breakdown({ heading, groups, measure, name }: BreakdownProps): ReactNode {
  const ranked = groups.toSorted((a, b) => amountOf(measure, b) - amountOf(measure, a));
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
            <th scope="col">Tokens</th>
            <th scope="col">Cost</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map((group) => (
            <tr key={group.key}>
              <th scope="row">
                <div className="clip">{name(group.key)}</div>
                <Bar measure={measure} total={group} full={full} />
              </th>
              <td className="wide-only">{group.requests.toLocaleString("en")}</td>
              <td>{describeAmount(TOKENS, group)}</td>
              <td>{describeAmount(COST, group)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

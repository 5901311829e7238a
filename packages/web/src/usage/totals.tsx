import type { UsageTotal } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { compact, counted } from "../format.ts";
import { COST, describeAmount, TOKENS } from "./measures.ts";

export function Totals({ total }: { total: UsageTotal }): ReactNode {
  const { inputTokens, outputTokens, requests, unreportedRequests, unpricedRequests, cost } = total;
  const tiles = [
    [
      "Tokens",
      describeAmount(TOKENS, total),
      inputTokens === null ? "No server reported any" : `${compact(inputTokens)} in, ${compact(outputTokens ?? 0)} out`,
    ],
    [
      "Estimated cost",
      describeAmount(COST, total),
      unpricedRequests > 0
        ? `Unknown for ${counted(unpricedRequests, "request")}`
        : cost === null
          ? "Local models have no price"
          : "Of cloud models",
    ],
    [
      "Requests",
      requests.toLocaleString("en"),
      unreportedRequests > 0 ? `${unreportedRequests} reported no usage` : "All reported their usage",
    ],
  ];
  return (
    <dl className="card totals">
      {tiles.map(([name, amount, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd className="total">{amount}</dd>
          <dd>{note}</dd>
        </div>
      ))}
    </dl>
  );
}

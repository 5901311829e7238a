import type { UsageTotal } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { counted } from "../format.ts";
import { COST, describeAmount, EXACT_TOKENS } from "./measures.ts";

export function Totals({ total }: { total: UsageTotal }): ReactNode {
  const { inputTokens, requests, unreportedRequests, unpricedRequests, cost } = total;
  const tiles = [
    [
      "Tokens",
      describeAmount(EXACT_TOKENS, total),
      inputTokens === null ? "No server reported any" : describeTokens(total),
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

function describeTokens({ inputTokens, outputTokens, cachedInputTokens }: UsageTotal): string {
  const exact = (amount: number | null): string => EXACT_TOKENS.format(amount ?? 0);
  const cached = cachedInputTokens ? ` (${exact(cachedInputTokens)} cached)` : "";
  return `${exact(inputTokens)} in${cached}, ${exact(outputTokens)} out`;
}

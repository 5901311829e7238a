import type { ModelHealth } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { counted, inWords } from "../format.ts";
import { Facts } from "../ui/text.tsx";

export function ModelRecord({
  record: { model, turns, requests, repairs, earlyEnds },
}: {
  record: ModelHealth;
}): ReactNode {
  // One scale for both, so that their bars can be compared.
  const full = Math.max(0, ...Object.values(repairs), ...Object.values(earlyEnds));
  return (
    <div className="card model-record" role="group" aria-label={model}>
      <div className="row-title">
        <h3>{model}</h3>
        <Facts of={[counted(turns, "turn"), counted(requests, "request"), full === 0 && "no repairs or early ends"]} />
      </div>
      {full > 0 && (
        <>
          <Tally noun="repair" tone="repair" counts={repairs} full={full} />
          <Tally noun="early end" tone="bad" counts={earlyEnds} full={full} />
        </>
      )}
    </div>
  );
}

interface TallyProps {
  noun: string;
  tone: string;
  counts: Record<string, number>;
  full: number;
}

function Tally({ noun, tone, counts, full }: TallyProps): ReactNode {
  const ranked = Object.entries(counts).toSorted(([, a], [, b]) => b - a);
  const sum = ranked.reduce((total, [, count]) => total + count, 0);
  return (
    <div className="tally" data-tone={tone}>
      <h4>{sum > 0 ? counted(sum, noun) : `No ${noun}s`}</h4>
      <ul>
        {ranked.map(([kind, count]) => (
          <li key={kind}>
            <span>{inWords(kind)}</span>
            <span className="tally-bar" style={{ width: `${(100 * count) / full}%` }} />
            <span>{count}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

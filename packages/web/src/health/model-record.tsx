import type { ModelHealth } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { counted, inWords } from "../format.ts";
import { Facts } from "../ui/text.tsx";
import { TestButton } from "./remedy.tsx";

interface Props {
  record: ModelHealth;
  /** Of the sessions that still exist, by id. */
  titles: Record<string, string>;
}

export function ModelRecord({ record, titles }: Props): ReactNode {
  const { model, turns, requests, repairs, earlyEnds, outages, sessionIds } = record;
  // One scale for all, so that their bars can be compared.
  const full = Math.max(0, ...[repairs, earlyEnds, outages].flatMap((counts) => Object.values(counts)));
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
          {Object.keys(outages).length > 0 && (
            <Tally noun="server failure" tone="warning" counts={outages} full={full} />
          )}
        </>
      )}
      <div className="remedy">
        {sessionIds
          .filter((id) => id in titles)
          .map((id) => (
            <Link key={id} className="clip" href={`/sessions/${id}`}>
              {titles[id] || "Untitled session"}
            </Link>
          ))}
        <TestButton model={model} />
      </div>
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

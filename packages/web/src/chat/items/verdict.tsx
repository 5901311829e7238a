import type { EventOf } from "@aos/protocol/browser";
import { ScanEye } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Sentence } from "../../ui/text.tsx";

const VERDICTS = {
  done: ["Complete", "good"],
  continue: ["More to do", "warning"],
  blocked: ["Blocked", "bad"],
  needs_you: ["Needs you", "warning"],
};

export function Verdict({ verdict }: { verdict: EventOf<"verdict"> }): ReactNode {
  const [label, tone] = VERDICTS[verdict.verdict];
  const points = [...verdict.reasons, ...verdict.missing.map((point) => `Missing: ${point}`)];
  return (
    <div className="panel verdict" role="group" aria-label="Verdict">
      <div className="panel-head">
        <ScanEye />
        <strong>Analyst's verdict</strong>
        <span className="badge" data-tone={tone}>
          {label}
        </span>
        <Link className="facts clip" href={`/sessions/${verdict.analystId}`}>
          {verdict.model || "Open the analyst"}
        </Link>
      </div>
      <ul>
        {points.map((point, index) => (
          <li key={index}>
            <Sentence text={point} />
          </li>
        ))}
      </ul>
    </div>
  );
}

import type { Finding } from "@aos/protocol/browser";
import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../format.ts";
import { Sentence } from "../ui/text.tsx";

/** The worst first. */
const LEVELS = [
  { level: "problem", tone: "bad", Icon: CircleAlert },
  { level: "warning", tone: "warning", Icon: TriangleAlert },
  { level: "ok", tone: "good", Icon: CircleCheck },
] as const;

export function summarise(findings: Finding[]): string {
  const { problem = [], warning = [] } = Object.groupBy(findings, ({ level }) => level);
  if (problem.length + warning.length === 0) return "All is well.";
  return `${counted(problem.length, "problem")}, ${counted(warning.length, "warning")}.`;
}

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="card">
      {LEVELS.flatMap(({ level, tone, Icon }) =>
        findings
          .filter((finding) => finding.level === level)
          .map(({ subject, message, fix }, index) => (
            <li key={`${level} ${index}`} className="row finding">
              <Icon data-tone={tone} role="img" aria-label={level} />
              <div className="row-text">
                <strong>{subject}</strong>
                <small>
                  <Sentence text={message} />
                </small>
                {fix && (
                  <p className="fix">
                    <Sentence text={fix} />
                  </p>
                )}
              </div>
            </li>
          )),
      )}
    </ul>
  );
}

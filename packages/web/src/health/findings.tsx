import type { Finding } from "@aos/protocol/browser";
import { CircleAlert, CircleCheck, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { counted } from "../format.ts";
import { Sentence } from "../ui/text.tsx";
import { RemedyControl } from "./remedy.tsx";

/** The worst first. */
const LEVELS = [
  { level: "problem", tone: "bad", Icon: CircleAlert },
  { level: "warning", tone: "warning", Icon: TriangleAlert },
  { level: "ok", tone: "good", Icon: CircleCheck },
] as const;

export function summarise(findings: Finding[]): string {
  const { problem = [], warning = [] } = Object.groupBy(findings, ({ level }) => level);
  const counts = [
    problem.length > 0 && counted(problem.length, "problem"),
    warning.length > 0 && counted(warning.length, "warning"),
  ];
  return `${counts.filter(Boolean).join(" and ") || "All is well"}.`;
}

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="card">
      {LEVELS.flatMap(({ level, tone, Icon }) =>
        findings
          .filter((finding) => finding.level === level)
          .map(({ subject, message, fix, remedy }, index) => (
            <li key={`${subject} ${remedy?.type ?? message} ${index}`} className="row finding" data-level={level}>
              <Icon data-tone={tone} role="img" aria-label={level} />
              <div className="row-text">
                <strong>{subject}</strong>
                <small>
                  <Sentence text={message} />
                </small>
                {fix && !(remedy && /\baos (models|providers) /.test(fix)) && (
                  <p className="fix">
                    <Sentence text={fix} />
                  </p>
                )}
                {remedy && (
                  <div className="remedy">
                    <RemedyControl remedy={remedy} />
                  </div>
                )}
              </div>
            </li>
          )),
      )}
    </ul>
  );
}

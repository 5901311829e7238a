import type { EventOf } from "@aos/protocol/browser";
import { Check as Tick, Hand, LoaderCircle, Minus, WandSparkles, X } from "lucide-react";
import type { ReactNode } from "react";
import { Diff, DiffSize } from "../../diff/diff.tsx";
import type { ItemOf } from "../../timeline/item.ts";
import { Fold } from "../../ui/fold.tsx";
import { Callout } from "../../ui/states.tsx";
import { Output, Verbatim } from "../../ui/text.tsx";

const FIRST_DIFF_ROWS = 24;
// oxlint-disable-next-line no-control-regex -- commands colour their output with these
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

const MARKS = {
  running: <LoaderCircle className="spin" data-tone="info" role="img" aria-label="Running" />,
  waiting: <Hand data-tone="warning" role="img" aria-label="Waiting for approval" />,
  ok: <Tick data-tone="good" role="img" aria-label="Succeeded" />,
  failed: <X data-tone="bad" role="img" aria-label="Failed" />,
  cut_short: <Minus role="img" aria-label="Not finished" />,
};

/** A tool call. `children` is the work that it delegated. */
export function Step({ step, children }: { step: ItemOf<"step">; children: ReactNode }): ReactNode {
  const { call, repairs, delegated } = step;
  const result = typeof step.result === "object" ? step.result : undefined;

  const problems = result?.problems ?? [];
  const summary = (
    <>
      {MARKS[statusOf(step)]}
      <Title text={delegated ? `Delegate to ${delegated.model ?? "a member"}` : call.title} />
      {repairs.length > 0 && (
        <span className="badge" data-tone="repair" title={repairs.join("\n")}>
          <WandSparkles /> Repaired
        </span>
      )}
      {result?.diff && <DiffSize diff={result.diff} />}
    </>
  );
  return (
    <Fold className="step" summary={summary} openAtFirst={Boolean(result?.diff || delegated || problems.length)}>
      {repairs.map((repair, index) => (
        <p key={index} className="step-note" data-tone="repair">
          {repair}
        </p>
      ))}
      {delegated && <div className="thread nested">{children}</div>}
      {result?.diff && <Diff diff={result.diff} firstRows={FIRST_DIFF_ROWS} titled />}
      {!delegated && !result?.diff && <Exchange input={call.input} output={result?.output} />}
      {problems.map((problem, index) => (
        <Callout key={index} tone="warning">
          {problem}
        </Callout>
      ))}
    </Fold>
  );
}

function statusOf({ result, isWaiting }: ItemOf<"step">): keyof typeof MARKS {
  if (!result) return isWaiting ? "waiting" : "running";
  if (result === "cut_short") return result;
  return result.ok ? "ok" : "failed";
}

export function Check({ check: { command, ok, output } }: { check: EventOf<"check"> }): ReactNode {
  const summary = (
    <>
      {MARKS[ok ? "ok" : "failed"]}
      <Title text={`Check ${command}`} />
    </>
  );
  return (
    <Fold className="step" summary={summary} openAtFirst={!ok}>
      <Exchange output={output} />
    </Fold>
  );
}

/** A verb, and then a path or a command. */
function Title({ text }: { text: string }): ReactNode {
  const [verb, ...object] = text.split(" ");
  return (
    <span className="step-title clip">
      <Verbatim text={verb ?? ""} />{" "}
      <span>
        <Verbatim text={object.join(" ")} />
      </span>
    </span>
  );
}

function Exchange({ input, output }: { input?: unknown; output?: string }): ReactNode {
  return (
    <>
      {input !== undefined && <Output>{describeInput(input)}</Output>}
      {output !== undefined && <Output>{output.replaceAll(COLOUR_CODE, "") || "No output."}</Output>}
    </>
  );
}

/** A line for each argument. Text is shown as it is, without JSON's escapes. */
function describeInput(input: unknown): ReactNode {
  const shown = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value, null, 2));
  if (typeof input !== "object" || input === null || Object.keys(input).length === 0) return shown(input);
  return Object.entries(input).map(([name, value]) => (
    <span key={name} className="argument">
      <span>{name}</span> {shown(value)}
    </span>
  ));
}

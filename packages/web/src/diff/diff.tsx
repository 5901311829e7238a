import { type ReactNode, useMemo, useState } from "react";
import { counted } from "../format.ts";
import { Verbatim } from "../ui/text.tsx";
import { diffRows } from "./diff-rows.ts";

const SIGNS: Record<string, string> = { added: "+", removed: "−" };

interface DiffProps {
  diff: string;
  /** How many rows show until the user asks for all. */
  firstRows?: number;
  /** Leaves out the name of a single file, where a title already gives it. */
  titled?: boolean;
}

export function Diff({ diff, firstRows = Infinity, titled }: DiffProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = useMemo(() => {
    const all = diffRows(diff);
    const isOneFile = all.findLastIndex(({ kind }) => kind === "file") === 0;
    // Line numbers say where a file's first hunk begins.
    return all.filter(
      ({ kind }, index) =>
        !(kind === "hunk" && (index === 0 || all[index - 1]?.kind === "file")) &&
        !(kind === "file" && titled && isOneFile),
    );
  }, [diff, titled]);
  const shown = showsAll ? rows : rows.slice(0, firstRows);
  return (
    <div className="diff">
      {shown.map(({ kind, text, line }, index) => (
        <div key={index} className="diff-row" data-kind={kind}>
          <span aria-hidden>{line}</span>
          <span>{SIGNS[kind]}</span>
          <span>
            <Verbatim text={text} />
          </span>
        </div>
      ))}
      {shown.length < rows.length && (
        <button className="diff-more" type="button" aria-expanded={false} onClick={() => setShowsAll(true)}>
          Show {counted(rows.length - shown.length, "more line")}
        </button>
      )}
    </div>
  );
}

export function DiffSize({ diff }: { diff: string }): ReactNode {
  const { added = [], removed = [] } = Object.groupBy(diffRows(diff), ({ kind }) => kind);
  return <LineCounts added={added.length} removed={removed.length} />;
}

export function LineCounts({ added, removed }: { added: number; removed: number }): ReactNode {
  return (
    <span className="diff-size">
      <span data-tone="good">+{added}</span> <span data-tone="bad">−{removed}</span>
    </span>
  );
}

import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

interface FoldProps {
  className: string;
  summary: ReactNode;
  /** Holds until the user opens or closes it. */
  openAtFirst?: boolean;
  children: ReactNode;
}

/** What is folded away is not rendered, which keeps a long chat light. */
export function Fold({ className, summary, openAtFirst = false, children }: FoldProps): ReactNode {
  const [choice, setChoice] = useState<boolean>();
  const open = choice ?? openAtFirst;
  return (
    <div className={`fold ${className}`}>
      <button className="fold-summary" type="button" aria-expanded={open} onClick={() => setChoice(!open)}>
        {summary}
        <ChevronRight className="fold-arrow" />
      </button>
      {open && <div className="fold-body">{children}</div>}
    </div>
  );
}

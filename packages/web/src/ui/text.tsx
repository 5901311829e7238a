import type { ReactNode } from "react";

const UNSEEN = /((?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/u;

/** The worker's own words, in which backticks mark a command. */
export function Sentence({ text }: { text: string }): ReactNode {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));
}

/** For commands and diffs: a character that would not show, or would reorder its neighbours, is spelled out. */
export function Verbatim({ text }: { text: string }): ReactNode {
  return text.split(UNSEEN).map((part, index) =>
    index % 2 ? (
      <span key={index} className="unseen">
        U+{part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}
      </span>
    ) : (
      part
    ),
  );
}

/** Facts on one line, with dots between those that are there. */
export function Facts({ of }: { of: (string | false | null | undefined)[] }): ReactNode {
  return <span className="facts">{of.filter(Boolean).join(" · ")}</span>;
}

/** It scrolls, so the keyboard must be able to reach it. */
export function Output({ children }: { children: ReactNode }): ReactNode {
  return (
    <pre className="output" tabIndex={0}>
      {children}
    </pre>
  );
}

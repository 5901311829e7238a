import { Fragment, type ReactNode } from "react";
import { Link } from "wouter";

const UNSEEN = /((?![\t\n])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}])/u;

/** How the worker's advice ends where it is a command for the catalog, all of which the settings page can do. */
const CATALOG_COMMAND =
  /(?: with)?: (?:printenv \w+ \| )?aos (?:models|providers)(?: [a-z]+ [^\s,)]+(?: --[a-z-]+(?: [A-Z]+\b)?)*)?/;

/** Advice to run a command, for which a session's page has a control of its own. */
function inPageTerms(text: string): string {
  return text.replace("you run `aos trust`", "you trust it").replace(/ with: aos show \w+ --diff/, " under Changes.");
}

/** The worker's own words, with a link in place of a command that the app can carry out. */
export function Sentence({ text }: { text: string }): ReactNode {
  return inPageTerms(text)
    .split(CATALOG_COMMAND)
    .map((part, index) => (
      <Fragment key={index}>
        {index > 0 && (
          <>
            {" in "}
            <Link href="/settings/models">Settings</Link>
          </>
        )}
        <WithCode text={part} />
      </Fragment>
    ));
}

/** Backticks mark a command. */
function WithCode({ text }: { text: string }): ReactNode {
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

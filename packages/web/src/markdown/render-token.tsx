import { decodeHTMLStrict } from "entities/decode";
import type { MarkedToken, Token, Tokens } from "marked";
import { createElement, Fragment, type ReactNode } from "react";
import { CodeBlock } from "./code-block.tsx";

const SAFE_LINK = /^(https?:\/\/|mailto:)/i;
const TAGS = { strong: "strong", em: "em", del: "del", paragraph: "p", blockquote: "blockquote" };

function renderToken(token: MarkedToken): ReactNode {
  switch (token.type) {
    case "strong":
    case "em":
    case "del":
    case "paragraph":
    case "blockquote":
      return createElement(TAGS[token.type], null, renderAll(token.tokens));
    case "heading":
      // The page's own title is its only first-level heading.
      return createElement(token.depth <= 2 ? "h2" : "h3", null, renderAll(token.tokens));
    case "text":
      return token.tokens ? renderAll(token.tokens) : decodeHTMLStrict(token.raw);
    case "escape":
      return token.text;
    case "html":
      return token.block ? <p className="plain">{token.raw.trimEnd()}</p> : token.raw;
    case "codespan":
      return <code>{token.text}</code>;
    case "code":
      return <CodeBlock language={token.lang} code={token.text} />;
    case "link":
      return token.autolink
        ? link(token.href, token.text)
        : link(decodeHTMLStrict(token.href), renderAll(token.tokens));
    case "image":
      return link(token.href, `Image: ${token.text || token.href}`);
    case "list":
      return token.ordered ? (
        <ol start={token.start || 0}>{renderAll(token.items)}</ol>
      ) : (
        <ul>{renderAll(token.items)}</ul>
      );
    case "list_item":
      return <li>{renderAll(token.tokens)}</li>;
    case "checkbox":
      return token.checked ? "☑ " : "☐ ";
    case "table":
      return table(token);
    case "br":
      return <br />;
    case "hr":
      return <hr />;
    case "space":
    case "def":
      return null;
  }
}

export function renderAll(tokens: Token[]): ReactNode {
  return tokens.map((token, index) => <Fragment key={index}>{renderToken(token as MarkedToken)}</Fragment>);
}

function link(href: string, label: ReactNode): ReactNode {
  if (!SAFE_LINK.test(href)) return <span title={href}>{label}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noreferrer">
      {label}
    </a>
  );
}

function table({ header, rows }: Tokens.Table): ReactNode {
  const cells = (row: Tokens.TableCell[]): ReactNode =>
    row.map((cell, key) =>
      createElement(cell.header ? "th" : "td", { key, align: cell.align }, renderAll(cell.tokens)),
    );
  return (
    <table tabIndex={0}>
      <thead>
        <tr>{cells(header)}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{cells(row)}</tr>
        ))}
      </tbody>
    </table>
  );
}

import { Lexer, type MarkedToken } from "marked";
import { memo, type ReactNode, useDeferredValue } from "react";
import { Boundary } from "../ui/boundary.tsx";
import { renderToken } from "./render-token.tsx";

/** Far above any real reply. Beyond it, parsing on every piece of a stream would hold up the page. */
const MAX_PARSED_CHARACTERS = 200_000;

/** A model's text. It becomes React elements and never HTML, so nothing in it can run or load. */
export function Markdown({ text }: { text: string }): ReactNode {
  const settled = useDeferredValue(text);
  const plain = <p className="plain">{text}</p>;
  return (
    <div className="markdown">
      {text.length > MAX_PARSED_CHARACTERS ? (
        plain
      ) : (
        <Boundary fallback={plain}>
          <Blocks text={settled} />
        </Boundary>
      )}
    </div>
  );
}

const Blocks = memo(({ text }: { text: string }) => {
  const tokens = Lexer.lex(text, { gfm: true, breaks: true });
  const links = Object.keys(tokens.links).length;
  return tokens.map((token, index) => <Block key={index} token={token as MarkedToken} links={links} />);
});

/** While a reply streams, only its last block is rendered again, unless it defines links, which any block may use. */
const Block = memo(
  ({ token }: { token: MarkedToken; links: number }) => renderToken(token),
  (before, after) => before.token.raw === after.token.raw && after.links === 0,
);

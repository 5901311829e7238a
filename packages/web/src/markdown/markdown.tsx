import { Lexer } from "marked";
import { memo, type ReactNode, useDeferredValue } from "react";
import { Boundary } from "../ui/boundary.tsx";
import { renderAll } from "./render-token.tsx";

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

const newLexer = (): Lexer => new Lexer({ gfm: true, breaks: true });

/** Finding the blocks is cheap, and reading inside them is not. So while a reply streams, only its last is read again. */
const Blocks = memo(({ text }: { text: string }) => {
  const lexer = newLexer();
  const blocks = lexer.blockTokens(text.replaceAll(/\r\n?/g, "\n"), []);
  const links = JSON.stringify(lexer.tokens.links);
  return blocks.map(({ raw }, index) => <Block key={index} source={raw} links={links} />);
});

/** `links` are the whole reply's link definitions, as JSON so that they compare by value. */
const Block = memo(({ source, links }: { source: string; links: string }) => {
  const lexer = newLexer();
  Object.assign(lexer.tokens.links, JSON.parse(links));
  return renderAll(lexer.lex(source));
});

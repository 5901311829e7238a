import { Language, type Node, Parser } from "web-tree-sitter";
import type { FindProblems, Problem } from "./new-problems.ts";
import { hideTypeParameters, joinBracketedLines } from "./python-rewrites.ts";

/** The paths of tree-sitter's runtime and of its Python grammar. */
export interface PythonWasm {
  runtime: string;
  grammar: string;
}

export async function loadPythonProblemFinder({ runtime, grammar }: PythonWasm): Promise<FindProblems> {
  await Parser.init({ locateFile: () => runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  const inspect = (source: string, find: (root: Node) => Problem[] | undefined): Problem[] | undefined => {
    const tree = parser.parse(source);
    try {
      return tree ? find(tree.rootNode) : [];
    } finally {
      tree?.delete();
    }
  };
  return (text) => {
    const source = hideTypeParameters(text);
    // The grammar wrongly rejects some valid line breaks in brackets. If the text parses without them, it is sound.
    const checkJoined = (): Problem[] | undefined => {
      const joined = joinBracketedLines(source);
      if (!joined) return undefined;
      return inspect(joined, (root) => (root.hasError ? undefined : indentationErrors(root, text)));
    };
    const check = (root: Node): Problem[] =>
      root.hasError ? (checkJoined() ?? grammarErrors(root)) : indentationErrors(root, text);
    return inspect(source, check) ?? [];
  };
}

function grammarErrors(node: Node): Problem[] {
  if (node.isMissing) return [{ offset: node.startIndex, message: `'${node.type}' expected.` }];
  const inner = node.children.filter((child) => child.hasError).flatMap(grammarErrors);
  return inner.length > 0 ? inner : [{ offset: node.startIndex, message: "Invalid syntax." }];
}

/** The grammar forgives wrong indentation, which is what an edit most often breaks. */
function indentationErrors(root: Node, text: string): Problem[] {
  const indentOf = ({ startIndex }: Node): string | undefined => {
    const lineStart = startIndex === 0 ? 0 : text.lastIndexOf("\n", startIndex - 1) + 1;
    const lead = text.slice(lineStart, startIndex);
    const above = text.slice(text.lastIndexOf("\n", lineStart - 2) + 1, lineStart);
    const continuesAbove = /^[^#]*\\\n$/.test(above);
    return /^[ \t]*$/.test(lead) && !continuesAbove ? lead : undefined;
  };
  const strayClauses = root
    .descendantsOfType(["elif_clause", "else_clause", "except_clause", "finally_clause"])
    .filter((clause) => clause.parent && indentOf(clause) !== indentOf(clause.parent));
  const inBlocks = [root, ...root.descendantsOfType("block")].flatMap((block) => {
    const statements = block.namedChildren.filter((child) => !child.isExtra);
    const [first] = statements;
    if (!first) return block === root ? [] : [{ offset: block.startIndex, message: "Expected an indented block." }];
    const expected = block === root ? "" : indentOf(first);
    const stray = statements.find((statement) => (indentOf(statement) ?? expected) !== expected);
    return stray ? [misindented(stray)] : [];
  });
  return [...inBlocks, ...strayClauses.map(misindented)];
}

function misindented({ startIndex }: Node): Problem {
  return { offset: startIndex, message: "Unexpected indentation." };
}

import { Language, type Node, Parser } from "web-tree-sitter";
import type { FindProblems, Problem } from "./new-problems.ts";

/** The paths of tree-sitter's runtime and of its Python grammar. */
export interface PythonWasm {
  runtime: string;
  grammar: string;
}

export async function loadPythonProblemFinder({ runtime, grammar }: PythonWasm): Promise<FindProblems> {
  await Parser.init({ locateFile: () => runtime });
  const parser = new Parser().setLanguage(await Language.load(grammar));
  return (text) => {
    const tree = parser.parse(hideTypeParameters(text));
    if (!tree) return [];
    try {
      return tree.rootNode.hasError ? grammarErrors(tree.rootNode) : indentationErrors(tree.rootNode, text);
    } finally {
      tree.delete();
    }
  };
}

/** The grammar predates defaults for type parameters. Blanks keep every offset as it is. */
function hideTypeParameters(text: string): string {
  const typeParameters = /(?<=\b(?:class|def|type) \w{1,200})\[(?:[^[\]]|\[(?:[^[\]]|\[[^[\]]*\])*\])*\](?= ?[(:=])/g;
  return text.replace(typeParameters, (list) => " ".repeat(list.length));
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

import { type Command, forEachChild, parse, type Redirection, type SyntaxNode, type Word } from "unbash";

/** A simple command whose words are all known before it runs. */
export interface PlainCommand {
  /** Its variable prefixes: "CI=1". */
  variables: string[];
  /** The program and its arguments, without their quotes. */
  words: string[];
  /** Those of its arguments that the shell replaces with the files that they match. */
  globs: string[];
  /** The files that its redirections open, as they are written. */
  redirections: { path: string; access: "read" | "write" }[];
}

const MAX_CHARACTERS = 100_000;

/** Anything else computes a word, defines something or decides what runs. */
const PLAIN_NODES = new Set<SyntaxNode["type"]>([
  "Script",
  "Statement",
  "AndOr",
  "Pipeline",
  "Subshell",
  "BraceGroup",
  "CompoundList",
  "Command",
  "Word",
  "Assignment",
  "Literal",
  "SingleQuoted",
  "DoubleQuoted",
  "Glob",
  "Redirect",
  "FileDescriptor",
  "HereString",
  "HereDoc",
  "HereDocDelimiter",
  "HereDocBody",
]);

/** Builtins such as `test -v` and `printf -v` run a substitution in an array's index, even a quoted one. */
const INDEX_WITH_SUBSTITUTION = /^[^[]*\[[^]*(\$\(|`)/;
// oxlint-disable-next-line no-control-regex
const CONTROL_CHARACTER = /[\0-\x08\x0b-\x1f\x7f]/;

/** The commands of a list or pipeline, in order. Gives nothing unless all of it is plain. */
export function plainCommands(source: string): PlainCommand[] | undefined {
  if (source.length > MAX_CHARACTERS || CONTROL_CHARACTER.test(source)) return undefined;
  const script = parse(source);
  const commands: Command[] = [];
  let isPlain = !script.errors?.length;
  function visit(node: SyntaxNode): void {
    isPlain &&= isPlainNode(node);
    if (node.type === "Command") commands.push(node);
    if (isPlain) forEachChild(node, visit);
  }
  visit(script);
  return isPlain && commands.length > 0 ? commands.map(describe) : undefined;
}

function isPlainNode(node: SyntaxNode): boolean {
  switch (node.type) {
    case "Command":
      return node.name !== undefined && !/[*?[]/.test(node.name.text);
    case "Redirect":
      return node.target !== undefined && !/[*?[~]/.test(node.target.text);
    case "Word":
      return !INDEX_WITH_SUBSTITUTION.test(node.value);
    default:
      return PLAIN_NODES.has(node.type);
  }
}

function describe({ name, prefix, args, redirects }: Command): PlainCommand {
  return {
    variables: prefix.flatMap((each) => (each.type === "Assignment" ? each.text : [])),
    words: [name?.value ?? "", ...args.map((each) => (each.type === "Word" ? each.value : each.text))],
    globs: args.flatMap((each) => (each.type === "Word" && isGlob(each) ? each.value : [])),
    redirections: redirects.flatMap(filesOpenedBy),
  };
}

function isGlob({ parts = [] }: Word): boolean {
  return parts.some(({ type }) => type === "Glob");
}

function filesOpenedBy(redirection: Redirection): PlainCommand["redirections"] {
  if (redirection.type !== "Redirect") return [];
  const { operator, target } = redirection;
  const path = target?.value ?? "";
  const copiesDescriptor = operator.endsWith("&") && /^(\d+|-)$/.test(path);
  if (copiesDescriptor || path === "/dev/null") return [];
  return [{ path, access: operator === "<" ? "read" : "write" }];
}

import type TypeScript from "typescript6";
import type { Problem } from "./new-problems.ts";

export type Compiler = typeof TypeScript;
type DeclarationKind =
  | "let"
  | "var"
  | "parameter"
  | "function"
  | "class"
  | "enum"
  | "type"
  | "interface"
  | "import"
  | "typeImport";
type Declaration = [name: TypeScript.Identifier, kind: DeclarationKind];

/** The kinds that cannot share a name, each pair listed once. All other pairs merge, or are a type and a value. */
const CLASHES: Partial<Record<DeclarationKind, DeclarationKind[]>> = {
  let: ["let", "var", "parameter", "function", "class", "enum", "import"],
  class: ["class", "var", "parameter", "function", "enum", "type", "import"],
  function: ["function", "enum", "import"],
  var: ["enum", "import"],
  type: ["type", "interface", "enum"],
  interface: ["enum"],
  import: ["import", "typeImport"],
  typeImport: ["typeImport"],
};

/** Names that are declared twice in one block, each reported at its later declaration. */
export function findRedeclarations(ts: Compiler, file: TypeScript.SourceFile, isJavaScript: boolean): Problem[] {
  const problems: Problem[] = [];
  const pending: [node: TypeScript.Node, parent: TypeScript.Node][] = [[file, file]];
  // No recursion: generated code nests deeper than the stack.
  for (const [node, parent] of pending) {
    ts.forEachChild(node, (child) => {
      if (!ts.isToken(child)) pending.push([child, node]);
    });
    for (const scope of scopesOf(ts, node, parent, isJavaScript)) {
      for (const name of scope.length > 1 ? redeclared(scope) : []) {
        problems.push({ offset: name.getStart(file), message: `'${name.text}' is declared twice in this block.` });
      }
    }
  }
  return problems;
}

function* redeclared(declarations: Declaration[]): Generator<TypeScript.Identifier> {
  const seen = new Map<string, Set<DeclarationKind>>();
  for (const [name, kind] of declarations) {
    const earlier = seen.get(name.text) ?? new Set();
    const clashes = earlier.values().some((other) => CLASHES[kind]?.includes(other) || CLASHES[other]?.includes(kind));
    // The parser gives a name that it could not read as an empty one.
    if (clashes && name.text !== "") yield name;
    seen.set(name.text, earlier.add(kind));
  }
}

function scopesOf(
  ts: Compiler,
  node: TypeScript.Node,
  parent: TypeScript.Node,
  isJavaScript: boolean,
): Declaration[][] {
  if (ts.isClassLike(node)) return [true, false].map((isStatic) => methodsOf(ts, node, isStatic));
  const declarations = statementsOf(ts, node)?.flatMap((statement) => declarationsOf(ts, statement, isJavaScript));
  if (!declarations) return [];
  const parameters = ts.isFunctionLike(parent) ? parent.parameters : [];
  return [[...parameters.flatMap(({ name }) => bindings(ts, name, "parameter")), ...declarations]];
}

function methodsOf(ts: Compiler, { members }: TypeScript.ClassLikeDeclaration, isStatic: boolean): Declaration[] {
  return members
    .filter((member) => ts.isMethodDeclaration(member))
    .filter((method) => isStatic === Boolean(ts.getCombinedModifierFlags(method) & ts.ModifierFlags.Static))
    .flatMap(({ name, body }) => (body && ts.isIdentifier(name) ? bindings(ts, name, "function") : []));
}

function statementsOf(ts: Compiler, node: TypeScript.Node): readonly TypeScript.Statement[] | undefined {
  if (ts.isSourceFile(node) || ts.isBlock(node) || ts.isModuleBlock(node)) return node.statements;
  return ts.isCaseBlock(node) ? node.clauses.flatMap((clause) => clause.statements) : undefined;
}

function declarationsOf(ts: Compiler, node: TypeScript.Statement, isJavaScript: boolean): Declaration[] {
  if (ts.isVariableStatement(node)) {
    const { flags, declarations } = node.declarationList;
    return declarations.flatMap(({ name }) => bindings(ts, name, flags & ts.NodeFlags.BlockScoped ? "let" : "var"));
  }
  // A function without a body is an overload.
  if (ts.isFunctionDeclaration(node)) return node.body ? bindings(ts, node.name, "function") : [];
  if (ts.isClassDeclaration(node)) return bindings(ts, node.name, "class");
  if (ts.isEnumDeclaration(node)) return [[node.name, "enum"]];
  if (ts.isTypeAliasDeclaration(node)) return [[node.name, "type"]];
  if (ts.isInterfaceDeclaration(node)) return [[node.name, "interface"]];
  if (!ts.isImportDeclaration(node) || !node.importClause) return [];

  const { name, namedBindings, isTypeOnly } = node.importClause;
  const named = namedBindings && ("elements" in namedBindings ? namedBindings.elements : [namedBindings]);
  return [{ name }, ...(named ?? [])].flatMap((imported) => {
    // An imported type may share its name with a local value, and syntax alone shows a type only by its capital.
    const saysType = isTypeOnly || ("isTypeOnly" in imported && imported.isTypeOnly);
    const mayBeType = !isJavaScript && (saysType || !/^[a-z]/.test(imported.name?.text ?? ""));
    return bindings(ts, imported.name, mayBeType ? "typeImport" : "import");
  });
}

function bindings(ts: Compiler, name: TypeScript.BindingName | undefined, kind: DeclarationKind): Declaration[] {
  if (!name) return [];
  if (ts.isIdentifier(name)) return [[name, kind]];
  return name.elements.flatMap((element) => (ts.isBindingElement(element) ? bindings(ts, element.name, kind) : []));
}

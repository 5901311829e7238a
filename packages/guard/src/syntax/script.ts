import type TypeScript from "typescript6";
import { type Compiler, findRedeclarations } from "./redeclarations.ts";
import type { FindProblems } from "./new-problems.ts";

/** Octal literals and escapes, which JavaScript allows outside strict mode. */
const LEGACY_OCTAL_CODES = new Set([1121, 1487, 1488, 1489]);
/** "… can only be used in TypeScript files." */
const isTypeSyntax = ({ code }: TypeScript.Diagnostic): boolean => code >= 8002 && code <= 8017;
const FLOW_PRAGMA = /(\/\/|\*)\s*@(no)?flow\b/;

/** TypeScript 7 is a native program, and its package has no parser. */
export function hasParser(module: unknown): module is Compiler {
  return typeof (module as Partial<Compiler> | undefined)?.createSourceFile === "function";
}

export async function loadCompiler(): Promise<Compiler> {
  return (await import("typescript6")).default;
}

export function scriptProblemFinder(ts: Compiler, path: string, before: string): FindProblems {
  // The compiler tells the dialect from a lower-case extension.
  const fileName = `/file${/(\.d)?\.\w+$/.exec(path.toLowerCase())?.[0]}`;
  const isJavaScript = /jsx?$/.test(fileName);
  return (text) => {
    if (isJavaScript && FLOW_PRAGMA.test(text.slice(0, 4000))) return [];
    const file = parse(ts, fileName, text);
    // For TypeScript a program only repeats the parser's own list, and takes as long to make as the parse.
    const isClean = !isJavaScript && (file as { parseDiagnostics?: unknown[] }).parseDiagnostics?.length === 0;
    const found = isClean ? [] : syntaxErrors(ts, file);
    const errors = found.filter(({ code }) => !(isJavaScript && LEGACY_OCTAL_CODES.has(code)));
    // JavaScript that already had types is Flow without its pragma.
    if (errors.some(isTypeSyntax) && syntaxErrors(ts, parse(ts, fileName, before)).some(isTypeSyntax)) return [];
    return [
      ...errors.map(({ start, messageText }) => ({
        offset: start,
        message: ts.flattenDiagnosticMessageText(messageText, " "),
      })),
      ...findRedeclarations(ts, file, isJavaScript),
    ];
  };
}

function parse(ts: Compiler, fileName: string, text: string): TypeScript.SourceFile {
  const languageVersion = ts.ScriptTarget.Latest;
  // Compilers before 5.3 take only a target, and always parse JSDoc.
  const jsDocParsingMode = ts.JSDocParsingMode?.ParseNone;
  return ts.createSourceFile(
    fileName,
    text,
    jsDocParsingMode ? { languageVersion, jsDocParsingMode } : languageVersion,
  );
}

/** Only a program gives out a file's syntax errors. This one holds a single file and never sees the disk. */
function syntaxErrors(ts: Compiler, file: TypeScript.SourceFile): readonly TypeScript.DiagnosticWithLocation[] {
  const options = { noLib: true, noResolve: true, types: [], allowJs: true, experimentalDecorators: true };
  const host: TypeScript.CompilerHost = {
    getSourceFile: (name) => (name === file.fileName ? file : undefined),
    fileExists: () => false,
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => "lib.d.ts",
    getCurrentDirectory: () => "/",
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => "\n",
  };
  return ts.createProgram([file.fileName], options, host).getSyntacticDiagnostics(file);
}

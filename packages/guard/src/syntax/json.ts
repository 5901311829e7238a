import { printParseErrorCode, visit } from "jsonc-parser";
import type { FindProblems, Problem } from "./new-problems.ts";

/** Files whose own tools allow comments and trailing commas. */
const LENIENT_FILES = [
  /\.jsonc$/,
  /(^|\/)([jt]sconfig[^/]*|[^/]*\.tsconfig|\.[^/]*rc|\.?devcontainer|api-extractor|language-configuration)\.json$/,
  /(^|\/)(deno|turbo|biome|nx|rush|tslint|typedoc|tsdoc(-metadata)?|cspell|knip|opencode|wrangler|pyrightconfig)\.json$/,
  /(^|\/)(settings|keybindings|launchsettings|appsettings[^/]*)\.json$/,
  /(^|\/)(\.vscode|\.devcontainer|\.zed|tsconfigs?)\//,
];

/** A file that had comments or trailing commas `before` the change is read by something that allows them. */
export function jsonProblemFinder(path: string, before: string): FindProblems {
  const isNamedLenient = LENIENT_FILES.some((pattern) => pattern.test(path.toLowerCase()));
  return (text) => {
    const strict = findProblems(text, isNamedLenient);
    if (strict.length === 0 || isNamedLenient) return strict;
    const wasLenient = findProblems(before, true).length < findProblems(before, false).length;
    return wasLenient ? findProblems(text, true) : strict;
  };
}

function findProblems(text: string, isLenient: boolean): Problem[] {
  const problems: Problem[] = [];
  const keys: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void keys.push(new Set()),
      onObjectEnd: () => void keys.pop(),
      onObjectProperty: (key, offset) => {
        // Keys such as "//" and "_comment" stand in for comments, and are repeated on purpose.
        const isRepeated = keys.at(-1)?.has(key) && !/^(\/\/|#|$|[_$]*comment)/.test(key);
        if (isRepeated) problems.push({ offset, message: `${JSON.stringify(key)} is declared twice in this object.` });
        keys.at(-1)?.add(key);
      },
      onError: (code, offset) => problems.push({ offset, message: sentence(printParseErrorCode(code)) }),
    },
    { disallowComments: !isLenient, allowTrailingComma: isLenient, allowEmptyContent: true },
  );
  return problems;
}

function sentence(camelCase: string): string {
  return `${camelCase.replace(/\B[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}.`;
}

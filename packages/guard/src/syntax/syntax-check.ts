import { languageOf } from "./languages.ts";
import { type FindProblems, newProblems, type TextRevision } from "./new-problems.ts";
import type { PythonWasm } from "./python.ts";
import { hasParser, loadCompiler, scriptProblemFinder } from "./script.ts";

/** Finds the syntax errors that a change brought in. Each parser is loaded on first use. */
export class SyntaxCheck {
  readonly #pythonWasm: PythonWasm;
  #python: Promise<FindProblems> | undefined;

  constructor(pythonWasm: PythonWasm) {
    this.#pythonWasm = pythonWasm;
  }

  /** `typescript` is a project's own module of that name, which is used if it has a parser. */
  async run(revision: TextRevision, typescript?: unknown): Promise<string[]> {
    const find = await this.#finderFor(revision, typescript);
    return find ? newProblems(revision, find) : [];
  }

  async #finderFor({ name, before }: TextRevision, typescript: unknown): Promise<FindProblems | undefined> {
    switch (languageOf(name)) {
      case "script":
        return scriptProblemFinder(hasParser(typescript) ? typescript : await loadCompiler(), name, before);
      case "json":
        return (await import("./json.ts")).jsonProblemFinder(name, before);
      case "python":
        return (this.#python ??= (await import("./python.ts")).loadPythonProblemFinder(this.#pythonWasm));
      case "yaml":
        return (await import("./config-files.ts")).findYamlProblems;
      case "toml":
        return (await import("./config-files.ts")).findTomlProblems;
      default:
        return undefined;
    }
  }
}

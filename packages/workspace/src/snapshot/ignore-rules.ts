import { readFileSync } from "node:fs";
import ignore, { type Ignore } from "ignore";
import { PathInspector } from "../files/file-state.ts";
import { bytesOf, parentOf, type RawPath } from "../files/raw-path.ts";
import { isRepositoryRoot, repositoryRootOf } from "../files/repository-root.ts";
import { MAX_IGNORED_FILE_BYTES } from "../limits.ts";

type Level = { folder: RawPath; rules: Ignore };

/** What a project's .gitignore files say at one moment, also outside git and in nested repositories. */
export class IgnoreRules {
  readonly isInRepository: boolean;
  readonly #project: RawPath;
  readonly #top: RawPath;
  readonly #inspector = new PathInspector();
  readonly #levels = new Map<RawPath, Level[]>();
  readonly #ignoredFolders = new Map<RawPath, RawPath | undefined>();

  constructor(project: RawPath) {
    const repository = repositoryRootOf(project);
    this.isInRepository = repository !== undefined;
    this.#project = project;
    this.#top = repository ?? project;
  }

  ignoresFile(path: RawPath): boolean {
    return this.ignoredFolderAt(parentOf(path)) !== undefined || this.#matches(path, "");
  }

  /** The outermost ignored folder of the project that is or holds this one. */
  ignoredFolderAt(folder: RawPath): RawPath | undefined {
    if (folder.length <= this.#project.length) return undefined;
    if (!this.#ignoredFolders.has(folder)) {
      const outer = this.ignoredFolderAt(parentOf(folder));
      this.#ignoredFolders.set(folder, outer ?? (this.#matches(folder, "/") ? folder : undefined));
    }
    return this.#ignoredFolders.get(folder);
  }

  #matches(path: RawPath, suffix: string): boolean {
    for (const { folder, rules } of this.#levelsAt(parentOf(path))) {
      const { ignored, unignored } = rules.test(path.slice(folder.length + 1) + suffix);
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  /** The nearest first, since it has the last word. */
  #levelsAt(folder: RawPath): Level[] {
    let levels = this.#levels.get(folder);
    if (levels) return levels;
    const isTop = folder === this.#top || isRepositoryRoot(folder);
    const files = isTop ? [".git/info/exclude", ".gitignore"] : [".gitignore"];
    const patterns = files.flatMap((name) => this.#read(`${folder}/${name}`));
    levels = isTop ? [] : this.#levelsAt(parentOf(folder));
    if (patterns.length > 0) {
      const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);
      levels = [{ folder, rules }, ...levels];
    }
    this.#levels.set(folder, levels);
    return levels;
  }

  #read(path: RawPath): string[] {
    const stats = this.#inspector.stat(path);
    if (!stats?.isFile() || stats.size > MAX_IGNORED_FILE_BYTES) return [];
    try {
      return readFileSync(bytesOf(path), "latin1").split(/\r?\n/);
    } catch {
      return [];
    }
  }
}

import { basename } from "node:path";
import { parentOf, type RawPath } from "../files/raw-path.ts";
import { TOOL_FOLDERS } from "../tool-folders.ts";
import { IgnoreRules } from "./ignore-rules.ts";

const words = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

const TOOL_FILES = /^(\.git|\.DS_Store|\..+\.sw[a-p])$/;

/** These may also hold sources, so they count unless the project ignores them. */
const BUILD_FOLDERS = words(`
  dist build _build .build out .output target bin obj coverage htmlcov .nyc_output vendor deps venv .cache Pods
  DerivedData zig-out`);
const BUILD_FILES = /\.(o|obj|a|so|dylib|d|class|py[co]|tsbuildinfo|log|pid)$|^\.(coverage|eslintcache)$/;

/** Outside git, nothing else tells that these are built. */
const TOP_BUILD_FOLDERS = words("dist build target venv");

/** Decides which of a project's files a snapshot holds. */
export class Scope {
  readonly rules: IgnoreRules;
  readonly #project: RawPath;
  readonly #aosHome: RawPath;
  readonly #leftOutAt = new Map<RawPath, RawPath | undefined>();

  constructor(project: RawPath, aosHome: RawPath) {
    this.rules = new IgnoreRules(project);
    this.#project = project;
    this.#aosHome = aosHome;
  }

  /** The outermost folder that is left out, of this one and those above it. */
  leftOutAt(folder: RawPath): RawPath | undefined {
    if (folder.length <= this.#project.length) return undefined;
    if (!this.#leftOutAt.has(folder)) {
      const outer = this.leftOutAt(parentOf(folder));
      this.#leftOutAt.set(folder, outer ?? (this.#leavesOutFolder(folder) ? folder : undefined));
    }
    return this.#leftOutAt.get(folder);
  }

  leavesOutFile(path: RawPath): boolean {
    const name = basename(path);
    return TOOL_FILES.test(name) || (BUILD_FILES.test(name) && this.rules.ignoresFile(path));
  }

  #leavesOutFolder(path: RawPath): boolean {
    const name = basename(path);
    if (TOOL_FOLDERS.has(name) || path === this.#aosHome) return true;
    if (!this.rules.isInRepository && parentOf(path) === this.#project && TOP_BUILD_FOLDERS.has(name)) return true;
    return BUILD_FOLDERS.has(name) && this.rules.ignoredFolderAt(path) !== undefined;
  }
}

/** As patterns for git, what may be left out although the project does not ignore it. */
export const TOOL_FOLDER_PATTERNS: string[] = [...TOOL_FOLDERS].map((name) => `${name}/`);

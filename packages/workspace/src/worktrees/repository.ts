import { type Environment, runGit } from "../git.ts";

/** An added file is staged, and not in HEAD. */
export type Status = "untracked" | "added" | "changed";

interface StatusEntry {
  /** Relative to the checkout's root. A nested repository is one entry. */
  file: string;
  status: Status;
}

// Maintenance could outlast the turn, and prunes worktrees that are not aos's.
const NO_MAINTENANCE = ["gc.auto=0", "maintenance.auto=false"];

/** Runs git in one checkout. */
export class Repository {
  readonly path: string;
  readonly #env: Environment;
  readonly #config: string[];

  constructor(path: string, env: Environment, config: string[] = []) {
    this.path = path;
    this.#env = env;
    this.#config = config;
  }

  /** The same, with some things changed. `config` has settings as `name=value`. */
  with({ path = this.path, env, config = [] }: { path?: string; env?: Environment; config?: string[] }): Repository {
    return new Repository(path, { ...this.#env, ...env }, [...this.#config, ...config]);
  }

  run(...args: string[]): Promise<string> {
    return runGit(args, this.#options);
  }

  /** Gives undefined if git fails, as it does for a ref that does not exist. */
  tryRun(...args: string[]): Promise<string | undefined> {
    return this.run(...args).catch(() => undefined);
  }

  /** For a command whose exit code 1 is an answer too. `input` goes to its standard input. */
  query(args: string[], input: string[] = []): Promise<string> {
    return runGit(args, { ...this.#options, input: joined(input), answerCodes: [1] });
  }

  /** The same, for a command that is given `-z`. */
  async list(args: string[], input?: string[]): Promise<string[]> {
    return (await this.query(args, input)).split("\0").filter(Boolean);
  }

  /** Gives a command its paths on standard input, where no list is too long and no name is a pattern. */
  async runWithPaths(args: string[], paths: string[]): Promise<void> {
    if (paths.length === 0) return;
    await runGit(args, { ...this.#options, env: { ...this.#env, GIT_LITERAL_PATHSPECS: "1" }, input: joined(paths) });
  }

  /** For a command that may make a commit. The author is the user, or else aos. */
  async runAsAuthor(...args: string[]): Promise<string> {
    const hasAuthor = await this.tryRun("config", "user.email");
    const author = hasAuthor ? [] : ["user.name=aos", "user.email=aos@localhost"];
    return this.with({ config: [...author, ...NO_MAINTENANCE] }).run(...args);
  }

  commitOf(name: string): Promise<string | undefined> {
    return this.tryRun("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
  }

  async containsCommit(commit: string, ancestor: string): Promise<boolean> {
    return (await this.tryRun("merge-base", "--is-ancestor", ancestor, commit)) !== undefined;
  }

  /** A file in the checkout's own git folder. */
  gitPath(name: string): Promise<string> {
    return this.run("rev-parse", "--path-format=absolute", "--git-path", name);
  }

  /** All that differs from HEAD and is not ignored, whatever the user's config hides. */
  async changes(): Promise<StatusEntry[]> {
    const flags = ["--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=none"];
    const entries = await this.list(["status", ...flags]);
    return entries.map((entry) => ({ file: entry.slice(3).replace(/\/$/, ""), status: statusOf(entry) }));
  }

  /** The mode of each entry of the index. */
  async trackedFiles(): Promise<Map<string, string>> {
    const entries = await this.list(["ls-files", "-z", "--stage"]);
    return new Map(entries.map((entry) => [entry.slice(entry.indexOf("\t") + 1), entry.slice(0, 6)]));
  }

  async ignoredAmong(files: string[]): Promise<Set<string>> {
    // With "./" in front, a name that starts with a colon is no pathspec magic.
    const paths = files.map((file) => `./${file}`);
    const ignored = paths.length > 0 ? await this.list(["check-ignore", "--no-index", "-z", "--stdin"], paths) : [];
    return new Set(ignored.map((path) => path.slice(2)));
  }

  get #options(): { cwd: string; env: Environment; config: string[] } {
    return { cwd: this.path, env: this.#env, config: this.#config };
  }
}

function statusOf(entry: string): Status {
  if (entry.startsWith("??")) return "untracked";
  return /^(A[ M]| A)/.test(entry) ? "added" : "changed";
}

function joined(paths: string[]): string {
  return paths.map((path) => `${path}\0`).join("");
}

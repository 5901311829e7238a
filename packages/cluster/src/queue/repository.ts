import { existsSync, mkdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { type Environment, Refusal } from "@aos/protocol";
import type { Git } from "../local-worker.ts";
import { absoluteRemote, withoutLogin } from "./remotes.ts";
import { branchOf, type QueuedTask } from "./task.ts";

const FETCH = ["fetch", "--depth=50", "--no-tags", "--no-recurse-submodules", "--no-write-fetch-head", "--no-auto-gc"];
const PUSH = ["push", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"];
const WITHDRAW_MS = 60_000;

/** Nobody is there to type a password, and a transfer that has stalled must not hold its task for ever. */
const UNATTENDED = { GIT_TERMINAL_PROMPT: "0", GIT_HTTP_LOW_SPEED_LIMIT: "1", GIT_HTTP_LOW_SPEED_TIME: "120" };

/** What a task that is spawned in this folder starts from: its HEAD, on its branch's remote or else origin. */
export async function startingPoint(
  git: Git,
  project: string,
  env: Environment,
): Promise<Pick<QueuedTask, "remote" | "commit" | "folder">> {
  const ask = (...args: string[]): Promise<string> => git.run(args, { cwd: project, env: { ...env, ...UNATTENDED } });
  const askIfAny = (...args: string[]): Promise<string> => ask(...args).catch(() => "");
  const answer = await askIfAny("rev-parse", "--show-toplevel", "--show-prefix", "--verify", "HEAD");
  const [root = "", folder = "", commit] = answer.split("\n");
  if (!commit) throw new Refusal(`A queued task needs a git repository with a commit, and ${project} is not in one.`);
  const upstream = await askIfAny("config", `branch.${await ask("branch", "--show-current")}.remote`);
  const names = (await ask("remote")).split("\n");
  const name = [upstream, "origin", names[0]].find((each) => each && names.includes(each));
  if (!name) throw new Refusal(`A queued task needs a git remote, and ${root} has none. Add one, and push to it.`);
  const isAhead = (...known: string[]): Promise<string> =>
    ask("rev-list", "--max-count=1", "--ignore-missing", commit, "--not", ...known);
  // The remote itself is asked only if what was last fetched from it lacks the commit.
  if (await isAhead(`--remotes=${name}`)) {
    const tips = (await ask("ls-remote", "--heads", "--tags", "--", name)).match(/^\w+/gm) ?? [];
    if (await isAhead(...new Set(tips))) {
      throw new Refusal(
        `Commit ${commit.slice(0, 12)} is not on ${name}, so no other machine can get it. Push it first.`,
      );
    }
  }
  // Git fetches from the first address. Any others are mirrors to push to.
  const [url = ""] = (await ask("config", "--get-all", `remote.${name}.url`)).split("\n");
  return { remote: withoutLogin(absoluteRemote(url, root)), commit, folder };
}

/** A repository of one attempt's own. It names no remote, so the machine's login is not in it for a model to read. */
export class Checkout {
  readonly path: string;
  readonly #git: Git;
  readonly #remote: string;
  readonly #env: Environment;

  constructor(git: Git, path: string, remote: string, env: Environment) {
    this.#git = git;
    this.path = path;
    this.#remote = remote;
    this.#env = { ...env, ...UNATTENDED };
  }

  /** Gives the folder to work in. */
  async fetch({ commit, folder, mode }: QueuedTask, branch: string, cancelled: AbortSignal): Promise<string> {
    mkdirSync(this.path, { recursive: true });
    await this.#run(["init", "--template=", `--object-format=${commit.length === 40 ? "sha1" : "sha256"}`]);
    await this.#run([...FETCH, "--", this.#remote, commit], cancelled);
    await this.#run(["checkout", "-b", branch, commit, "--"], cancelled);
    if (mode !== "full") await this.#leaveOutEscapingLinks();
    const cwd = resolve(this.path, folder);
    if (existsSync(cwd) && (await this.#isPlainFolder(cwd))) return cwd;
    throw new Refusal(`Commit ${commit.slice(0, 12)} has no folder ${folder} to work in.`);
  }

  /** Only ever makes a branch: one that exists is left as it is. */
  async push(branch: string, cancelled: AbortSignal): Promise<void> {
    const ref = `refs/heads/${branch}`;
    await this.#run([...PUSH, `--force-with-lease=${ref}:`, "--", this.#remote, `HEAD:${ref}`], cancelled);
  }

  /** Takes back the branches of attempts that do not count. A remote may forbid that, and then they stay. */
  async withdraw(sessionId: string, attempts: number[]): Promise<void> {
    const deletions = attempts.map((attempt) => `:refs/heads/${branchOf(sessionId, attempt)}`);
    if (deletions.length === 0) return;
    await this.#run([...PUSH, "--", this.#remote, ...deletions], AbortSignal.timeout(WITHDRAW_MS)).catch(() => {});
  }

  /** An agent reads AGENTS.md without a call that could be refused, wherever it leads. The branch keeps the links. */
  async #leaveOutEscapingLinks(): Promise<void> {
    const entries = (await this.#run(["ls-files", "-z", "--stage"])).split("\0");
    const links = entries.flatMap((entry) => /^120000 [^\t]*\t(.*)/s.exec(entry)?.[1] ?? []);
    const escaping = links.filter((link) => this.#git.leadsOutOf(this.path, join(this.path, link)));
    if (escaping.length > 0) await this.#run(["update-index", "--skip-worktree", "--", ...escaping]);
    for (const link of escaping) rmSync(join(this.path, link));
  }

  /** Git takes a folder with the right files for a repository of its own, whose config may name commands. */
  async #isPlainFolder(folder: string): Promise<boolean> {
    if (this.#git.leadsOutOf(this.path, folder)) return false;
    const question = ["-C", folder, "rev-parse", "--is-inside-work-tree", "--absolute-git-dir"];
    return (await this.#run(question).catch(() => "")) === `true\n${join(this.path, ".git")}`;
  }

  #run(args: string[], cancelSignal?: AbortSignal): Promise<string> {
    return this.#git.run(args, { cwd: this.path, env: this.#env, cancelSignal }).catch((error: Error) => {
      throw new Refusal(error.message.replaceAll(this.#remote, withoutLogin(this.#remote)));
    });
  }
}

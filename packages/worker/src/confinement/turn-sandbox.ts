import { existsSync, globSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { type Environment, foldersToRoot, foldersUp, homeOf, messageOf, Refusal, type ToolResult } from "@aos/protocol";
import type { SandboxScope } from "@aos/sandbox/confine";
import { displayPath, findIrreplaceable, isInside, linkTarget, realTarget } from "@aos/workspace";
import { type GitPlaces, gitPlaces } from "../approvals/git-places.ts";
import { privatePlaces } from "../approvals/private-files.ts";
import type { Resources } from "../resources.ts";
import { alsoWritable, openScope } from "./availability.ts";
import { type GuardedPaths, quarantineNewFiles, listExisting } from "./quarantine.ts";
import { ProjectScan } from "./project-scan.ts";
import { describeDenial } from "./wording.ts";

/** aos and the agents run these unconfined, and the PATH may lead into the project, as to `.venv/bin`. */
const HOST_PROGRAMS = ["git", "sh", "bash", "cp", "ps", "rg", "fd", "ssh"];

/** In the home folder. Tools need these, so they stay readable, without their tokens. */
const CONFIGS_WITH_TOKENS = `.gitconfig .config/git/config .config/pip/pip.conf .pip/pip.conf .cargo/config.toml
  .gradle/gradle.properties .bashrc .bash_profile .profile .zshrc .zshenv .zprofile`.split(/\s+/);

export interface SandboxSite {
  /** Where the commands run. */
  project: string;
  /** The user's own checkout, which for a worktree is another folder. */
  origin: string;
  env: Environment;
  /** Where files that had to leave the project are kept. */
  quarantine: string;
  tellUser(text: string): void;
}

export interface Confined {
  /** What a shell is to run in the command's place. */
  line: string;
  /** Call it once the command has ended. Gives what the model should be told of the sandbox, if anything. */
  finish(this: void, result: ToolResult): Promise<string | undefined>;
}

/** Decides what the commands of one turn may touch, and confines each to that. */
export class TurnSandbox {
  readonly #resources: Resources;
  readonly #site: SandboxSite;
  readonly #scope: SandboxScope;
  readonly #own = new ProjectScan();
  readonly #around = new ProjectScan();
  readonly #running = new Set<Confined>();
  /** A mount does not keep a link from being renamed, so what a private link has led to stays protected for the turn. */
  readonly #linkedEnvFiles = new Set<string>();
  readonly #linkedTokenFiles = new Set<string>();
  /** It is found once, before the first command, so that commands may change the large files that they make themselves. */
  #irreplaceable: Promise<string[]> | undefined;

  static async open(resources: Resources, site: SandboxSite): Promise<TurnSandbox> {
    return new TurnSandbox(resources, site, await openScope(resources, site.project, site.env));
  }

  private constructor(resources: Resources, site: SandboxSite, scope: SandboxScope) {
    this.#resources = resources;
    this.#site = site;
    this.#scope = scope;
  }

  get temp(): string {
    return this.#scope.temp;
  }

  async confine(command: string): Promise<Confined> {
    const { project, origin, env } = this.#site;
    const home = homeOf(env);
    // Git is asked each time, since the user or a command outside the sandbox may have changed its config.
    const git = await gitPlaces(project, env);
    const own = this.#own.scan([project]);
    const checkouts = [origin, project].flatMap((folder) => foldersToRoot(folder).slice(-1));
    const around = this.#around.scan(
      checkouts.filter((folder) => folder !== project && !isInside(folder, home)),
      [home, ...foldersUp(origin)],
    );
    const guardedPaths = this.#guardedPaths(own.guarded, git);
    const irreplaceable = await (this.#irreplaceable ??= findIrreplaceable(project, this.#resources.home.root).catch(
      (error: unknown) => {
        throw new Refusal(
          `No command can run in auto, as aos cannot tell what undo could bring back: ${messageOf(error)}.`,
        );
      },
    ));
    const exempt = alsoWritable(this.#resources, project, env).filter((folder) => !isInside(folder, project));
    const data = listExisting(irreplaceable.filter((path) => !exempt.some((folder) => isInside(folder, path))));
    for (const link of own.envFiles.filter(linkTarget)) this.#linkedEnvFiles.add(realTarget(link));
    for (const link of own.tokenFiles.filter(linkTarget)) this.#linkedTokenFiles.add(realTarget(link));
    const { line, finish } = await this.#scope.confine(command, {
      readOnly: [...guardedPaths.keys(), ...data.keys()].filter((path) => existsSync(path)),
      hidden: [
        ...privatePlaces(this.#resources.home.root, env),
        ...own.envFiles,
        ...this.#linkedEnvFiles,
        ...around.envFiles,
      ],
      masked: [
        ...new Set([
          ...git.configs,
          ...[...git.folders, ...own.guarded].flatMap(repositoryConfigs),
          ...own.tokenFiles,
          ...this.#linkedTokenFiles,
          ...around.tokenFiles,
          ...CONFIGS_WITH_TOKENS.map((name) => join(home, name)),
        ]),
      ],
    });
    const confined: Confined = {
      line,
      finish: async (result) => {
        this.#running.delete(confined);
        const [denials, removals] = await Promise.all([finish(result), this.#quarantineNew(guardedPaths, git)]);
        const sentences = [...denials.map((denial) => describeDenial(denial, project)), ...removals];
        return sentences.length > 0 ? `[aos] ${sentences.join(" ")}` : undefined;
      },
    };
    this.#running.add(confined);
    return confined;
  }

  /** A command that was stopped has had no result, and may still have left something. */
  async close(): Promise<void> {
    await using _ = this.#scope;
    for (const command of this.#running) await command.finish({ ok: false, output: "" });
  }

  #guardedPaths(guarded: string[], git: GitPlaces): GuardedPaths {
    const { project, env } = this.#site;
    const onPath = (env.PATH ?? "")
      .split(delimiter)
      .filter((folder) => isAbsolute(folder))
      .map(realTarget);
    const programs = onPath.flatMap((folder) => HOST_PROGRAMS.map((name) => join(folder, name)));
    const paths = [...guarded, ...git.folders, ...git.configs, ...git.hooks, ...programs];
    return listExisting(paths.filter((path) => isInside(project, path)));
  }

  async #quarantineNew(before: GuardedPaths, git: GitPlaces): Promise<string[]> {
    const { project, quarantine } = this.#site;
    const moves = await quarantineNewFiles(
      before,
      this.#guardedPaths(this.#own.scan([project]).guarded, git),
      quarantine,
    );
    return moves.map(([path, place]) => {
      const name = displayPath(project, path);
      this.#site.tellUser(
        `${name} appeared while a sandboxed command ran. It could run code, so it was moved to ${place}.`,
      );
      return `The sandbox lets no command make ${name}, which runs code or sets policy, so it was taken out again.`;
    });
  }
}

/** Those of a nested repository, and of submodules, which git does not list among the project's own. */
function repositoryConfigs(folder: string): string[] {
  if (basename(folder) !== ".git") return [];
  const inModules = existsSync(join(folder, "modules"))
    ? globSync("modules/{*,*/*,*/*/*}/config", { cwd: folder })
    : [];
  return ["config", ...inModules].map((name) => join(folder, name));
}

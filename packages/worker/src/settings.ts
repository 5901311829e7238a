import { join } from "node:path";
import { WatchedFile } from "@aos/models";
import { parseSettings, ProjectSettings, Settings } from "@aos/protocol";

/** The user's settings.json as it stands, or as it was when it could last be parsed. */
export class LiveSettings {
  readonly #file: WatchedFile<Settings>;
  readonly #projects = new Map<string, WatchedFile<ProjectSettings>>();

  constructor(path: string, onProblem: (message: string) => void) {
    this.#file = new WatchedFile(path, (bytes) => parseSettings(Settings, bytes, path));
    this.#file.watch(({ problem }) => problem && onProblem(problem.message));
  }

  get current(): Settings {
    return this.#file.read().value ?? Settings.parse({});
  }

  get problem(): string | undefined {
    return this.#file.read().problem?.message;
  }

  /** A remark on a file that can be used, such as a repeated key. */
  get warning(): string | undefined {
    return this.#file.read().notice;
  }

  /** Throws if the file has never been usable. Otherwise gives what the user should be told of it. */
  refuseIfUnusable(): string[] {
    return readOrRefuse(this.#file).notices;
  }

  /** The little that a trusted project can set. */
  ofProject(folder: string): Pick<ProjectSettings, "roles" | "worktree"> & { notices: string[] } {
    const path = join(folder, ".agent-os/settings.json");
    const file =
      this.#projects.get(path) ?? new WatchedFile(path, (bytes) => parseSettings(ProjectSettings, bytes, path));
    this.#projects.set(path, file);
    const { value, notices } = readOrRefuse(file);
    const ignored = Object.keys(value).filter((name) => !(name in ProjectSettings.shape) && name !== "$schema");
    if (ignored.length > 0)
      notices.push(`A project sets only roles and worktree.setup, so ${path} cannot set ${ignored.join(", ")}.`);
    return { roles: value.roles, worktree: value.worktree, notices };
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}

/** Refuses if the file has never been usable. Otherwise gives it, with what the user should be told of it. */
function readOrRefuse<Value>(file: WatchedFile<Value>): { value: Value; notices: string[] } {
  const { value, problem, notice } = file.read();
  if (!value) throw problem;
  return {
    value,
    notices: problem ? [`${problem.message} Its last good version still holds.`] : [notice ?? []].flat(),
  };
}

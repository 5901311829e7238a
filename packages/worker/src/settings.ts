import { join } from "node:path";
import { WatchedFile } from "@aos/models";
import { parseSettings, ProjectSettings, Settings } from "@aos/protocol";

/** The user's settings.json as it stands, or as it last stood whole. */
export class LiveSettings {
  readonly #file: WatchedFile<Settings>;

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

  /** Refuses if the file has never been usable. Otherwise gives what the user should be told of it. */
  vouch(): string[] {
    const { value, problem } = this.#file.read();
    if (!problem) return [];
    if (!value) throw problem;
    return [`${problem.message} Its last good version still holds.`];
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}

export function readProjectRoles(project: string): Settings["roles"] {
  const path = join(project, ".agent-os/settings.json");
  const { value, problem } = new WatchedFile(path, (bytes) => parseSettings(ProjectSettings, bytes, path)).read();
  if (!value) throw problem;
  return value.roles;
}

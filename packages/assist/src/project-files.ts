import { isCalled } from "@aos/turn";

/** The project, as far as the session's mode lets the model see it unasked. Names are as a user would type them there. */
export interface ProjectFiles {
  /** Source files, the shallowest first. A large project's list is cut short. */
  list(): { names: string[]; isComplete: boolean };
  exists(name: string): boolean;
  /** Gives nothing for a file that is private, binary, huge or missing. */
  read(name: string): string | undefined;
  /** The model has been shown this text of the file. */
  markRead(name: string, text: string): void;
  newSyntaxErrors(name: string, before: string, after: string): Promise<string[]>;
}

/** People leave out a file's folders. Gives the one file that a name can mean. */
export function locate(name: string, files: ProjectFiles): string | undefined {
  if (files.exists(name)) return name;
  const [only, another] = files.list().names.filter((path) => path.length >= name.length && isCalled(path, name));
  return another === undefined ? only : undefined;
}

/** The files that these names mean, without those that mean none. */
export function locateAll(names: string[], files: ProjectFiles): string[] {
  return names.flatMap((name) => locate(name, files) ?? []);
}

import { count } from "@aos/protocol";
import type { ProjectFiles } from "../project-files.ts";

const MOST_ENTRIES = 40;

/** Every file of a small project. Of a larger one, the top's files and the folders. */
export function projectMap(files: ProjectFiles): string | undefined {
  const { names, isComplete } = files.list();
  if (names.length === 0) return undefined;
  if (isComplete && names.length <= MOST_ENTRIES) return `The project's files: ${names.map(quoted).join(", ")}`;
  const byTop = Map.groupBy(names, (name) => name.replace(/\/.*/s, "/"));
  const entries = [...byTop].map(([top, inside]) =>
    top.endsWith("/") && isComplete ? `${quoted(top)} (${count(inside.length, "file")})` : quoted(top),
  );
  const foldersFirst = entries.toSorted((a, b) => Number(b.includes("/")) - Number(a.includes("/")));
  return `The project's top folder: ${foldersFirst.slice(0, MOST_ENTRIES).join(", ")}${entries.length > MOST_ENTRIES ? ", …" : ""}`;
}

/** A name may hold a comma or a line break, which must not pass for more of the message. */
export function quoted(name: string): string {
  return /^[\p{L}\d_./@+-]+$/u.test(name) ? name : JSON.stringify(name);
}

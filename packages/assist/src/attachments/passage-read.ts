import type { PlainCall } from "@aos/protocol";
import { locate, type ProjectFiles } from "../project-files.ts";
import { READ } from "../plain-tools.ts";
import { excerptsOf } from "../rewrite/excerpts.ts";
import { termsOfTask } from "../terms.ts";
import { MOST_NAMED_CHARACTERS } from "./attach.ts";

/** A read of just the passage that a question is about. In the whole of a long file, a small model picks a wrong line. */
export function readOfPassage(path: string, question: string, files: ProjectFiles): PlainCall | undefined {
  const name = locate(path, files);
  const text = name === undefined ? undefined : files.read(name);
  if (text === undefined || text.length <= MOST_NAMED_CHARACTERS.small) return undefined;
  const [passage] = excerptsOf(text.split("\n"), termsOfTask(question));
  if (!passage) return undefined;
  return {
    name: READ.name,
    arguments: { path: name, offset: passage.start + 1, limit: passage.end - passage.start },
    repair: `Read only the part of ${name} that the question is about.`,
  };
}

import { readFile, rm } from "node:fs/promises";
import { isAbsolute } from "node:path";

/** Pi saves a long output as a temporary file. A result names it in its details, and a failed one only in its text. */
const SAVED_OUTPUT = /(?:"fullOutputPath":"|Full output: )(\/[^"\]\\]{0,1000}?\/pi-[a-z]+-[0-9a-f]{16}\.\w+)/g;

/** Deletes the conversations' files, and the outputs that they refer to. */
export async function forgetConversations(states: string[]): Promise<void> {
  // A conversation that was never saved is known only by its id.
  for (const file of states.filter((state) => isAbsolute(state))) {
    const history = await readFile(file, "utf8").catch(() => "");
    for (const [, output = ""] of history.matchAll(SAVED_OUTPUT)) await rm(output, { force: true });
    await rm(file, { force: true });
  }
}

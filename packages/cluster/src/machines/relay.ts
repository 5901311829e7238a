import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Dispatch, Handlers } from "@aos/protocol";

/** Longer than any sender keeps trying. */
const REMEMBERED_MS = 15 * 60_000;

/** This machine's end of a link. The caller is `aos worker link`, with this machine's home and environment. */
export function createRelay(dispatch: Dispatch): Handlers["machines.relay"] {
  const answers = new Map<string, Promise<unknown>>();
  return ({ name, input, maxMode, folders, requestId }, { caller, closed }) => {
    const earlier = requestId && answers.get(requestId);
    if (earlier) return earlier;
    const paths = folders.map((folder) => resolve(caller.cwd, folder));
    const project = paths.find((path) => existsSync(path)) ?? paths[0];
    const context = { caller: { ...caller, maxMode: caller.maxMode ?? maxMode }, closed, relayed: true };
    const answer = dispatch(name, project ? { ...input, project } : input, context);
    if (requestId) {
      answers.set(requestId, answer);
      setTimeout(() => answers.delete(requestId), REMEMBERED_MS);
    }
    return answer;
  };
}

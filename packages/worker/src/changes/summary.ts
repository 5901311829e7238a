import { type Environment, messageOf, shorten } from "@aos/protocol";
import type { Resources } from "../resources.ts";
import type { LiveSession } from "../sessions/session.ts";
import { diffSession } from "./diff.ts";

const BINARY_DATA = /^GIT binary patch\n[^]*/m;
const LEAST_CHARACTERS_OF_A_FILE = 400;

/** What a session changed, for a model to read. Files share the room, so that a long one does not hide the others. */
export async function summariseChanges(
  resources: Resources,
  session: LiveSession,
  env: Environment,
  room: number,
): Promise<string> {
  try {
    const { diff, files } = await diffSession(resources, session, env);
    if (files.length === 0) return diff ? `[diff]\n${shorten(diff, room)}` : "[files changed] none";
    const names = files.map(
      ({ name, kind, renamedFrom, added, removed }) =>
        `${name} (${renamedFrom ? `renamed from ${renamedFrom}` : kind}, +${added} -${removed})`,
    );
    const list = shorten(names.join("\n"), Math.floor(room / 4));
    const patches = files.map(({ from, to }) => diff.slice(from, to).replace(BINARY_DATA, "(binary)\n"));
    const left = room - list.length;
    const share =
      patches.join("").length <= left ? left : Math.max(LEAST_CHARACTERS_OF_A_FILE, Math.floor(left / files.length));
    return `[files changed]\n${list}\n[diff]\n${shorten(patches.map((patch) => shorten(patch, share)).join(""), left)}`;
  } catch (error) {
    return `[files changed] unknown: ${messageOf(error)}`;
  }
}

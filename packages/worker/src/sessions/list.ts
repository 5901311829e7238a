import { newestOf, type ParsedInput, searchWords, type Session } from "@aos/protocol";
import type { Services } from "../services.ts";

/** This machine's sessions, newest first. `project` is a real path. */
export function listSessions(
  { store, sessions }: Services,
  { project, search = "", limit, includeActive }: ParsedInput<"sessions.list">,
): Session[] {
  const words = searchWords(search);
  if (words.length > 0) return store.search(words, project, limit).map((record) => sessions.load(record).describe());
  const newest = store.newest(project, limit).map((record) => sessions.load(record));
  const active = sessions.active.filter(
    ({ record }) => record.role !== "member" && record.project === (project ?? record.project),
  );
  const described = [...new Set([...newest, ...active])].map((session) => session.describe());
  return newestOf(described, limit, includeActive);
}

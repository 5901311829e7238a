import { basename } from "node:path";
import type { Session } from "./session.ts";

/** The distinct words of a text, without case and accents. A search finds any part of one. */
export function searchWords(text: string): string[] {
  const folded = text
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036f]/g, "")
    .toLowerCase();
  return [...new Set(folded.toWellFormed().match(/[^\s\0]+/g))];
}

/** What a search finds a session by, beside its prompts and the start of its id. */
export function searchLabel({ title, project }: Pick<Session, "title" | "project">): string {
  return searchWords(`${title} ${basename(project)}`).join(" ");
}

/** For a session whose prompts are on another machine. */
export function matchesLabel(session: Session, words: string[]): boolean {
  const label = searchLabel(session);
  return words.every((word) => session.sessionId.startsWith(word) || label.includes(word));
}

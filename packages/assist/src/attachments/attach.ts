import type { Lever } from "@aos/protocol";
import { filesIn, ownLines, readRequest } from "@aos/turn";
import { codeBlock } from "../code-block.ts";
import { locate, locateAll, type ProjectFiles } from "../project-files.ts";
import { excerptsOf } from "../rewrite/excerpts.ts";
import { termsOfTask } from "../terms.ts";
import { projectMap, quoted } from "./project-map.ts";
import { searchProject } from "./search.ts";

/** What goes to the model with the prompt, so that its first step need not be a look around. */
export interface Attachments {
  /** Empty if there is nothing to tell. */
  text: string;
  /** The names of the pictures that the prompt attaches. */
  images: string[];
  /** Tells the user of each file that was to be attached, and is not. */
  notices: string[];
}

interface Options {
  contextWindow: number;
  isSmallModel: boolean;
  isFirstTurn: boolean;
  uses: (lever: Lever) => boolean;
  /** Whether the model already has the file as it is now, from an earlier turn. */
  isKnown: (name: string) => boolean;
}

/** Characters for each token of the window. At three to four characters a token, that is a quarter and a half of it. */
const WINDOW_SHARE = { named: 0.8, attached: 1.6 };
/** A file that is only named may not be needed, so it must cost little. A small model loses its way in far less. */
export const MOST_NAMED_CHARACTERS = { capable: 24_000, small: 4000 };
const MOST_FILES = 20;
const MOST_FOUND_FILES = 3;
const ATTACHMENT = /(?<![^\s(])@(?:"([^"\n]+)"|([^\s"]+))/g;
const IMAGE = /\.(?:png|jpe?g|gif|webp)$/i;

export function attachFiles(prompt: string, files: ProjectFiles, options: Options): Attachments {
  const attachments: Attachments = { text: "", images: [], notices: [] };
  // Text that was pasted or piped in must not be able to attach a file.
  const words = ownLines(prompt).join("\n").slice(0, 20_000);
  const attached = attachmentsIn(words, files, attachments);
  const named = options.uses("files") ? namedIn(words, files, options) : [];
  const parts: string[] = [];
  let used = 0;
  for (const name of new Set([...attached, ...named].slice(0, MOST_FILES))) {
    const isAttached = attached.includes(name);
    if (!isAttached && options.isKnown(name)) continue;
    const text = files.read(name);
    const room = roomFor(isAttached, options) - used;
    const part = text === undefined ? undefined : present(name, text, room, words, options.isSmallModel);
    if (text !== undefined && part?.isWhole) files.markRead(name, text);
    else if (isAttached)
      attachments.notices.push(`${name} was not attached: ${text === undefined ? UNREADABLE : TOO_LARGE}`);
    if (part) parts.push(part.text);
    used += part?.text.length ?? 0;
  }
  const map = wantsMap(prompt, parts.length > 0, options) ? projectMap(files) : undefined;
  if (map) parts.unshift(map);
  return { ...attachments, text: parts.length > 0 ? `[aos] For reference:\n${parts.join("\n\n")}` : "" };
}

const UNREADABLE = "it is a folder, is not text, or needs approval to be read.";
const TOO_LARGE = "it does not fit the model's window. The model can read it in parts.";

function attachmentsIn(words: string, files: ProjectFiles, attachments: Attachments): string[] {
  return Array.from(words.matchAll(ATTACHMENT)).flatMap(([, inQuotes, bare = ""]) => {
    const typed = inQuotes ?? bare.replace(/[.,;:!?)]+$/, "");
    // "@types/node" and "@ann" name no file.
    const looksLikeFile = IMAGE.test(typed) || filesIn(typed).length > 0;
    const name = looksLikeFile || files.exists(typed) ? locate(typed, files) : undefined;
    if (name === undefined && looksLikeFile)
      attachments.notices.push(`${typed} was not attached: there is no such file.`);
    if (name === undefined) return [];
    if (!IMAGE.test(name)) return [name];
    attachments.images.push(name);
    return [];
  });
}

/** A small model seldom finds a file by itself, so where none is named it gets those that share the prompt's words. */
function namedIn(words: string, files: ProjectFiles, { isSmallModel }: Options): string[] {
  const named = locateAll(filesIn(words).slice(0, MOST_FILES), files);
  if (named.length > 0 || !isSmallModel) return named;
  return searchProject(words, files)
    .slice(0, MOST_FOUND_FILES)
    .map(({ name }) => name);
}

function roomFor(isAttached: boolean, { contextWindow, isSmallModel }: Options): number {
  if (isAttached) return contextWindow * WINDOW_SHARE.attached;
  return Math.min(contextWindow * WINDOW_SHARE.named, MOST_NAMED_CHARACTERS[isSmallModel ? "small" : "capable"]);
}

function present(
  name: string,
  text: string,
  room: number,
  task: string,
  takesExcerpt: boolean,
): { text: string; isWhole: boolean } | undefined {
  if (text.length <= room) return { text: `${quoted(name)}:\n${codeBlock(name, text)}`, isWhole: true };
  const lines = text.split("\n");
  const [range] = takesExcerpt ? excerptsOf(lines, termsOfTask(task)) : [];
  const excerpt = range && lines.slice(range.start, range.end).join("\n");
  if (!excerpt || excerpt.length > room) return undefined;
  return { text: `A part of ${quoted(name)}:\n${codeBlock(name, excerpt)}`, isWhole: false };
}

/** A greeting or a slash command gets none, and nor does a later turn, which has it already. */
function wantsMap(prompt: string, hasFiles: boolean, options: Options): boolean {
  if (!options.isFirstTurn || !options.uses("map")) return false;
  if (hasFiles || options.isSmallModel) return true;
  return prompt.trim().split(/\s/, 3).length === 3 && readRequest(prompt).intent !== "unknown";
}

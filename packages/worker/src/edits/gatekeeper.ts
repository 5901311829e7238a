import { hash } from "node:crypto";
import { join } from "node:path";
import { type FileChange, showContent, describeMends, describeRefusal, isAllowedOnRepeat } from "@aos/guard";
import type { ToolAction } from "@aos/protocol";
import { displayPath, realTarget } from "@aos/workspace";
import type { PathContext } from "./locate.ts";
import { objectTo, type PlacedObjection, screen, type Screening } from "./screen.ts";
import type { SeenFiles } from "./seen-files.ts";
import { type FileContent, readContent } from "./file-content.ts";

export interface GatekeeperOptions extends PathContext {
  seen: SeenFiles;
  /** Whether the mode lets the model read this file unasked. */
  mayRead(path: string): boolean;
}

export interface ScreenedCall extends Screening {
  /** The number of the model's reply that holds the call. */
  reply: number;
  /** The call as the model sent it. */
  sent: ToolAction;
  /** The model was told what is wrong with it, and has sent it again unchanged. */
  isRepeated: boolean;
}

const LARGEST_SHOWN_BYTES = 4000;

/** Decides which of a turn's calls are mended or refused, and lets those through that the model insists on. */
export class Gatekeeper {
  readonly #options: GatekeeperOptions;
  /** The reply in which each call was first refused, by fingerprint. */
  readonly #refused = new Map<string, number>();
  /** The last change that landed, if it was mended and may have been meant as it was sent. */
  #lastMended: { fingerprint: string; reply: number } | undefined;

  constructor(options: GatekeeperOptions) {
    this.#options = options;
  }

  async screen(sent: ToolAction, reply: number): Promise<ScreenedCall> {
    const fingerprint = this.#refused.size > 0 || this.#lastMended ? fingerprintOf(sent) : "";
    if (this.#lastMended?.fingerprint === fingerprint && this.#lastMended.reply < reply) {
      return { action: sent, mends: [], objections: [], reply, sent, isRepeated: true };
    }
    const isRepeated = (this.#refused.get(fingerprint) ?? Infinity) < reply;
    return { ...(await screen(sent, this.#options)), reply, sent, isRepeated };
  }

  /** All that still speaks against a call. `files` are those that it would change, as they are now. */
  objections(
    call: ScreenedCall,
    files: { change: FileChange; realPath: string; found: FileContent }[],
  ): PlacedObjection[] {
    const { seen, prompt } = this.#options;
    const losses = files.flatMap(({ change, realPath, found }) => {
      const objection = objectTo(change, found, seen.knowledgeOf(realPath, found), prompt);
      return objection ? [{ path: change.path, objection }] : [];
    });
    const all = [...call.objections, ...losses];
    const firm = all.filter(({ objection }) => !isAllowedOnRepeat(objection));
    return firm.length > 0 || call.isRepeated ? firm : all;
  }

  /** Gives the words for the model. */
  refuse(call: ScreenedCall, objections: PlacedObjection[]): string {
    const { project } = this.#options;
    const fingerprint = fingerprintOf(call.sent);
    const mayRepeat = objections.every(({ objection }) => isAllowedOnRepeat(objection));
    if (mayRepeat && !this.#refused.has(fingerprint)) this.#refused.set(fingerprint, call.reply);
    const reasons = objections.map(({ path, objection }) => ({ name: path && displayPath(project, path), objection }));
    const content = objections
      .values()
      .map((each) => this.#show(each))
      .find(Boolean);
    return [describeRefusal(reasons), content].filter(Boolean).join("\n");
  }

  /** The call has run. Gives the note that tells the model what was mended. */
  ran({ action, sent, mends, reply }: ScreenedCall, ok: boolean): string | undefined {
    const isWrite = action.kind === "edit" && action.changes.every(({ content }) => content !== undefined);
    const mayBeMeant = ok && isWrite && mends.length > 0;
    // After a command or another change, the same write is a new try, and does not mean that the mend was wrong.
    if (action.kind === "shell" || (ok && action.kind === "edit"))
      this.#lastMended = mayBeMeant ? { fingerprint: fingerprintOf(sent), reply } : undefined;
    return mends.length > 0 ? describeMends(mends, mayBeMeant) : undefined;
  }

  /** A small file that the model has yet to see is shown at once, which saves it a step. */
  #show({ path, objection }: PlacedObjection): string | undefined {
    const { project, seen } = this.#options;
    if (objection.kind !== "twin" && objection.kind !== "unseen") return undefined;
    const unseen = objection.kind === "twin" ? join(project, objection.real) : path;
    if (!unseen || !this.#options.mayRead(unseen)) return undefined;
    const file = readContent(unseen, LARGEST_SHOWN_BYTES);
    const realPath = realTarget(unseen);
    if (file.kind !== "text" || seen.knowledgeOf(realPath, file).kind !== "none") return undefined;
    seen.sawWhole(realPath, file);
    return showContent(displayPath(project, unseen), file.text);
  }
}

function fingerprintOf(action: ToolAction): string {
  return hash("sha1", JSON.stringify(action));
}

import { extname } from "node:path";
import { type AssistOptions, createAssistant, attachFiles, type TurnAssistant } from "@aos/assist";
import { type AttachedImage, type Lever, MAX_IMAGES } from "@aos/protocol";
import type { Agent, Asked, ChangeRecorder, EditGuard, TurnSpec } from "@aos/turn";
import { realTarget } from "@aos/workspace";
import { versionOf } from "../edits/file-content.ts";
import { loadImage, readsNoImages } from "../sessions/images.ts";
import type { Plan } from "../sessions/plan.ts";
import { projectFiles, type TaskFiles } from "./project-files.ts";
import type { Task } from "./task.ts";

/** The help that one turn's model gets. */
export interface Assistance {
  /** What goes along with the prompt. */
  attach(): { text: string; images: AttachedImage[] };
  assistantOf: Agent["assistantOf"];
  undoneParts: Agent["undoneParts"];
}

const LARGEST_IMAGE_BYTES = 20_000_000;
const LARGEST_KNOWN_BYTES = 1_000_000;
const LONGEST_KEPT_INSTRUCTIONS = 4000;
const SLASH_COMMAND = /^\/[\w:-]+(?:\s|$)/;
const memories = new WeakMap<Task, AssistOptions["memory"]>();

export function usesLever({ services }: Task, { assist, agent }: Plan, lever: Lever): boolean {
  const needsKnownTools = lever === "plain-tools" || lever === "rewrite";
  if (needsKnownTools && services.agents.profile(agent).hasUnknownTools) return false;
  return assist !== "off" && !services.settings.current.assist.without.includes(lever);
}

export function assistanceFor(
  task: Task,
  plan: Plan,
  turn: { spec: TurnSpec; edits: EditGuard; changes: ChangeRecorder; instructions: string | undefined },
): Assistance {
  const { spec, edits, changes } = turn;
  const files = projectFiles(task, edits);
  const uses = (lever: Lever): boolean => usesLever(task, plan, lever);
  const isSmallModel = plan.assist === "full";
  const memory = memories.get(task) ?? { variants: new Map(), saved: new Map() };
  memories.set(task, memory);
  const options: Omit<AssistOptions, keyof Asked> = {
    task: (spec.continues ?? spec).prompt,
    isSmallModel,
    // Work that was begun is not begun again from the prompt alone, and a narrow request has no pictures.
    takesShortcuts: !spec.continues?.filesEdited.length && !task.message.images,
    partsLeft: spec.continues?.filesEdited.length ? spec.continues.partsLeft : undefined,
    uses,
    files,
    memory,
    instructions: () => [projectInstructions(files), turn.instructions].flatMap((text) => text || []),
    progress: () => ({ filesEdited: changes.filesEdited, editsFailed: edits.editsFailed }),
  };
  let assistant: TurnAssistant | undefined;
  return {
    assistantOf(objection, asked) {
      // A cloud model has no need of this, and some vendors refuse a forced call.
      if (plan.assist === "off" || !(isSmallModel || plan.local)) return undefined;
      assistant ??= createAssistant({ ...options, ...asked });
      return assistant.forRun(objection);
    },
    undoneParts() {
      const undone = assistant?.undoneParts() ?? [];
      const { record } = task.session;
      // "continue" takes them up again.
      const partsLeft = undone.length > 0 ? undone.map(({ index }) => index) : undefined;
      record.unfinished &&= { ...record.unfinished, partsLeft };
      return undone.map(({ text }) => text);
    },
    attach() {
      const { journal, record } = task.session;
      const sent = sentImages(task, plan);
      // The agent reads what follows a slash command as its arguments.
      if (SLASH_COMMAND.test(spec.prompt)) return { text: "", images: sent };
      const isFresh = spec.isFirst || task.briefing !== undefined;
      const isKnown = (name: string): boolean => {
        const seen = isFresh ? undefined : record.seenVersions?.[realTarget(files.pathOf(name))];
        const file = seen === undefined ? undefined : files.contentOf(name, LARGEST_KNOWN_BYTES);
        return file !== undefined && seen === versionOf(file);
      };
      const { contextWindow } = plan.model;
      const attachments = attachFiles(spec.prompt, files, {
        contextWindow,
        isSmallModel,
        isFirstTurn: isFresh,
        uses,
        isKnown,
      });
      const images = attachments.images.flatMap((name, index) => {
        const image =
          index < MAX_IMAGES ? readImage(name, files, plan) : `a prompt takes at most ${MAX_IMAGES} pictures.`;
        if (typeof image === "string") attachments.notices.push(`${name} was not attached: ${image}`);
        return typeof image === "string" ? [] : [image];
      });
      for (const text of attachments.notices) journal.append({ type: "notice", text });
      return { text: attachments.text, images: [...sent, ...images] };
    },
  };
}

/** Those that came with the message. The model may have changed since they were accepted, as in an escalation. */
function sentImages({ services, session, message: { images = [] } }: Task, { model }: Plan): AttachedImage[] {
  const { record, journal } = session;
  if (model.vision)
    return images.map(({ name, imageId }) => ({ name, ...loadImage(services.store, record.sessionId, imageId) }));
  for (const { name } of images)
    journal.append({ type: "notice", text: `${name} was not attached: ${readsNoImages(model)}` });
  return [];
}

/** Gives why not, if it cannot be attached. */
function readImage(name: string, files: TaskFiles, { model }: Plan): AttachedImage | string {
  if (!model.vision) return readsNoImages(model);
  const file = files.contentOf(name, LARGEST_IMAGE_BYTES);
  if (!file) return "reading it needs approval in this mode.";
  if (!("bytes" in file)) return "it cannot be read, or is larger than 20 MB.";
  const mimeType = `image/${extname(name).slice(1).toLowerCase().replace("jpg", "jpeg")}`;
  return { name, mimeType, data: file.bytes.toString("base64") };
}

function projectInstructions(files: TaskFiles): string | undefined {
  return (files.read("AGENTS.md") ?? files.read("CLAUDE.md"))?.slice(0, LONGEST_KEPT_INSTRUCTIONS).trim();
}

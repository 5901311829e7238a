import { WorkspaceError } from "../errors.ts";
import { type Change, contentIdsOf } from "../files/file-state.ts";
import { forEachYielding } from "../files/for-each-yielding.ts";
import { fromRaw, type RawPath, toRaw } from "../files/raw-path.ts";
import { repositoryRootOf } from "../files/repository-root.ts";
import { MAX_COMPARED_BYTES } from "../limits.ts";
import type { ChangeLog } from "../record/change-log.ts";
import {
  type ChangeKind,
  isOfAFile,
  kindOf,
  nameIn,
  type NetChange,
  withoutOwnChanges,
} from "../record/net-changes.ts";
import { type FilePatch, type Form, formOf, patchesOf } from "./patch.ts";

/** What a diff must not show. */
export interface Privacy {
  isPrivate(path: string): boolean;
  mask(text: string): string;
}

export interface FileDiff extends FilePatch {
  /** Relative to the project. */
  name: string;
  kind: ChangeKind;
  renamedFrom?: string;
  /** Why `text` is not a patch that people can read and git can apply. */
  note?: string;
}

/** One patch to be made. A file has several if somebody else changed the same lines in between. */
interface PatchPart {
  file: FileDiff;
  change: Change;
  form: Form;
  round: number;
}

export const IS_PRIVATE = "may hold secrets, so its content is left out";
const HOLDS_A_KEY = "holds a key, so git will not apply this part";

/** Sorted by name. Joined, the texts are one patch, in which git skips the lines that begin with "#". */
export async function diffOf(
  changes: NetChange[],
  project: string,
  log: ChangeLog,
  privacy: Privacy,
): Promise<FileDiff[]> {
  // Wherever in a repository `git apply` runs, it reads paths from the top.
  const top = `${repositoryRootOf(toRaw(project)) ?? toRaw(project)}/`;
  const files: FileDiff[] = [];
  const patchParts: PatchPart[] = [];
  const untangled = new Map<RawPath, Change>();
  for (const change of changes.filter(({ parts }) => parts.length > 1)) {
    const before = await withoutOwnChanges(change, log);
    if (before) untangled.set(change.path, { ...change, before });
  }

  // A private file that was renamed is no less so.
  const wasPrivate = ({ path, after }: Change): boolean => after.kind === "missing" && privacy.isPrivate(fromRaw(path));
  const privateIds = new Set(contentIdsOf(changes.filter(wasPrivate)));
  let bytes = 0;
  await forEachYielding(changes, (change) => {
    const { path } = change;
    const whole = untangled.get(path);
    const parts = whole ? [whole] : change.parts.filter(isOfAFile);
    const file: FileDiff = { name: nameIn(project, path), kind: kindOf(change), text: "", added: 0, removed: 0 };
    files.push(file);
    const isPrivate = privacy.isPrivate(fromRaw(path)) || contentIdsOf(parts).some((id) => privateIds.has(id));
    file.note = isPrivate ? IS_PRIVATE : whyLeftOut(path, parts, top);
    if (file.note) return;
    const contents = contentIdsOf(parts).map((id) => log.objects.read(id));
    bytes += contents.reduce((sum, { length }) => sum + length, 0);
    if (bytes > MAX_COMPARED_BYTES) {
      throw new WorkspaceError(`The changed files hold over ${MAX_COMPARED_BYTES / 1e6} MB, too much for one diff.`);
    }
    const name = path.slice(top.length);
    const form = formOf(name, contents);
    const holdsKey = (content: Buffer): boolean => privacy.mask(content.toString()) !== content.toString();
    if (form === "binary" && contents.some(holdsKey)) file.note = "is not text and holds a key, so it is left out";
    else patchParts.push(...parts.map((part, round) => ({ file, change: { ...part, path: name }, form, round })));
  });

  await fillIn(patchParts, log);
  return files.map((file) => withNote(file, privacy)).sort((one, other) => (one.name < other.name ? -1 : 1));
}

function whyLeftOut(path: RawPath, parts: Change[], top: RawPath): string | undefined {
  if (!path.startsWith(top)) return "is outside the project, so it is left out";
  if (/(^|\/)\.git(\/|$)/i.test(path.slice(top.length))) return "is one of git's own files, so it is left out";
  const isUnkept = parts.some(({ before, after }) => before.kind === "unkept" || after.kind === "unkept");
  return isUnkept ? "is too large or unreadable, so it is left out" : undefined;
}

async function fillIn(patchParts: PatchPart[], log: ChangeLog): Promise<void> {
  const inOrder = patchParts.toSorted((one, other) => one.round - other.round);
  for (const group of Map.groupBy(inOrder, ({ round, form }) => `${round} ${form}`).values()) {
    const changes = group.map(({ change }) => change);
    const patches = await patchesOf(changes, group[0]?.form ?? "text", log);
    for (const { file, change } of group) {
      const { text = "", added = 0, removed = 0 } = patches.get(change.path) ?? {};
      Object.assign(file, { text: file.text + text, added: file.added + added, removed: file.removed + removed });
    }
  }
}

/** With a key hidden, a file's patch no longer applies. As a comment it does not keep git from applying the others. */
export function withNote(file: FileDiff, privacy: Privacy): FileDiff {
  const masked = privacy.mask(file.text);
  const note = masked === file.text ? file.note : HOLDS_A_KEY;
  if (!note) return file;
  const lines = [`${JSON.stringify(file.name)} was ${file.kind}. It ${note}.`, ...masked.split("\n").slice(0, -1)];
  return { ...file, note, text: lines.map((line) => `# ${line}\n`).join("") };
}

const LIST_ITEM = /^\s*(?:[-*+]|\d+[.)]) (?:\[([ xX])\]|(⬜|☐)|(✅|☑))\s*(.+)/;
const TRACKS_PROGRESS = /^\W*(?:progress|status|remaining|still to do|to-?do|my (?:plan|list|tasks))\b/i;
const FOR_THE_READER =
  /\b(?:next steps?|follow-?ups?|test plan|for you|you (?:can|could|may|should)|manual|optional|scope|before merg)/i;

interface Checklist {
  heading: string;
  open: string[];
  hasTicks: boolean;
}

/** The unticked items of the lists in which a model tracks its own progress. Unset if it has no such list. */
export function openItemsIn(lines: string[]): string[] | undefined {
  const own = checklistsIn(lines).filter(isOwn);
  return own.length > 0 ? own.flatMap(({ open }) => open) : undefined;
}

/** A list with nothing ticked is advice for the reader, unless it is called the model's own. */
function isOwn({ heading, hasTicks }: Checklist): boolean {
  return !FOR_THE_READER.test(heading) && (hasTicks || TRACKS_PROGRESS.test(heading));
}

function checklistsIn(lines: string[]): Checklist[] {
  let list: Checklist = { heading: "", open: [], hasTicks: false };
  const lists = new Set<Checklist>();
  for (const line of lines) {
    const [, box, emptyMark, , text] = LIST_ITEM.exec(line) ?? [];
    if (text) {
      lists.add(list);
      if (box === " " || emptyMark) list.open.push(text.trim());
      else list.hasTicks = true;
    } else if (/^\S/.test(line)) list = { heading: line, open: [], hasTicks: false };
  }
  return [...lists];
}

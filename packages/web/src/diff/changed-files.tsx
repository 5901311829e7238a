import type { ChangedFile } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { counted } from "../format.ts";
import { Fold } from "../ui/fold.tsx";
import { Verbatim } from "../ui/text.tsx";
import { Diff, LineCounts } from "./diff.tsx";

const FIRST_ROWS = 500;
const FIRST_FILES = 200;
/** With more than these, the list is what one needs first. */
const MOST_OPEN_FILES = 12;

export function ChangedFiles({ diff, files }: { diff: string; files: ChangedFile[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const shown = showsAll ? files : files.slice(0, FIRST_FILES);
  const unlisted = diff.slice(0, files[0]?.from);
  const sum = (count: "added" | "removed"): number => files.reduce((total, file) => total + file[count], 0);
  return (
    <>
      {unlisted && (
        <div className="card" tabIndex={0}>
          <Diff diff={unlisted} firstRows={FIRST_ROWS} />
        </div>
      )}
      {files.length > 0 && (
        <div className="card changed-files">
          <div className="changed-total">
            {counted(files.length, "file")} changed <LineCounts added={sum("added")} removed={sum("removed")} />
          </div>
          {shown.map((file) => (
            <Fold
              key={file.name}
              className="changed-file"
              summary={<Summary file={file} />}
              openAtFirst={files.length <= MOST_OPEN_FILES}
            >
              <Patch file={file} patch={diff.slice(file.from, file.to)} />
            </Fold>
          ))}
          {shown.length < files.length && (
            <button className="diff-more" type="button" onClick={() => setShowsAll(true)}>
              Show {counted(files.length - shown.length, "more file")}
            </button>
          )}
        </div>
      )}
    </>
  );
}

function Summary({ file: { name, kind, renamedFrom, added, removed } }: { file: ChangedFile }): ReactNode {
  return (
    <>
      <span className="changed-name">
        <Verbatim text={renamedFrom ? `${renamedFrom} → ${name}` : name} />
      </span>
      {renamedFrom && <span className="badge">renamed</span>}
      {kind !== "modified" && (
        <span className="badge" data-tone={kind === "added" ? "good" : "bad"}>
          {kind}
        </span>
      )}
      {added + removed > 0 && <LineCounts added={added} removed={removed} />}
    </>
  );
}

function Patch({ file, patch }: { file: ChangedFile; patch: string }): ReactNode {
  const firstHunk = patch.indexOf("\n@@ ");
  if (file.note) return <p>It {file.note}.</p>;
  if (file.renamedFrom && file.added + file.removed === 0) return <p>No line has changed.</p>;
  if (firstHunk >= 0) return <Diff diff={patch.slice(firstHunk + 1)} firstRows={FIRST_ROWS} />;
  return <p>{patch.includes("\nGIT binary patch\n") ? "It is binary, or not UTF-8." : "No line has changed."}</p>;
}

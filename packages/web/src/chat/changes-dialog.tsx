import { isBusy, type Output, restorationLabel, type Session } from "@aos/protocol/browser";
import { FileDiff, Redo2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useAction, useOperation } from "../api/queries.ts";
import { ChangedFiles } from "../diff/changed-files.tsx";
import { counted } from "../format.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Callout, Empty, Failure, Loaded } from "../ui/states.tsx";
import { WayOut } from "../ui/way-out.tsx";
import { BranchControls } from "./branch-controls.tsx";

type Turns = Output<"sessions.diff">["turns"];

const ALL = "all";

export function ChangesDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const { sessionId } = session;
  const [turn, setTurn] = useState<number>();
  const changes = useOperation("sessions.diff", { sessionId, turn }, { gcTime: 0, placeholderData: (last) => last });
  const { refetch } = changes;
  // A turn may end while the dialog is open, as one that resolves a conflict does.
  useEffect(() => void refetch({ cancelRefetch: false }), [refetch, session.state]);
  return (
    <Dialog title="Changes" size="wide" onClose={onClose}>
      {session.worktree && <BranchControls session={session} />}
      <Loaded query={changes}>
        {({ diff, files, turns }) => (
          <>
            {turns.length > 0 && (
              <TurnControls
                session={session}
                turns={turns}
                turn={turn}
                onChoose={setTurn}
                onRestored={() => changes.refetch()}
              />
            )}
            {diff || files.length > 0 ? (
              <ChangedFiles diff={diff} files={files} />
            ) : (
              <Empty icon={FileDiff} title={turns.length > 0 ? "No changes are left" : "No changes yet"} level="h3">
                What this session changes, with edits or commands, is gathered here.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}

interface ControlsProps {
  session: Session;
  turns: Turns;
  /** The one that is shown, unless all are. */
  turn: number | undefined;
  onChoose: (turn: number | undefined) => void;
  onRestored: () => Promise<unknown>;
}

function TurnControls({ session, turns, turn, onChoose, onRestored }: ControlsProps): ReactNode {
  const { sessionId } = session;
  const undo = useAction("sessions.undo");
  const redo = useAction("sessions.redo");
  const shown = turns.filter((each) => each.turn === (turn ?? each.turn));
  const undoable = shown.findLast(({ undone }) => !undone)?.turn;
  const restored = undo.data ?? redo.data;
  const refresh = { onSuccess: () => void onRestored() };

  function undoTurn(force: boolean): void {
    redo.reset();
    undo.mutate({ sessionId, turn: undoable, force }, refresh);
  }

  function redoTurn(): void {
    undo.reset();
    redo.mutate({ sessionId, turn }, refresh);
  }

  function choose(choice: string): void {
    undo.reset();
    redo.reset();
    onChoose(choice === ALL ? undefined : Number(choice.slice(1)));
  }

  return (
    <>
      <div className="actions">
        <Select label="Turn" options={optionsOf(turns)} value={turn ? `#${turn}` : ALL} onChange={choose} />
        <div className="actions end">
          <Button
            icon={Undo2}
            disabled={isBusy(session) || !undoable}
            pending={undo.isPending}
            onClick={() => undoTurn(false)}
          >
            {undoable ? `Undo turn ${undoable}` : "Undo"}
          </Button>
          <Button
            icon={Redo2}
            disabled={isBusy(session) || !shown.some(({ undone }) => undone)}
            pending={redo.isPending}
            onClick={redoTurn}
          >
            Redo
          </Button>
        </div>
      </div>
      <WayOut
        of={undo}
        flag="--force"
        consequence="If you undo anyway, Redo brings back what that replaces."
        label="Undo anyway"
        onTake={() => undoTurn(true)}
      />
      <Failure of={[redo]} />
      {restored && (
        <Callout tone={restored.warnings.length > 0 ? "warning" : "good"}>
          {[restorationLabel(restored), ...restored.warnings].join(" ")}
        </Callout>
      )}
    </>
  );
}

/** Keys that are plain numbers would come before "all". */
function optionsOf(turns: Turns): Record<string, string> {
  const options: Record<string, string> = { [ALL]: "Whole session" };
  for (const { turn, files, undone } of turns) {
    options[`#${turn}`] = `Turn ${turn} · ${counted(files, "file")}${undone ? " · undone" : ""}`;
  }
  return options;
}

import type { Session } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useAction } from "../api/queries.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { WayOut } from "../ui/way-out.tsx";

interface Props {
  session: Session;
  /** Work that is not merged goes too, with no further question. */
  discards?: boolean;
  onClose: () => void;
}

export function DeleteDialog({ session: { sessionId, worktree }, discards = false, onClose }: Props): ReactNode {
  const remove = useAction("sessions.remove");
  const [, navigate] = useLocation();
  const confirm = (force: boolean): void => remove.mutate({ sessionId, force }, { onSuccess: () => navigate("/") });
  return (
    <Dialog title={discards ? "Discard this work?" : "Delete this session?"} onClose={onClose}>
      <p>
        {discards
          ? `The session, its worktree and all on ${worktree?.branch} that is not merged will be deleted for good.`
          : `Its history ${worktree ? "and its worktree " : ""}will be deleted for good.`}{" "}
        The project's files stay as they are.
      </p>
      <WayOut
        of={remove}
        flag="--force"
        consequence="Merge it under Changes first, or lose it."
        label="Discard it"
        onTake={() => confirm(true)}
      />
      <div className="actions end">
        <Button onClick={onClose} data-autofocus>
          Keep it
        </Button>
        <Button look="danger" pending={remove.isPending} onClick={() => confirm(discards)}>
          {discards ? "Discard for good" : "Delete"}
        </Button>
      </div>
    </Dialog>
  );
}

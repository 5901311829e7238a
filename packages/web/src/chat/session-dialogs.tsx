import type { Session } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useAction } from "../api/queries.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure } from "../ui/states.tsx";

interface Props {
  session: Session;
  onClose: () => void;
}

export function DeleteDialog({ session: { sessionId, worktree }, onClose }: Props): ReactNode {
  const remove = useAction("sessions.remove");
  const [, navigate] = useLocation();
  return (
    <Dialog title="Delete this session?" onClose={onClose}>
      <p>
        Its history {worktree && "and its worktree "}will be deleted for good. The project's files stay as they are.
      </p>
      <Failure of={[remove]} />
      <div className="actions end">
        <Button onClick={onClose} data-autofocus>
          Keep it
        </Button>
        <Button
          look="danger"
          pending={remove.isPending}
          onClick={() => remove.mutate({ sessionId }, { onSuccess: () => navigate("/") })}
        >
          Delete
        </Button>
      </div>
    </Dialog>
  );
}

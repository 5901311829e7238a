import type { Session } from "@aos/protocol/browser";
import { FileDiff } from "lucide-react";
import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useAction, useOperation } from "../api/queries.ts";
import { Diff } from "../diff/diff.tsx";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Empty, Failure, Loaded } from "../ui/states.tsx";

const FIRST_DIFF_ROWS = 2000;

interface Props {
  session: Session;
  onClose: () => void;
}

export function ChangesDialog({ session: { sessionId }, onClose }: Props): ReactNode {
  const changes = useOperation("sessions.diff", { sessionId }, { gcTime: 0 });
  return (
    <Dialog title="Changes" size="wide" onClose={onClose}>
      <Loaded query={changes}>
        {({ diff }) =>
          diff ? (
            <div className="card" tabIndex={0}>
              <Diff diff={diff} firstRows={FIRST_DIFF_ROWS} />
            </div>
          ) : (
            <Empty icon={FileDiff} title="No edits yet" level="h3">
              What this session edits will be gathered here.
            </Empty>
          )
        }
      </Loaded>
    </Dialog>
  );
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

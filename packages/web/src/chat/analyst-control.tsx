import { isBusy, type Session } from "@aos/protocol/browser";
import { LoaderCircle, ScanEye } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAction, useOperation } from "../api/queries.ts";
import { ModelChip } from "../models/model-chip.tsx";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Setting } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";
import { SessionModel } from "./session-model.tsx";

/** Adds an analyst, or leads to the one that is there and changes its model. */
export function AnalystControl({ session }: { session: Session }): ReactNode {
  const [isAdding, setIsAdding] = useState(false);
  if (session.queue) return null;
  if (session.analystId) return <AttachedAnalyst sessionId={session.analystId} />;
  return (
    <>
      <Button icon={ScanEye} look="quiet" aria-label="Add an analyst" onClick={() => setIsAdding(true)}>
        <span className="wide-only">Add an analyst</span>
      </Button>
      {isAdding && <AddAnalyst session={session} onClose={() => setIsAdding(false)} />}
    </>
  );
}

function AttachedAnalyst({ sessionId }: { sessionId: string }): ReactNode {
  const { data: analyst } = useOperation("sessions.get", { sessionId });
  if (!analyst) return null;
  return (
    <div className="analyst">
      <Link className="button" data-look="quiet" aria-label="Analyst" href={`/sessions/${sessionId}`}>
        {isBusy(analyst) ? <LoaderCircle className="spin" /> : <ScanEye />} <span className="wide-only">Analyst</span>
      </Link>
      <SessionModel label="Analyst model" session={analyst} />
    </div>
  );
}

function AddAnalyst({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const [model, setModel] = useState<string>();
  const update = useAction("sessions.update");
  const { sessionId, project, machine } = session;
  return (
    <Dialog title="Add an analyst" onClose={onClose}>
      <p>
        Each time the coder stops, the analyst reads its work and gives a verdict. It changes nothing, and a turn is
        Done only once it agrees.
      </p>
      <div className="card">
        <Setting name="Model">
          <ModelChip
            label="Analyst model"
            scope={{ role: "analyst", project, machine }}
            value={model ?? null}
            onChange={(picked) => setModel(picked?.name)}
          />
        </Setting>
      </div>
      <Failure of={[update]} />
      <div className="actions end">
        <Button
          look="primary"
          pending={update.isPending}
          data-autofocus
          onClick={() => update.mutate({ sessionId, analyst: { model } }, { onSuccess: onClose })}
        >
          Add the analyst
        </Button>
      </div>
    </Dialog>
  );
}

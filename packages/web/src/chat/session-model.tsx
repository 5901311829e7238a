import type { Session } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import type { ModelScope } from "../models/catalog.ts";
import { ModelChip } from "../models/model-chip.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure } from "../ui/states.tsx";

export function scopeOf({ agent, role, project, machine }: Session): ModelScope {
  return { agent, project, machine, role: role === "analyst" ? role : "coder" };
}

/** The model of a session's next message. */
export function SessionModel({ label, session }: { label: string; session: Session }): ReactNode {
  const pin = useAction("sessions.pin");
  const unpin = useAction("sessions.unpin");
  const { sessionId, pinnedModel } = session;
  const failed = [pin, unpin].find(({ error }) => error);
  return (
    <>
      <ModelChip
        label={label}
        scope={scopeOf(session)}
        value={pinnedModel}
        givesWay
        onChange={(model) => (model ? pin.mutate({ sessionId, model: model.name }) : unpin.mutate({ sessionId }))}
      />
      {failed && (
        <Dialog title="The model was not changed" onClose={failed.reset}>
          <Failure of={[failed]} />
        </Dialog>
      )}
    </>
  );
}

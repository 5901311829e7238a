import type { Session } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useAction, useOperation } from "../api/queries.ts";
import { TrustDialog } from "../new-session/trust-dialog.tsx";
import { Button } from "../ui/controls.tsx";
import { Callout, Failure } from "../ui/states.tsx";

/** A session that a program started has asked nobody whether its project is trusted, so the page offers to. */
export function TrustCallout({ session: { project, agent, machine } }: { session: Session }): ReactNode {
  const where = { project, machine: machine ?? undefined };
  const found = useOperation("projects.inspect", { ...where, agent }).data;
  const trust = useAction("projects.trust");
  const [isAsking, setIsAsking] = useState(false);
  if (found?.trusted !== null || found.files.length === 0) return null;
  const onAnswer = (trusted: boolean | null): void => {
    setIsAsking(false);
    if (trusted !== null) trust.mutate({ ...where, trusted });
  };
  return (
    <>
      <Callout tone="info" action={<Button onClick={() => setIsAsking(true)}>Review them</Button>}>
        This project has settings of its own, which apply only once you trust it.
      </Callout>
      <Failure of={[trust]} />
      {isAsking && <TrustDialog {...found} hasStarted onAnswer={onAnswer} />}
    </>
  );
}

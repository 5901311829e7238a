import { type ReactNode, use } from "react";
import { SessionListContext } from "../api/sessions.ts";
import { useModels } from "../models/catalog.ts";
import { Page } from "../ui/page.tsx";
import { Loaded, Skeleton } from "../ui/states.tsx";
import { useMachines } from "./machine-choice.tsx";
import { NewSessionForm } from "./new-session-form.tsx";
import { Welcome } from "./welcome.tsx";

export function NewSessionPage(): ReactNode {
  const catalog = useModels({ role: "coder" });
  const { sessions, error } = use(SessionListContext);
  const machines = useMachines();
  // A computer with no model of its own starts on the first machine that was added.
  const hasNoModel = catalog.data?.models.length === 0;
  const machine = hasNoModel ? machines.data?.machines[0]?.name : undefined;
  if (hasNoModel && !machine && !machines.isPending) return <Welcome />;
  const isReady = (sessions || error) && !machines.isPending;
  return (
    <Page title="New session" lead="aos mends what the model gets wrong, and tells you if it stops half way.">
      <Loaded query={catalog}>
        {() => (isReady ? <NewSessionForm sessions={sessions ?? []} firstMachine={machine} /> : <Skeleton />)}
      </Loaded>
    </Page>
  );
}

import { type ReactNode, use } from "react";
import { SessionListContext } from "../api/sessions.ts";
import { useModels } from "../models/catalog.ts";
import { Page } from "../ui/page.tsx";
import { Loaded, Skeleton } from "../ui/states.tsx";
import { NewSessionForm } from "./new-session-form.tsx";
import { Welcome } from "./welcome.tsx";

export function NewSessionPage(): ReactNode {
  const catalog = useModels({ role: "coder" });
  const { sessions, error } = use(SessionListContext);
  if (catalog.data?.models.length === 0) return <Welcome />;
  const projects = [...new Set(sessions?.map(({ project }) => project))];
  return (
    <Page title="New session" lead="aos mends what the model gets wrong, and tells you if it stops half way.">
      <Loaded query={catalog}>
        {() => (sessions || error ? <NewSessionForm projects={projects} /> : <Skeleton />)}
      </Loaded>
    </Page>
  );
}

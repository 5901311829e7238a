import { DEFAULT_AGENT, lacksKey, type Session } from "@aos/protocol/browser";
import { ArrowRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { nextModel, useModels } from "../models/catalog.ts";
import { ModelWarning } from "../models/model-warning.tsx";
import { Button } from "../ui/controls.tsx";
import { Form } from "../ui/form.tsx";
import { PromptBox, useDraft } from "../ui/prompt-box.tsx";
import { Callout, Failure } from "../ui/states.tsx";
import { ProjectField, RecentProjects } from "./project-field.tsx";
import { type Choices, SessionChoices } from "./session-choices.tsx";
import { TrustDialog } from "./trust-dialog.tsx";
import { useStart } from "./use-start.ts";

export function NewSessionForm({ sessions, firstMachine }: { sessions: Session[]; firstMachine?: string }): ReactNode {
  const [prompt, setPrompt] = useDraft("new");
  const { data: worker } = useOperation("worker.status", {});
  const [chosen, setChosen] = useState<Omit<Choices, "mode"> & Partial<Choices>>({
    machine: firstMachine,
    role: "coder",
    agent: DEFAULT_AGENT,
    worktree: false,
  });
  const choices = { mode: worker?.defaultMode ?? "edits", ...chosen };
  const { machine } = choices;
  const projects = [
    ...new Set(sessions.flatMap((each) => (each.machine === machine && !each.queue ? each.project : []))),
  ];
  const [project, setProject] = useState(projects[0] ?? "");
  const starter = useStart(() => setPrompt(""));

  // Only a folder that the worker knows is asked about, rather than each half-typed path.
  const known = projects.includes(project) ? project : undefined;
  const { data: catalog } = useModels({ role: choices.role, project: known, machine });
  const { name, model } = nextModel(catalog, choices.model ?? null);
  const agent = !model || model.agents.includes(choices.agent) ? choices.agent : (model.agents[0] ?? choices.agent);
  const blocked = lacksKey(model?.obstacle);

  const submit = (): void => {
    if (blocked || starter.isPending) return;
    const { analyst, check, worktree, expected, ...always } = choices;
    const expect = expected === "auto" ? undefined : expected;
    const forCoder = choices.role === "coder" ? { analyst, worktree, expect, check: check?.trim() || undefined } : {};
    starter.start({ ...always, ...forCoder, agent, project: project.trim(), prompt: prompt.trim() || undefined });
  };

  return (
    <Form onSubmit={submit}>
      <div className="composer large">
        <PromptBox
          aria-label="Task"
          placeholder={choices.role === "coder" ? "What should the agent do?" : "What should the analyst look into?"}
          autoFocus
          value={prompt}
          onChange={({ target }) => setPrompt(target.value)}
        />
        <div className="composer-bar">
          <ProjectField value={project} onChange={setProject} />
          <Button look="primary" type="submit" disabled={blocked} pending={starter.isPending}>
            Start <ArrowRight />
          </Button>
        </div>
      </div>
      {projects.length > 0 && <RecentProjects projects={projects} value={project} onChange={setProject} />}
      <Failure of={[starter]} />
      <ModelWarning model={model} machine={machine} />
      {!name && catalog?.refusal && <Callout tone="warning">{catalog.refusal}</Callout>}
      <SessionChoices
        choices={{ ...choices, agent }}
        project={known}
        model={model}
        onChange={(changes) => setChosen({ ...chosen, ...changes })}
      />
      {starter.question && <TrustDialog {...starter.question} />}
    </Form>
  );
}

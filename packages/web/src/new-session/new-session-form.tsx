import { DEFAULT_AGENT, lacksKey, type Session } from "@aos/protocol/browser";
import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { useLoginAgent } from "../api/agents.ts";
import { useOperation } from "../api/queries.ts";
import { AttachButton, AttachedImages, dropZone } from "../images/attachments.tsx";
import { useAttachments } from "../images/use-attachments.ts";
import { nextModel, useModels } from "../models/catalog.ts";
import { ModelWarning } from "../models/model-warning.tsx";
import { inputOf, NO_RULES } from "../rules/rules.ts";
import { Button } from "../ui/controls.tsx";
import { Form } from "../ui/form.tsx";
import { PromptBox } from "../ui/prompt-box.tsx";
import { Callout, Failure } from "../ui/states.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { ProjectField, RecentProjects } from "./project-field.tsx";
import { type Choices, SessionChoices } from "./session-choices.tsx";
import { TrustDialog } from "./trust-dialog.tsx";
import { useStart } from "./use-start.ts";

/** The mode is the worker's default until one is chosen. */
type Filled = Omit<Choices, "mode"> & Partial<Choices> & { prompt: string; project: string };

export function NewSessionForm({ sessions, firstMachine }: { sessions: Session[]; firstMachine?: string }): ReactNode {
  const { data: worker } = useOperation("worker.status", {});
  const draft = useDraft<Filled>("new", {
    ...NO_RULES,
    prompt: "",
    project: projectsOn(firstMachine, sessions)[0] ?? "",
    machine: firstMachine,
    role: "coder",
    agent: DEFAULT_AGENT,
    worktree: false,
  });
  const attachments = useAttachments("new");
  const choices = { mode: worker?.defaultMode ?? "edits", ...draft.value };
  const { prompt, project, machine, role } = choices;
  const projects = projectsOn(machine, sessions);
  const setProject = (project: string): void => draft.change({ project });
  const starter = useStart(() => {
    draft.clear();
    attachments.clear();
  });

  // Only a folder that the worker knows is asked about, rather than each half-typed path.
  const known = projects.includes(project) ? project : undefined;
  const { data: catalog } = useModels({ role, project: known, machine, agent: useLoginAgent(choices.agent) });
  const { name, model } = nextModel(catalog, choices.model ?? null);
  const agent = !model || model.agents.includes(choices.agent) ? choices.agent : (model.agents[0] ?? choices.agent);
  const blocked = lacksKey(model?.obstacle);

  const submit = (): void => {
    if (blocked || starter.isPending || attachments.isReading) return;
    const { analyst, worktree, expected } = choices;
    const { check, allow, ...rules } = inputOf(choices);
    const expect = expected === "auto" ? undefined : expected;
    const forCoder = role === "coder" ? { analyst, worktree, expect, check, allow } : {};
    const task = { project: project.trim(), prompt: prompt.trim() || undefined, images: attachments.toSend() };
    starter.start({
      machine,
      role,
      agent,
      mode: draft.value.mode,
      model: choices.model,
      ...rules,
      ...forCoder,
      ...task,
    });
  };

  return (
    <Form onSubmit={submit}>
      <div className="composer large" {...dropZone(attachments)}>
        <AttachedImages of={attachments} />
        <PromptBox
          aria-label="Task"
          placeholder={role === "coder" ? "What should the agent do?" : "What should the analyst look into?"}
          autoFocus
          readOnly={starter.isPending}
          value={prompt}
          onChange={({ target }) => draft.change({ prompt: target.value })}
          onFiles={attachments.add}
        />
        <div className="composer-bar">
          <AttachButton to={attachments} />
          <ProjectField value={project} onChange={setProject} />
          <Button look="primary" type="submit" disabled={blocked} pending={starter.isPending}>
            Start <ArrowRight />
          </Button>
        </div>
      </div>
      {projects.length > 0 && <RecentProjects projects={projects} value={project} onChange={setProject} />}
      <Failure of={[attachments, starter]} />
      <ModelWarning model={model} machine={machine} />
      {!name && catalog?.refusal && <Callout tone="warning">{catalog.refusal}</Callout>}
      <SessionChoices choices={{ ...choices, agent }} project={known} model={model} onChange={draft.change} />
      {starter.question && <TrustDialog {...starter.question} />}
    </Form>
  );
}

/** The latest first. */
function projectsOn(machine: string | undefined, sessions: Session[]): string[] {
  return [...new Set(sessions.flatMap((each) => (each.machine === machine && !each.queue ? each.project : [])))];
}

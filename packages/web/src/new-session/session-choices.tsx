import type { AgentName, Mode, Model } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { useAgents, useLoginAgent } from "../api/agents.ts";
import { type ExpectationChoice, EXPECTATIONS, MODE_HINTS, MODES } from "../choices.ts";
import { ModelChip } from "../models/model-chip.tsx";
import { RuleFields } from "../rules/rule-fields.tsx";
import type { Rules } from "../rules/rules.ts";
import { Segments, Select, Switch } from "../ui/controls.tsx";
import { Setting } from "../ui/form.tsx";
import { MachineChoice } from "./machine-choice.tsx";

const ROLES = { coder: "Coder", analyst: "Analyst" };
const ROLE_HINTS = { coder: "Does the work.", analyst: "Reads and judges, and changes nothing." };

export interface Choices extends Rules {
  machine?: string;
  role: keyof typeof ROLES;
  agent: AgentName;
  mode: Mode;
  model?: string;
  analyst?: { model?: string };
  expected?: ExpectationChoice;
  worktree: boolean;
}

interface Props {
  choices: Choices;
  project?: string;
  /** The one that the choices come to. */
  model?: Model;
  onChange: (changes: Partial<Choices>) => void;
}

export function SessionChoices({ choices, project, model, onChange }: Props): ReactNode {
  const { machine, role, agent, mode, analyst } = choices;
  const agents = useAgents();
  const loginAgent = useLoginAgent(agent);
  return (
    <>
      <div className="card">
        <MachineChoice
          value={machine}
          onChange={(machine) => onChange({ machine, model: undefined, escalate: [], analyst: analyst && {} })}
        />
        <Setting
          name="Model"
          hint={model && `Served by ${model.providerTitle}, ${model.local ? "on your own hardware" : "in the cloud"}.`}
        >
          <ModelChip
            label="Model"
            scope={{ role, project, machine, agent: loginAgent }}
            value={choices.model ?? null}
            onChange={(picked) => onChange({ model: picked?.name })}
          />
        </Setting>
        <Setting
          name="Agent"
          hint={
            model?.agents.length === 1
              ? `Only ${agents[agent] ?? agent} can run this model.`
              : "The program that drives the model."
          }
        >
          <Segments label="Agent" options={agents} value={agent} onChange={(agent) => onChange({ agent })} />
        </Setting>
        <Setting name="Role" hint={ROLE_HINTS[role]}>
          <Segments label="Role" options={ROLES} value={role} onChange={(role) => onChange({ role })} />
        </Setting>
        <Setting name="Mode" hint={MODE_HINTS[mode]}>
          <Segments label="Mode" options={MODES} value={mode} onChange={(mode) => onChange({ mode })} />
        </Setting>
      </div>
      {role === "coder" && <Safeguards choices={choices} project={project} onChange={onChange} />}
      <RuleFields rules={choices} scope={{ role, project, machine, agent: loginAgent }} onChange={onChange} />
    </>
  );
}

function Safeguards({
  choices: { machine, analyst, expected = "auto", worktree },
  project,
  onChange,
}: Props): ReactNode {
  return (
    <div className="card">
      <Setting name="With analyst" hint="A second model must agree before a turn is Done.">
        <div className="actions">
          {analyst && (
            <ModelChip
              label="Analyst model"
              scope={{ role: "analyst", project, machine }}
              value={analyst.model ?? null}
              onChange={(picked) => onChange({ analyst: { model: picked?.name } })}
            />
          )}
          <Switch
            aria-label="With analyst"
            checked={analyst !== undefined}
            onChange={({ target }) => onChange({ analyst: target.checked ? {} : undefined })}
          />
        </div>
      </Setting>
      <Setting name="Expect" hint="What the first turn must yield to be Done.">
        <Select
          label="Expect"
          options={EXPECTATIONS}
          value={expected}
          onChange={(expected) => onChange({ expected })}
        />
      </Setting>
      <Setting name="Own worktree" hint="Works on a branch, away from your files.">
        <Switch
          aria-label="Own worktree"
          checked={worktree}
          onChange={({ target }) => onChange({ worktree: target.checked })}
        />
      </Setting>
    </div>
  );
}

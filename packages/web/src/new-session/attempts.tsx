import type { ReactNode } from "react";
import { ModelChip } from "../models/model-chip.tsx";
import { Select } from "../ui/controls.tsx";
import { Setting } from "../ui/form.tsx";

const COUNTS: Record<string, string> = { 1: "1", 2: "2", 3: "3", 5: "5", 10: "10" };

interface Ladder {
  attempts?: number;
  escalate?: string[];
}

interface Props extends Ladder {
  role: "coder" | "analyst";
  project?: string;
  machine?: string;
  onChange: (changes: Ladder) => void;
}

export function Attempts({ attempts = 1, escalate = [], role, project, machine, onChange }: Props): ReactNode {
  return (
    <div className="card">
      <Setting name="Attempts" hint="If a turn ends early, its files are put back and the model tries afresh.">
        <Select
          label="Attempts"
          options={COUNTS}
          value={String(attempts)}
          onChange={(count) => onChange({ attempts: Number(count) })}
        />
      </Setting>
      <Setting name="Escalate" hint="Then these models take over, in order. A cloud model gets the work unasked.">
        <div className="actions">
          {[...escalate, null].map((name, index) => (
            <ModelChip
              key={index}
              label={`Escalation ${index + 1}`}
              scope={{ role, project, machine }}
              value={name}
              unset="None"
              onChange={(picked) =>
                onChange({ escalate: escalate.toSpliced(index, 1, ...(picked ? [picked.name] : [])) })
              }
            />
          ))}
        </div>
      </Setting>
    </div>
  );
}

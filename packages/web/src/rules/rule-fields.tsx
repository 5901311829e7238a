import type { ReactNode } from "react";
import type { ModelScope } from "../models/catalog.ts";
import { ModelChip } from "../models/model-chip.tsx";
import { Select } from "../ui/controls.tsx";
import { Field, Setting } from "../ui/form.tsx";
import type { Rules } from "./rules.ts";

const COUNTS = Object.fromEntries(Array.from({ length: 10 }, (_, index) => [`${index + 1}`, `${index + 1}`]));

const LIMITS = [
  { name: "steps", label: "Steps", min: 1 },
  { name: "tokens", label: "Tokens", min: 1 },
  { name: "minutes", label: "Minutes", min: 0, step: "any" },
] as const;

interface Props {
  rules: Rules;
  scope: ModelScope;
  onChange: (changes: Partial<Rules>) => void;
}

/** An analyst runs no commands, so it has neither a check nor rules for them. */
export function RuleFields({ rules, scope, onChange }: Props): ReactNode {
  return (
    <div className="card">
      {scope.role === "coder" && <Commands rules={rules} onChange={onChange} />}
      <Setting name="Limits" hint="A turn that reaches one ends early.">
        <div className="field-row limits">
          {LIMITS.map((limit) => (
            <Field
              key={limit.name}
              type="number"
              placeholder="None"
              value={rules[limit.name]}
              onChange={({ target }) => onChange({ [limit.name]: target.value })}
              {...limit}
            />
          ))}
        </div>
      </Setting>
      <Attempts rules={rules} scope={scope} onChange={onChange} />
    </div>
  );
}

function Commands({ rules: { check, allow }, onChange }: Omit<Props, "scope">): ReactNode {
  return (
    <>
      <Setting name="Check" hint="A command that must pass before a turn is Done.">
        <input
          className="input"
          aria-label="Check"
          placeholder="None"
          spellCheck={false}
          value={check}
          onChange={({ target }) => onChange({ check: target.value })}
        />
      </Setting>
      <Setting name="Allowed commands" hint="These run unasked. One to a line, with * as in npm test*.">
        <textarea
          className="input"
          aria-label="Allowed commands"
          placeholder="None"
          rows={1}
          spellCheck={false}
          value={allow}
          onChange={({ target }) => onChange({ allow: target.value })}
        />
      </Setting>
    </>
  );
}

function Attempts({ rules: { attempts, escalate }, scope, onChange }: Props): ReactNode {
  return (
    <>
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
              scope={scope}
              value={name}
              unset="None"
              onChange={(picked) =>
                onChange({ escalate: escalate.toSpliced(index, 1, ...(picked ? [picked.name] : [])) })
              }
            />
          ))}
        </div>
      </Setting>
    </>
  );
}

import type { ReactNode } from "react";
import { useAction, useOperation } from "../api/queries.ts";
import { ModelChip } from "../models/model-chip.tsx";
import { Setting } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { Failure, Loaded } from "../ui/states.tsx";
import { SettingsPage } from "./settings-page.tsx";

const ROLES = [
  { role: "coder", name: "Coder", hint: "Reads, edits and runs commands to get a task done." },
  { role: "analyst", name: "Analyst", hint: "Reads the coder's work, and says whether it is complete." },
] as const;

export function RolesPage(): ReactNode {
  const roles = useOperation("roles.get", {});
  const set = useAction("roles.set");
  return (
    <SettingsPage>
      <Section
        title="Agent roles"
        lead="Each role uses its model, unless a session or a trusted project chooses another."
      >
        <Loaded query={roles}>
          {(models) => (
            <div className="card">
              {ROLES.map(({ role, name, hint }) => (
                <Setting key={role} name={name} hint={hint}>
                  <ModelChip
                    label={`${name} model`}
                    scope={{ role }}
                    value={models[role]}
                    unset="The default model"
                    givesWay
                    onChange={(model) => set.mutate({ [role]: model?.name ?? null })}
                  />
                </Setting>
              ))}
            </div>
          )}
        </Loaded>
        <Failure of={[set]} />
      </Section>
    </SettingsPage>
  );
}

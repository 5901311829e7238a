import type { Output } from "@aos/protocol/browser";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useOperation } from "../api/queries.ts";
import { Select } from "../ui/controls.tsx";
import { Setting } from "../ui/form.tsx";

const LOOK_AGAIN_MS = { connecting: 1000, otherwise: 30_000 };

/** Answers at once, so that a machine that is asleep does not hold up the page. */
export function useMachines(): UseQueryResult<Output<"machines.list">> {
  return useOperation(
    "machines.list",
    { waitMs: 0 },
    {
      refetchInterval: ({ state }) =>
        LOOK_AGAIN_MS[state.data?.machines.some((each) => each.state === "connecting") ? "connecting" : "otherwise"],
    },
  );
}

interface Props {
  /** Undefined for this computer. */
  value: string | undefined;
  onChange: (machine: string | undefined) => void;
}

/** Shown only once a machine has been added. */
export function MachineChoice({ value, onChange }: Props): ReactNode {
  const machines = useMachines().data?.machines ?? [];
  if (machines.length === 0 && !value) return null;
  const chosen = machines.find(({ name }) => name === value);
  const others = machines.map(({ name, state }) => [
    name,
    state === "connected" || state === "connecting" ? name : `${name} (unavailable)`,
  ]);
  // The form outlasts a reload, and so may name a machine that was removed since.
  if (value && !chosen) others.push([value, `${value} (removed)`]);
  return (
    <Setting
      name="Machine"
      hint={chosen && (chosen.reason ?? `The folder, models and keys are those of ${chosen.destination}.`)}
    >
      <Select
        label="Machine"
        options={Object.fromEntries([["", "This computer"], ...others]) as Record<string, string>}
        value={value ?? ""}
        onChange={(machine) => onChange(machine || undefined)}
      />
    </Setting>
  );
}

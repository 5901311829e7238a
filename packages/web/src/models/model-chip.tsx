import type { Model } from "@aos/protocol/browser";
import { ChevronsUpDown, Cloud, Cpu } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Dialog } from "../ui/dialog.tsx";
import { Loaded } from "../ui/states.tsx";
import { type ModelScope, nextModel, useModels } from "./catalog.ts";
import { ModelPicker } from "./model-picker.tsx";

/** Why the worker would pick a model. Only the one with the star is called the default. */
const ORIGINS = {
  default: { option: "Default model", tag: "default" },
  role: { option: "The coder's model", tag: "coder's" },
  automatic: { option: "Automatic", tag: "automatic" },
  pin: { option: "Pinned model", tag: "pinned" },
};
const ANALYST = { option: "Default analyst model", tag: "analyst's" };

interface ModelChipProps {
  label: string;
  scope: ModelScope;
  /** Null follows the default. */
  value: string | null;
  /** The first option's words, where it is not the default of the scope's role. */
  unset?: string;
  /** For a pin or a role, which gives way when its model is disabled. Any other choice is refused then. */
  givesWay?: boolean;
  onChange: (model: Model | null) => void;
}

/** Shows a choice of model, and opens the picker to change it. */
export function ModelChip({ label, scope, value, unset, givesWay, onChange }: ModelChipProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const catalog = useModels(scope);
  const withPin = useModels({ ...scope, pinned: givesWay ? (value ?? undefined) : undefined });
  const usual = nextModel(catalog.data, null);
  // Until the worker has answered for this pin, the pin is the best guess.
  const { name, model } =
    givesWay && withPin.data && !withPin.isPlaceholderData
      ? nextModel(withPin.data, null)
      : nextModel(catalog.data, value);
  const isAnalyst = scope.role === "analyst";
  const origin = isAnalyst ? ANALYST : ORIGINS[catalog.data?.chosenAs ?? "default"];
  const first = unset ?? `${origin.option} (${usual.model?.title ?? usual.name ?? "none"})`;
  const shown = (value === null && unset) || (model?.title ?? name ?? (catalog.isPending ? "…" : "Choose a model"));
  const unchosen = value === null && name && !unset && origin.tag;
  const replaced = value !== null && name !== value && withPin.data?.chosenAs !== "pin" && `${value} is not available`;
  const note = unchosen || replaced || (model?.passedOver && model.obstacle?.label);

  const open = (): void => {
    setIsOpen(true);
    void catalog.refetch();
  };
  const pick = (picked: Model | null): void => {
    setIsOpen(false);
    onChange(picked);
  };

  return (
    <>
      <button className="chip" type="button" aria-haspopup="dialog" onClick={open}>
        {model?.local === false ? <Cloud /> : <Cpu />}
        <span className="spoken">{label}:</span> <span className="clip">{shown}</span>{" "}
        {note && <small className="clip">{note}</small>}
        <ChevronsUpDown />
      </button>
      {isOpen && (
        <Dialog title={label} onClose={() => setIsOpen(false)}>
          <Loaded query={catalog}>
            {({ models }) => (
              <ModelPicker models={models} value={value} first={first} needsTools={isAnalyst} onPick={pick} />
            )}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}

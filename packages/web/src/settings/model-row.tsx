import type { Model } from "@aos/protocol/browser";
import { SlidersHorizontal, Star } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { inWords } from "../format.ts";
import { Capabilities } from "../models/capabilities.tsx";
import { IconButton, Switch } from "../ui/controls.tsx";
import { Failure } from "../ui/states.tsx";
import { ModelDialog } from "./model-dialog.tsx";

/** `isChosen` is for the model that a new session would get, which a role can make another than the default. */
export function ModelRow({ model, isChosen }: { model: Model; isChosen: boolean }): ReactNode {
  const { name, title, providerTitle, enabled, isDefault, obstacle, settings } = model;
  const toggle = useAction(enabled ? "models.disable" : "models.enable");
  const makeDefault = useAction("models.default");
  const [isOpen, setIsOpen] = useState(false);
  return (
    <li className="row" data-unusable={obstacle !== null}>
      <Switch aria-label={`Enable ${name}`} checked={enabled} onChange={() => toggle.mutate({ model: name })} />
      <div className="row-text">
        <div className="row-title">
          <strong>{title}</strong>
          <small>{providerTitle}</small>
          {(isDefault ? !model.passedOver : isChosen) && (
            <span className="badge" data-tone="info">
              {isDefault ? "Default" : "New sessions use it"}
            </span>
          )}
          {obstacle && (
            <span className="badge" title={obstacle.message}>
              {inWords(obstacle.label)}
            </span>
          )}
        </div>
        <Capabilities model={model} />
        {settings.roleHint && <q>{settings.roleHint}</q>}
        <Failure of={[toggle, makeDefault]} />
      </div>
      <div className="actions tight">
        <IconButton
          icon={Star}
          label={`Make ${name} the default`}
          aria-pressed={isDefault}
          onClick={() => makeDefault.mutate({ model: isDefault ? null : name })}
        />
        <IconButton
          icon={SlidersHorizontal}
          label={`Role hint and settings of ${name}`}
          onClick={() => setIsOpen(true)}
        />
      </div>
      {isOpen && <ModelDialog model={model} onClose={() => setIsOpen(false)} />}
    </li>
  );
}

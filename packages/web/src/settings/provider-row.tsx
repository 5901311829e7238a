import type { Provider } from "@aos/protocol/browser";
import { Server } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../ui/controls.tsx";
import { Sentence } from "../ui/text.tsx";

export function ProviderRow({ provider, onOpen }: { provider: Provider; onOpen: () => void }): ReactNode {
  const { title, local, source, obstacle, warning } = provider;
  const verb = source === "preset" || obstacle?.kind === "no_key" ? "Connect" : "Manage";
  return (
    <li className="row">
      <span className="avatar" aria-hidden>
        {local ? <Server /> : title.charAt(0).toUpperCase()}
      </span>
      <div className="row-text">
        <strong className="clip">{title}</strong>
        <ProviderState provider={provider} />
        {warning && (
          <small>
            <Sentence text={warning} />
          </small>
        )}
      </div>
      <Button aria-label={`${verb} ${title}`} onClick={onOpen}>
        {verb}
      </Button>
    </li>
  );
}

export function ProviderState({ provider: { state, obstacle, warning, source } }: { provider: Provider }): ReactNode {
  const isUnused = source === "preset" || obstacle?.kind === "off" || obstacle?.kind === "not_detected";
  return (
    <small className="provider-state" data-tone={isUnused ? "plain" : obstacle || warning ? "warning" : "good"}>
      {state}
    </small>
  );
}

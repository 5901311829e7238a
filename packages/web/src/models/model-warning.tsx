import { lacksKey, type Model } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { ProviderDialog } from "../settings/provider-dialog.tsx";
import { Button } from "../ui/controls.tsx";
import { Callout } from "../ui/states.tsx";

/** Says what stands in a model's way. Where that is its key, the key can be given on the spot. */
export function ModelWarning({ model, machine }: { model: Model | undefined; machine?: string }): ReactNode {
  if (!model?.obstacle) return null;
  const { obstacle, title, providerTitle } = model;
  // Its advice stays a command, since this app's settings are not that machine's.
  if (machine)
    return (
      <Callout tone="warning">
        On {machine}: {obstacle.message}
      </Callout>
    );
  if (lacksKey(obstacle)) {
    const cause = obstacle.kind === "no_key" ? "has no key" : "rejected its key";
    return (
      <Callout tone="warning" action={<KeyButton model={model} />}>
        {`${providerTitle} ${cause}, so ${title} cannot be used.`}
      </Callout>
    );
  }
  const consequence = obstacle.kind === "no_tools" ? "With this model the agent can't act, only talk. " : "";
  return <Callout tone="warning">{consequence + obstacle.message}</Callout>;
}

function KeyButton({ model }: { model: Model }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const provider = useOperation("providers.list", {}).data?.providers.find(({ name }) => name === model.provider);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{provider?.hasKey ? "Replace the key" : "Add a key"}</Button>
      {isOpen && provider && <ProviderDialog provider={provider} onClose={() => setIsOpen(false)} />}
    </>
  );
}

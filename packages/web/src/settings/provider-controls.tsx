import type { Provider } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { Button, Switch } from "../ui/controls.tsx";
import { Setting } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";

export function ProviderControls({ provider, onRemoved }: { provider: Provider; onRemoved: () => void }): ReactNode {
  const { name, enabled, source } = provider;
  const toggle = useAction(enabled ? "providers.disable" : "providers.enable");
  const test = useAction("providers.test");
  const remove = useAction("providers.remove");
  const [isSure, setIsSure] = useState(false);
  // The verdict is read from the provider as it is now, so that an old success never stands beside a new failure.
  const tested = test.isSuccess ? verdictOn(provider) : undefined;
  return (
    <>
      <div className="card">
        <Setting name="Enabled" hint="Turned off, it keeps its key and settings.">
          <Switch aria-label="Enabled" checked={enabled} onChange={() => toggle.mutate({ name })} />
        </Setting>
        <Setting name="Connection" hint={<span role="status">{tested ?? "Tries the address and the key."}</span>}>
          <Button pending={test.isPending} onClick={() => test.mutate({ name })}>
            Test
          </Button>
        </Setting>
        {source === "catalog" && (
          <Setting name="Remove" hint="Deletes its key, and its models' settings.">
            <Button
              look={isSure ? "danger" : undefined}
              pending={remove.isPending}
              onClick={() => (isSure ? remove.mutate({ name }, { onSuccess: onRemoved }) : setIsSure(true))}
              onBlur={() => setIsSure(false)}
            >
              {isSure ? "Yes, remove it" : "Remove"}
            </Button>
          </Setting>
        )}
      </div>
      <Failure of={[toggle, test, remove]} />
    </>
  );
}

function verdictOn({ obstacle, warning, state }: Provider): string {
  if (obstacle) return `Failed: ${obstacle.label}.`;
  return warning ? `${state}.` : "It works.";
}

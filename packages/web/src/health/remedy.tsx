import type { Finding } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAction, useOperation } from "../api/queries.ts";
import { TestResult } from "../models/model-test.tsx";
import { ModelSettingsButton } from "../settings/model-dialog.tsx";
import { ProviderDialog } from "../settings/provider-dialog.tsx";
import { Button } from "../ui/controls.tsx";
import { Failure } from "../ui/states.tsx";

type Remedy = NonNullable<Finding["remedy"]>;

/** The button or link that mends a finding. */
export function RemedyControl({ remedy }: { remedy: Remedy }): ReactNode {
  switch (remedy.type) {
    case "change_model":
      return <ChangeButton remedy={remedy} />;
    case "edit_model":
      return <ModelSettingsButton name={remedy.model}>Open its settings</ModelSettingsButton>;
    case "test_model":
      return <TestButton model={remedy.model} />;
    case "edit_provider":
      return <ProviderButton name={remedy.provider} />;
    case "edit_models":
      return <Link href="/settings/models">Choose a model</Link>;
    case "edit_roles":
      return <Link href="/settings/roles">Choose the role's model</Link>;
  }
}

export function TestButton({ model }: { model: string }): ReactNode {
  const test = useAction("models.test");
  return (
    <>
      <Button
        aria-label={`Make a test call to ${model}`}
        pending={test.isPending}
        onClick={() => test.mutate({ model })}
      >
        Make a test call
      </Button>
      <TestResult test={test} />
    </>
  );
}

function ChangeButton({
  remedy: { model, settings },
}: {
  remedy: Extract<Remedy, { type: "change_model" }>;
}): ReactNode {
  const update = useAction("models.update");
  const { contextWindow, maxTokens, toolsInPrompt } = settings;
  return (
    <>
      <Button pending={update.isPending} onClick={() => update.mutate({ model, ...settings })}>
        {contextWindow && `Set its window to ${contextWindow.toLocaleString("en")}`}
        {maxTokens && `Set its output limit to ${maxTokens.toLocaleString("en")}`}
        {toolsInPrompt && "Describe the tools in the prompt"}
      </Button>
      <Failure of={[update]} />
    </>
  );
}

function ProviderButton({ name }: { name: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const provider = useOperation("providers.list", {}, { enabled: isOpen }).data?.providers.find(
    (each) => each.name === name,
  );
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>Manage {name}</Button>
      {isOpen && provider && <ProviderDialog provider={provider} onClose={() => setIsOpen(false)} />}
    </>
  );
}

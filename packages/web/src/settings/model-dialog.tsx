import type { Input, Model } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { useModels } from "../models/catalog.ts";
import { TestResult } from "../models/model-test.tsx";
import { Button, Segments, Switch } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Setting } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";
import { PriceFields, priceFrom } from "./price-fields.tsx";

const ASSIST = { auto: "Auto", always: "Always", off: "Off" };

const NUMBERS = [
  { name: "contextWindow", label: "Context window", min: 1 },
  { name: "maxTokens", label: "Output limit", min: 1 },
  { name: "temperature", label: "Temperature", min: 0, max: 2, step: "any" },
] as const;

export function ModelDialog({
  model: { name: model, settings, capabilities, added },
  onClose,
}: {
  model: Model;
  onClose: () => void;
}): ReactNode {
  const update = useAction("models.update");
  const test = useAction("models.test");
  const remove = useAction("models.remove");
  const [toolsInPrompt, setToolsInPrompt] = useState(settings.toolsInPrompt ?? false);
  const [vision, setVision] = useState(capabilities.vision);
  const [assist, setAssist] = useState(settings.assist ?? "auto");
  const [priceError, setPriceError] = useState<Error | null>(null);

  const submit = (field: (name: string) => string | undefined): void => {
    const input: Input<"models.update"> = { model, roleHint: field("roleHint") ?? null };
    // Sending a window also makes the worker forget the one that it learned, so only changes are sent.
    for (const { name } of NUMBERS) {
      const value = field(name) === undefined ? undefined : Number(field(name));
      if (value !== settings[name]) input[name] = value ?? null;
    }
    if (vision !== capabilities.vision) input.vision = vision;
    test.reset();
    const price = priceFrom(field, settings.price);
    setPriceError(price instanceof Error ? price : null);
    if (price instanceof Error) return;
    update.mutate(
      { ...input, price, toolsInPrompt: toolsInPrompt || null, assist: assist === "auto" ? null : assist },
      { onSuccess: onClose },
    );
  };

  return (
    <Dialog title={model} onClose={onClose}>
      <Form onSubmit={submit}>
        <Field
          label="Role hint"
          name="roleHint"
          defaultValue={settings.roleHint}
          placeholder="Fast, and good at writing tests"
          hint="With a hint it joins the team, and a coder may hand it work that suits it."
          data-autofocus
        />
        <div className="field-row">
          {NUMBERS.map((field) => (
            <Field key={field.name} type="number" placeholder="Auto" defaultValue={settings[field.name]} {...field} />
          ))}
        </div>
        <PriceFields price={settings.price} />
        <div className="card">
          <Setting name="Tools in the prompt" hint="For a chat template that has no tools.">
            <Switch
              aria-label="Tools in the prompt"
              checked={toolsInPrompt}
              onChange={({ target }) => setToolsInPrompt(target.checked)}
            />
          </Setting>
          <Setting name="Reads images" hint="Only then can a message bring it one.">
            <Switch aria-label="Reads images" checked={vision} onChange={({ target }) => setVision(target.checked)} />
          </Setting>
          <Setting name="Assist" hint="Plain tools and narrow requests. Auto gives them to a small model.">
            <Segments label="Assist" options={ASSIST} value={assist} onChange={setAssist} />
          </Setting>
          <Setting name="Tool call" hint="Has the model make one real call.">
            <Button pending={test.isPending} onClick={() => test.mutate({ model })}>
              Test
            </Button>
          </Setting>
        </div>
        <TestResult test={test} />
        <Failure of={[{ error: priceError }, update, remove]} />
        <div className="actions end">
          {added && (
            <Button pending={remove.isPending} onClick={() => remove.mutate({ model }, { onSuccess: onClose })}>
              Remove with its settings
            </Button>
          )}
          <Button look="primary" type="submit" pending={update.isPending}>
            Save
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}

/** Opens a model's settings from another page. A model that has left the catalog has none, and gets no button. */
export function ModelSettingsButton({ name, children }: { name: string; children: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const model = useModels({ role: "coder" }).data?.models.find((each) => each.name === name);
  if (!model) return null;
  return (
    <>
      <Button aria-label={`${children}: ${name}`} onClick={() => setIsOpen(true)}>
        {children}
      </Button>
      {isOpen && <ModelDialog model={model} onClose={() => setIsOpen(false)} />}
    </>
  );
}

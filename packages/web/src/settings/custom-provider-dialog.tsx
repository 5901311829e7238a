import type { Output } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { Segments } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Submit } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";

const PROTOCOLS = { detect: "From its address", openai: "OpenAI", anthropic: "Anthropic" };

interface Props {
  onClose: () => void;
  onAdded: (provider: Output<"providers.add">) => void;
}

export function CustomProviderDialog({ onClose, onAdded }: Props): ReactNode {
  const add = useAction("providers.add");
  const [protocol, setProtocol] = useState<keyof typeof PROTOCOLS>("detect");

  const submit = (field: (name: string) => string | undefined): void => {
    const input = {
      name: field("name") ?? "",
      baseUrl: field("baseUrl") ?? "",
      key: field("key"),
      models: field("models")?.match(/[^\s,]+/g) ?? undefined,
      protocol: protocol === "detect" ? undefined : protocol,
    };
    add.mutate(input, {
      onSuccess(provider) {
        onClose();
        onAdded(provider);
      },
    });
  };

  return (
    <Dialog title="Add a custom provider" onClose={onClose}>
      <Form onSubmit={submit}>
        <Field label="Name" name="name" required placeholder="local" data-autofocus />
        <Field label="Base URL" name="baseUrl" required inputMode="url" placeholder="http://127.0.0.1:8080/v1" />
        <Field
          label="API key"
          name="key"
          type="password"
          placeholder="Optional"
          hint="It is tried before it is stored."
        />
        <Field label="Models" name="models" placeholder="Optional" hint="Their ids, for a server that lists none." />
        <div className="field">
          <span>Protocol</span>
          <Segments label="Protocol" options={PROTOCOLS} value={protocol} onChange={setProtocol} />
        </div>
        <Failure of={[add]} />
        <Submit pending={add.isPending}>Add the provider</Submit>
      </Form>
    </Dialog>
  );
}

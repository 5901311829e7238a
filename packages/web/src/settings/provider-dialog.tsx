import type { Output, Provider } from "@aos/protocol/browser";
import type { ReactNode } from "react";
import { type Action, useAction } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Submit } from "../ui/form.tsx";
import { Callout, Failure } from "../ui/states.tsx";
import { ProviderControls } from "./provider-controls.tsx";
import { ProviderState } from "./provider-row.tsx";

const FILE_OWNERS: Partial<Record<Provider["source"], string>> = { pi: "Pi", opencode: "OpenCode" };

interface Props {
  provider: Provider;
  /** What the worker said when the provider was added. */
  notices?: string[];
  onClose: () => void;
}

export function ProviderDialog({ provider, notices = [], onClose }: Props): ReactNode {
  const { title, source, obstacle, warning, baseUrl, auth, link } = provider;
  const save = useAction("providers.update");
  const owner = FILE_OWNERS[source];
  const takesKey = auth === "key" || auth === "optional_key";
  return (
    <Dialog title={source === "preset" ? `Connect ${title}` : title} onClose={onClose}>
      {source !== "preset" && (
        <div className="row-text" role="status">
          <ProviderState provider={provider} />
          <small>
            {baseUrl}
            {owner && ` · from ${owner}'s config, which aos never changes`}
          </small>
        </div>
      )}
      {obstacle && obstacle.kind !== "no_key" && obstacle.kind !== "off" && (
        <Callout tone="warning">{obstacle.message}</Callout>
      )}
      {warning && <Callout tone="warning">{warning}</Callout>}
      {notices.map((notice) => (
        <Callout key={notice} tone="info">
          {notice}
        </Callout>
      ))}
      {obstacle?.kind === "not_detected" && link && <OutsideLink href={link}>Get {title}</OutsideLink>}
      {takesKey && <ConnectionForm provider={provider} save={save} onDone={onClose} />}
      {/* A test speaks only of the key and the address that it was made with. */}
      {source !== "preset" && <ProviderControls key={save.submittedAt} provider={provider} onRemoved={onClose} />}
    </Dialog>
  );
}

interface FormProps {
  provider: Provider;
  save: Action<"providers.update">;
  onDone: () => void;
}

function ConnectionForm({ provider, save, onDone }: FormProps): ReactNode {
  const { name, source, baseUrl, auth, hasKey, link } = provider;
  const hasOwnAddress = source === "catalog" && !link;
  return (
    <Form
      onSubmit={(field) =>
        save.mutate(
          { name, baseUrl: field("baseUrl"), key: field("key") },
          { onSuccess: ({ obstacle, notices }) => !obstacle && notices.length === 0 && onDone() },
        )
      }
    >
      {hasOwnAddress && (
        <Field
          label="Base URL"
          name="baseUrl"
          required
          defaultValue={baseUrl ?? ""}
          hint="A new address drops the key."
        />
      )}
      <Field
        label="API key"
        name="key"
        type="password"
        data-autofocus
        required={!hasOwnAddress}
        aria-invalid={save.isError}
        placeholder={
          hasKey ? "A key is set. Paste another to replace it" : auth === "key" ? "Paste your key" : "Optional"
        }
        hint={<>It is tried before it is stored. {link && <OutsideLink href={link}>Get a key</OutsideLink>}</>}
      />
      <Failure of={[save]} />
      {save.data &&
        otherNotices(save.data).map((notice) => (
          <Callout key={notice} tone="info">
            {`Saved. ${notice}`}
          </Callout>
        ))}
      <Submit pending={save.isPending}>{source === "preset" ? "Connect" : "Save"}</Submit>
    </Form>
  );
}

/** Its warning is left out, since the dialog shows that for as long as it holds. */
export function otherNotices({ notices, warning }: Output<"providers.add">): string[] {
  return notices.filter((notice) => notice !== warning);
}

function OutsideLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer">
      {children}
    </a>
  );
}

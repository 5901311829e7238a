import type { Session } from "@aos/protocol/browser";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { RuleFields } from "../rules/rule-fields.tsx";
import { changesOf, rulesOf } from "../rules/rules.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Submit } from "../ui/form.tsx";
import { Failure } from "../ui/states.tsx";
import { scopeOf } from "./session-model.tsx";

export function SettingsDialog({ session, onClose }: { session: Session; onClose: () => void }): ReactNode {
  const { sessionId, title } = session;
  const rename = useAction("sessions.rename");
  const update = useAction("sessions.update");
  const [before] = useState(() => rulesOf(session));
  const [rules, setRules] = useState(before);

  async function save(newTitle: string | undefined): Promise<void> {
    if (newTitle && newTitle !== title) await rename.mutateAsync({ sessionId, title: newTitle });
    if (rules !== before) await update.mutateAsync({ sessionId, ...changesOf(before, rules) });
    onClose();
  }

  return (
    <Dialog title="Session settings" size="medium" onClose={onClose}>
      {/* A failure is shown below, from the action that had it. */}
      <Form onSubmit={(field) => void save(field("title")).catch(() => {})}>
        <Field label="Title" name="title" defaultValue={title} data-autofocus />
        <RuleFields rules={rules} scope={scopeOf(session)} onChange={(changes) => setRules({ ...rules, ...changes })} />
        <Failure of={[rename, update]} />
        <Submit pending={rename.isPending || update.isPending}>Save</Submit>
      </Form>
    </Dialog>
  );
}

import { type EventOf, isBusy, lacksKey, type Session } from "@aos/protocol/browser";
import { ArrowUp, Square } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { type ExpectationChoice, EXPECTATIONS, MODES } from "../choices.ts";
import { AttachButton, AttachedImages, dropZone } from "../images/attachments.tsx";
import { useAttachments } from "../images/use-attachments.ts";
import { nextModel, useModels } from "../models/catalog.ts";
import { ModelWarning } from "../models/model-warning.tsx";
import { Button, IconButton, Select } from "../ui/controls.tsx";
import { Form } from "../ui/form.tsx";
import { PromptBox } from "../ui/prompt-box.tsx";
import { Failure } from "../ui/states.tsx";
import { useDraft } from "../ui/use-draft.ts";
import { ContextMeter } from "./context-meter.tsx";
import { scopeOf, SessionModel } from "./session-model.tsx";

interface ComposerProps {
  session: Session;
  usage?: EventOf<"usage">;
  onSend: () => void;
}

export function Composer({ session, usage, onSend }: ComposerProps): ReactNode {
  const { sessionId } = session;
  const draft = useDraft(sessionId, { prompt: "", expected: "auto" as ExpectationChoice });
  const attachments = useAttachments(sessionId);
  const { prompt, expected } = draft.value;
  const send = useAction("sessions.send");
  const stop = useAction("sessions.stop");
  const update = useAction("sessions.update");
  const catalog = useModels({ ...scopeOf(session), pinned: session.pinnedModel ?? undefined });
  const { model } = nextModel(catalog.data, null, session.pinnedModel ?? session.model);
  const busy = isBusy(session);
  const blocked = lacksKey(model?.obstacle);
  const canSend = !blocked && !attachments.isReading && /\S/.test(prompt);

  const submit = (steer: boolean): void => {
    if (!canSend || send.isPending) return;
    onSend();
    const onSuccess = (): void => {
      draft.clear();
      attachments.clear();
    };
    const expect = expected === "auto" ? undefined : expected;
    send.mutate({ sessionId, prompt, steer, expect, images: attachments.toSend() }, { onSuccess });
  };

  return (
    <>
      {!session.queue && <ModelWarning model={model} machine={session.machine} />}
      <Failure of={[attachments, send, stop, update]} />
      <Form className="composer" onSubmit={() => submit(false)} {...(!session.queue && dropZone(attachments))}>
        <AttachedImages of={attachments} />
        <PromptBox
          aria-label="Message"
          placeholder={placeholderOf(session, blocked)}
          disabled={blocked || session.queue !== undefined}
          readOnly={send.isPending}
          value={prompt}
          onChange={({ target }) => draft.change({ prompt: target.value })}
          onFiles={attachments.add}
        />
        <div className="composer-bar">
          {!session.queue && (
            <>
              <AttachButton to={attachments} disabled={blocked} />
              <SessionModel label="Model" session={session} />
              <Select
                label="Mode"
                options={MODES}
                value={session.mode}
                onChange={(mode) => update.mutate({ sessionId, mode })}
              />
              {session.role === "coder" && (
                <Select
                  label="Expect"
                  options={EXPECTATIONS}
                  value={expected}
                  onChange={(expected) => draft.change({ expected })}
                />
              )}
            </>
          )}
          <div className="actions end">
            {usage && <ContextMeter usage={usage} />}
            {busy && canSend && attachments.images.length === 0 && expected === "auto" && (
              <Button title="The agent reads it at its next step" onClick={() => submit(true)}>
                Send now
              </Button>
            )}
            {busy && (
              <Button
                className="button stop"
                icon={Square}
                pending={stop.isPending}
                onClick={() => stop.mutate({ sessionId })}
              >
                Stop
              </Button>
            )}
            {(!busy || canSend) && (
              <IconButton
                icon={ArrowUp}
                label={busy ? "Queue" : "Send"}
                look="primary"
                type="submit"
                disabled={!canSend}
                pending={send.isPending}
              />
            )}
          </div>
        </div>
      </Form>
    </>
  );
}

function placeholderOf(session: Session, needsKey: boolean): string {
  if (session.queue) return "A queued task takes no messages";
  if (needsKey) return "This model needs a key first";
  return isBusy(session) ? "Queue a message" : "Send a message";
}

import { type EventOf, isBusy, lacksKey, type Session } from "@aos/protocol/browser";
import { ArrowUp, Square } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { type ExpectationChoice, EXPECTATIONS, MODES } from "../choices.ts";
import { nextModel, useModels } from "../models/catalog.ts";
import { ModelWarning } from "../models/model-warning.tsx";
import { Button, IconButton, Select } from "../ui/controls.tsx";
import { Form } from "../ui/form.tsx";
import { PromptBox, useDraft } from "../ui/prompt-box.tsx";
import { Failure } from "../ui/states.tsx";
import { ContextMeter } from "./context-meter.tsx";
import { scopeOf, SessionModel } from "./session-model.tsx";

interface ComposerProps {
  session: Session;
  usage?: EventOf<"usage">;
  onSend: () => void;
}

export function Composer({ session, usage, onSend }: ComposerProps): ReactNode {
  const { sessionId } = session;
  const [draft, setDraft] = useDraft(sessionId);
  const [expected, setExpected] = useState<ExpectationChoice>("auto");
  const send = useAction("sessions.send");
  const stop = useAction("sessions.stop");
  const update = useAction("sessions.update");
  const { model } = nextModel(useModels(scopeOf(session)).data, session.pinnedModel, session.model);
  const busy = isBusy(session);
  const blocked = lacksKey(model?.obstacle);
  const canSend = !blocked && /\S/.test(draft);

  const submit = (steer: boolean): void => {
    if (!canSend || send.isPending) return;
    onSend();
    const onSuccess = (): void => {
      setDraft("");
      setExpected("auto");
    };
    send.mutate({ sessionId, prompt: draft, steer, expect: expected === "auto" ? undefined : expected }, { onSuccess });
  };

  return (
    <>
      {!session.queue && <ModelWarning model={model} machine={session.machine} />}
      <Failure of={[send, stop, update]} />
      <Form className="composer" onSubmit={() => submit(false)}>
        <PromptBox
          aria-label="Message"
          placeholder={
            session.queue
              ? "A queued task takes no messages"
              : blocked
                ? "This model needs a key first"
                : busy
                  ? "Queue a message"
                  : "Send a message"
          }
          disabled={blocked || session.queue !== undefined}
          readOnly={send.isPending}
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
        />
        <div className="composer-bar">
          {!session.queue && (
            <>
              <SessionModel label="Model" session={session} />
              <Select
                label="Mode"
                options={MODES}
                value={session.mode}
                onChange={(mode) => update.mutate({ sessionId, mode })}
              />
              {session.role === "coder" && (
                <Select label="Expect" options={EXPECTATIONS} value={expected} onChange={setExpected} />
              )}
            </>
          )}
          <div className="actions end">
            {usage && <ContextMeter usage={usage} />}
            {busy && canSend && (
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

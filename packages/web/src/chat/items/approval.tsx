import type { Answer } from "@aos/protocol/browser";
import { Hand } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../../api/queries.ts";
import { Diff } from "../../diff/diff.tsx";
import type { ItemOf } from "../../timeline/item.ts";
import { Button } from "../../ui/controls.tsx";
import { Form } from "../../ui/form.tsx";
import { Failure } from "../../ui/states.tsx";
import { Sentence, Verbatim } from "../../ui/text.tsx";

export function Approval({ item: { request, answer, reason } }: { item: ItemOf<"approval"> }): ReactNode {
  const approve = useAction("sessions.approve");
  const [isExplaining, setIsExplaining] = useState(false);
  const { sessionId, approvalId, title, why, detail, detailKind, scope, widerScope } = request;

  if (answer) {
    const outcome = {
      once: "Allowed",
      always: `Always allowed ${scope}`,
      every: `Always allowed ${widerScope}`,
      deny: "Denied",
      cancelled: "Not answered",
    };
    return (
      <p className="remark">
        <Hand />
        <span className="clip">
          {outcome[answer]}: <Verbatim text={title} />
          {reason && ` · ${reason}`}
        </span>
      </p>
    );
  }

  const button = (given: Answer, label: string): ReactNode => (
    <Button
      look={given === "once" ? "primary" : undefined}
      pending={approve.isPending && approve.variables.answer === given}
      onClick={() => approve.mutate({ sessionId, approvalId, answer: given })}
    >
      {label}
    </Button>
  );
  // All that would be allowed is shown, however long, with nothing scrolled out of sight.
  return (
    <div className="panel" data-tone="warning" role="group" aria-label="Approval" tabIndex={-1} data-approval>
      <div className="panel-head" role="alert">
        <Hand />
        <strong>
          <Verbatim text={detailKind === "command" ? "Run this command?" : title} />
        </strong>
      </div>
      {detail && (
        <div className="card">
          {detailKind === "diff" ? (
            <Diff diff={detail} />
          ) : (
            <pre className="approval-detail">
              <Verbatim text={detail} />
            </pre>
          )}
        </div>
      )}
      <small>
        <Sentence text={why} />
      </small>
      <Failure of={[approve]} />
      <div className="actions">
        {button("once", "Allow")}
        {button("deny", "Deny")}
        {request.callId && !isExplaining && <Button onClick={() => setIsExplaining(true)}>Deny with a reason</Button>}
        {button("always", `Always allow ${scope}`)}
        {widerScope && button("every", `Always allow ${widerScope}`)}
      </div>
      {isExplaining && (
        <Form
          className="denial"
          onSubmit={(field) => approve.mutate({ sessionId, approvalId, answer: "deny", reason: field("reason") })}
        >
          <input
            className="input"
            name="reason"
            aria-label="Reason"
            placeholder="What should it do instead?"
            autoComplete="off"
            autoFocus
          />
          <Button type="submit" pending={approve.isPending}>
            Deny and say so
          </Button>
        </Form>
      )}
    </div>
  );
}

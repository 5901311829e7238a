import { endingLabel, NEXT_STEP } from "@aos/protocol/browser";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../../api/queries.ts";
import { compact, counted, elapsed, inWords } from "../../format.ts";
import type { ItemOf } from "../../timeline/item.ts";
import { Button } from "../../ui/controls.tsx";
import { StateMark } from "../../ui/state-mark.tsx";
import { Callout, Failure } from "../../ui/states.tsx";
import { Facts, Sentence } from "../../ui/text.tsx";

export function Ending({
  item: { ending, turn },
  canRetry,
}: {
  item: ItemOf<"ending">;
  canRetry?: boolean;
}): ReactNode {
  const { sessionId, outcome, reason, notice, steps, usage, warnings, attempts = 1 } = ending;
  const send = useAction("sessions.send");
  const facts = [
    steps.toolCalls > 0 && counted(steps.toolCalls, "step"),
    steps.filesEdited.length > 0 && `${counted(steps.filesEdited.length, "file")} edited`,
    usage && `${compact(usage.inputTokens + usage.outputTokens)} tokens`,
    turn && elapsed(ending.at - turn.at),
    attempts > 1 && counted(attempts, "attempt"),
    ending.model ?? turn?.model,
  ];
  return (
    <div
      className={notice ? "ending panel" : "ending"}
      data-tone={reason ? "bad" : "plain"}
      role="group"
      aria-label="Ending"
    >
      <div className="panel-head" role="status">
        <StateMark state={outcome} label={endingLabel(ending)} />
        {reason && <span className="badge">{inWords(reason)}</span>}
        {!notice && <Facts of={facts} />}
      </div>
      {warnings.map((warning) => (
        <Callout key={warning} tone="warning">
          <Sentence text={warning} />
        </Callout>
      ))}
      {notice && (
        <>
          <p className="plain">
            {/* The button below stands in for that advice. */}
            <Sentence text={notice.replace(`\n${NEXT_STEP}`, "")} />
          </p>
          <Failure of={[send]} />
          <div className="actions">
            {canRetry && (
              <Button
                icon={RotateCw}
                look={reason ? "primary" : undefined}
                pending={send.isPending}
                onClick={() => send.mutate({ sessionId, prompt: "continue" })}
              >
                {reason ? "Retry" : "Continue"}
              </Button>
            )}
            <Facts of={facts} />
          </div>
        </>
      )}
    </div>
  );
}

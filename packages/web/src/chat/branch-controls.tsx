import { isBusy, type Output, type Session } from "@aos/protocol/browser";
import { GitMerge, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { counted } from "../format.ts";
import { Button, Select } from "../ui/controls.tsx";
import { Callout } from "../ui/states.tsx";
import { WayOut } from "../ui/way-out.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";

const WAYS = { commits: "Keep its commits", squash: "As one commit" };

/** Merges or discards the work of a session that has a worktree. */
export function BranchControls({ session }: { session: Session }): ReactNode {
  const { sessionId, worktree } = session;
  const merge = useAction("sessions.merge");
  const [way, setWay] = useState<keyof typeof WAYS>("commits");
  const [dialog, setDialog] = useState<"discard" | "delete">();
  const start = (resolve: boolean): void => merge.mutate({ sessionId, squash: way === "squash", resolve });
  const result = merge.data;
  const cleanUp = <Button onClick={() => setDialog("delete")}>Delete the session</Button>;
  return (
    <>
      <div className="card">
        <div className="row setting">
          <div className="row-text">
            <strong>{worktree?.branch}</strong>
            <small>Your project gets the whole session's work when you merge it.</small>
          </div>
          <div className="actions">
            <Select label="How to merge" options={WAYS} value={way} onChange={setWay} />
            <div className="actions">
              <Button
                icon={GitMerge}
                look="primary"
                disabled={isBusy(session)}
                pending={merge.isPending}
                onClick={() => start(false)}
              >
                Merge
              </Button>
              <Button icon={Trash2} onClick={() => setDialog("discard")}>
                Discard
              </Button>
            </div>
          </div>
        </div>
      </div>
      <WayOut
        of={merge}
        flag="--resolve"
        consequence="The agent can resolve that in its worktree."
        label="Have it resolved"
        onTake={() => start(true)}
      />
      {result?.outcome === "resolving" && (
        <Callout tone="info">{`The agent was asked to resolve ${result.files.join(", ")}. Merge again once that is Done.`}</Callout>
      )}
      {result && result.outcome !== "resolving" && (
        <Callout tone={result.warning ? "warning" : "good"} action={cleanUp}>
          {describeMerge(result)}
        </Callout>
      )}
      {dialog && (
        <DeleteDialog session={session} discards={dialog === "discard"} onClose={() => setDialog(undefined)} />
      )}
    </>
  );
}

function describeMerge({ outcome, into, files, warning = "" }: Output<"sessions.merge">): string {
  if (outcome === "up_to_date") return `${into} has all of this work already.`;
  return `Merged into ${into}: ${counted(files.length, "file")}. ${warning}`.trim();
}

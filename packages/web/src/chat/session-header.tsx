import type { Session } from "@aos/protocol/browser";
import { ArrowLeft, FileDiff, SlidersHorizontal, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { useAgents } from "../api/agents.ts";
import { titleOf } from "../api/sessions.ts";
import { folderName } from "../format.ts";
import { IconButton } from "../ui/controls.tsx";
import { Facts } from "../ui/text.tsx";
import { AnalystControl } from "./analyst-control.tsx";
import { ChangesDialog } from "./changes-dialog.tsx";
import { DeleteDialog } from "./delete-dialog.tsx";
import { SettingsDialog } from "./settings-dialog.tsx";

export function SessionHeader({ session }: { session: Session }): ReactNode {
  const [dialog, setDialog] = useState<"changes" | "settings" | "delete">();
  const { project, agent, role, worktree, terminal, check, parentId } = session;
  const agents = useAgents();
  const close = (): void => setDialog(undefined);
  return (
    <header className="chat-head">
      <div className="row-text">
        <h1 className="clip">{titleOf(session)}</h1>
        <small className="clip" title={project}>
          <Facts
            of={[
              folderName(project),
              session.machine && `on ${session.machine}`,
              session.queue && "on the queue",
              worktree?.branch ?? session.ending?.branch,
              agents[agent] ?? agent,
              role !== "coder" && role,
              terminal && "in a terminal",
              check && `check: ${check}`,
            ]}
          />
        </small>
      </div>
      <div className="actions">
        {role === "coder" && <AnalystControl session={session} />}
        {parentId && (
          <Link className="button" aria-label="Coding session" href={`/sessions/${parentId}`}>
            <ArrowLeft /> <span className="wide-only">Coding session</span>
          </Link>
        )}
        {role !== "analyst" && <IconButton icon={FileDiff} label="Changes" onClick={() => setDialog("changes")} />}
        {!session.queue && (
          <IconButton icon={SlidersHorizontal} label="Rename and settings" onClick={() => setDialog("settings")} />
        )}
        <IconButton icon={Trash2} label="Delete session" onClick={() => setDialog("delete")} />
      </div>
      {dialog === "changes" && <ChangesDialog session={session} onClose={close} />}
      {dialog === "settings" && <SettingsDialog session={session} onClose={close} />}
      {dialog === "delete" && <DeleteDialog session={session} onClose={close} />}
    </header>
  );
}

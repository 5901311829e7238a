import { basename, resolve } from "node:path";
import type { Session } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { dotted, duration } from "../terminal/format.ts";
import { type JsonFlag, report } from "../terminal/output.ts";
import { columns, shorten, style } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";
import { describeWaitingApproval, stateCell } from "../turns/describe.ts";

const WIDE_COLUMNS = 110;

export async function listSessions(flags: JsonFlag & { project?: string; limit?: number }): Promise<void> {
  const client = await connect();
  const project = flags.project && resolve(flags.project);
  const { sessions } = await client.call("sessions.list", { project, limit: flags.limit });
  report(flags, { sessions }, () => describeSessions(sessions));
}

function describeSessions(sessions: Session[]): string {
  if (sessions.length === 0) return 'No sessions yet. Start one with `aos run "…"`.';
  const ifWide = <Item>(...items: Item[]): Item[] => (columns() >= WIDE_COLUMNS ? items : []);
  const rows = sessions.map((session): Cell[] => {
    const [state, paint] = stateCell(session.state);
    return [
      session.sessionId,
      [session.ending?.reason ? `${state} (${session.ending.reason})` : state, paint],
      [duration(Date.now() - session.updatedAt), style.dim],
      ...ifWide(session.agent, shorten(session.model ?? "", 32)),
      shorten(basename(session.project), 20),
      dotted(session.role !== "coder" && session.role, session.title),
    ];
  });
  const head = ["Id", "State", "Ago", ...ifWide("Agent", "Model"), "Project", "Title"];
  const waiting = sessions.flatMap(({ sessionId, approvals: [oldest] }) =>
    oldest ? [describeWaitingApproval(sessionId, oldest)] : [],
  );
  return [table(rows, { head, alignRight: [2] }), ...waiting].join("\n\n");
}

import { basename, resolve } from "node:path";
import type { Session } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { dotted, duration } from "../terminal/format.ts";
import { type JsonFlag, report } from "../terminal/output.ts";
import { visibleLine } from "../terminal/safe-text.ts";
import { columns, shorten, style } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";
import { stateCell } from "../turns/describe.ts";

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
  return [table(rows, { head, alignRight: [2] }), ...sessions.flatMap(describeWait)].join("\n\n");
}

function describeWait({ sessionId, approvals: [oldest] }: Session): string[] {
  if (!oldest) return [];
  const command = (verb: string): string => style.accent(`aos ${verb} ${sessionId}`);
  const title = shorten(visibleLine(oldest.title), columns() - 2);
  return [`${style.warning("?")} ${title}\n  Read all of it: ${command("show")}   Answer: ${command("approve")}`];
}

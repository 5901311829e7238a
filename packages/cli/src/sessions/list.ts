import { basename } from "node:path";
import type { Session, SessionState } from "@aos/protocol";
import { connect } from "@aos/protocol/client";
import { dotted, duration } from "../terminal/format.ts";
import { complain, type JsonFlag, report } from "../terminal/output.ts";
import { visibleLine } from "../terminal/safe-text.ts";
import { columns, truncate, style } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";
import { stateCell } from "../turns/describe.ts";

const USUAL_LIMIT = 50;
/** The most that the worker lists. */
const SEARCHED_FOR_STATE = 10_000;

/** A column is left out of a terminal that is narrower than its `from`. */
const COLUMNS: { title: string; from: number; cell(session: Session): Cell }[] = [
  { title: "Id", from: 0, cell: ({ sessionId }) => sessionId },
  { title: "State", from: 0, cell: stateWithReason },
  { title: "Ago", from: 70, cell: ({ updatedAt }) => [duration(Date.now() - updatedAt), style.dim] },
  { title: "Agent", from: 120, cell: ({ agent }) => agent },
  { title: "Model", from: 120, cell: ({ model }) => truncate(model ?? "", 32) },
  { title: "Where", from: 0, cell: ({ machine, queue }) => machine ?? (queue ? "queue" : "here") },
  { title: "Project", from: 80, cell: ({ project }) => truncate(basename(project), 16) },
  { title: "Title", from: 0, cell: ({ role, title }) => dotted(role !== "coder" && role, title) },
];

export async function listSessions(
  flags: JsonFlag & { project?: string; search?: string; limit?: number; machine?: string; state?: SessionState[] },
): Promise<void> {
  const client = await connect();
  const { project, search, limit = USUAL_LIMIT, machine, state: states } = flags;
  const query = { project, search, machine, limit: states ? SEARCHED_FOR_STATE : limit, includeActive: !flags.limit };
  const { sessions: all, notices = [] } = await client.call("sessions.list", query);
  const sessions = states ? all.filter(({ state }) => states.includes(state)).slice(0, limit) : all;
  report(flags, { sessions }, () => {
    if (search && all.length === 0) return "No session has all those words.";
    return all.length > 0 && sessions.length === 0 ? "No session is in that state." : describeSessions(sessions);
  });
  for (const notice of notices) complain(notice);
}

function describeSessions(sessions: Session[]): string {
  if (sessions.length === 0) return 'No sessions yet. Start one with `aos run "…"`.';
  const hasRemoteSessions = sessions.some(({ machine, queue }) => machine ?? queue);
  const shown = COLUMNS.filter(({ title, from }) => columns() >= from && (hasRemoteSessions || title !== "Where"));
  const rows = sessions.map((session) => shown.map((column) => column.cell(session)));
  return [table(rows, { head: shown.map(({ title }) => title) }), ...sessions.flatMap(describeWait)].join("\n\n");
}

function stateWithReason({ state, ending }: Session): Cell {
  const [label, paint] = stateCell(state);
  return [ending?.reason && columns() >= 90 ? `${label} (${ending.reason})` : label, paint];
}

function describeWait({ sessionId, approvals: [oldest] }: Session): string[] {
  if (!oldest) return [];
  const command = (verb: string): string => style.accent(`aos ${verb} ${sessionId}`);
  const title = truncate(visibleLine(oldest.title), columns() - 2);
  return [`${style.warning("?")} ${title}\n  Read all of it: ${command("show")}   Answer: ${command("approve")}`];
}

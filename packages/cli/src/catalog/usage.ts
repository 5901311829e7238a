import type { Input, Output, UsageTotal } from "@aos/protocol";
import { connect, count } from "@aos/protocol/client";
import { type JsonFlag, report } from "../terminal/output.ts";
import { paragraph, style } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";

type UsageFlags = JsonFlag & Omit<Input<"usage.get">, "sessionId"> & { session?: string };

const grouped = new Intl.NumberFormat("en-US");

export async function showUsage({ json, session, ...query }: UsageFlags): Promise<void> {
  const client = await connect();
  const sessionId = session && (await client.call("sessions.get", { sessionId: session })).sessionId;
  const usage = await client.call("usage.get", { ...query, sessionId });
  report({ json }, usage, () => describeUsage(usage, query.by ?? "model"));
}

function describeUsage({ total, groups }: Output<"usage.get">, by: string): string {
  if (total.requests === 0) return "No requests are recorded for that.";
  const rows = groups.map((group): Cell[] => [group.key, ...figures(group)]);
  const sum = ["Total", ...figures(total)].map((text): Cell => [text, style.bold]);
  const unlisted = total.requests - groups.reduce((listed, group) => listed + group.requests, 0);
  const notes = [
    total.cachedInputTokens && `Of the tokens in, ${grouped.format(total.cachedInputTokens)} were read from a cache.`,
    unlisted > 0 && `The total includes ${count(unlisted, "request")} outside these rows.`,
    total.unreportedRequests > 0 && `The server reported no usage for ${count(total.unreportedRequests, "request")}.`,
    total.unpricedRequests > 0 &&
      `The cost leaves out ${count(total.unpricedRequests, "request")} whose cost is unknown.`,
  ].filter(Boolean);
  const head = [by, "Requests", "Tokens in", "Tokens out", "Est. cost"];
  const note = notes.length > 0 ? `\n\n${style.dim(paragraph(notes.join("\n"), ""))}` : "";
  return table([...rows, sum], { head, alignRight: [1, 2, 3, 4] }) + note;
}

function figures({ requests, inputTokens, outputTokens, cost, unpricedRequests }: UsageTotal): string[] {
  const amounts = [requests, inputTokens, outputTokens].map((value) =>
    value === null ? "unknown" : grouped.format(value),
  );
  if (cost === null) return [...amounts, unpricedRequests > 0 ? "unknown" : "–"];
  return [...amounts, dollars(cost) + (unpricedRequests > 0 ? "+" : "")];
}

function dollars(cost: number): string {
  if (cost === 0 || cost >= 1) return `$${cost.toFixed(2)}`;
  return cost < 0.0001 ? "<$0.0001" : `$${cost.toFixed(4)}`;
}

import type { Environment, Output, ParsedInput, Price, UsageTotal } from "@aos/protocol";
import type { Parts } from "../parts.ts";
import { pricesOf } from "./prices.ts";

type UsageQuery = ParsedInput<"usage.get">;

/** One model's part of a total. Costs are worked out on reading, so a price given later counts for earlier use too. */
interface ModelUsage {
  key: string;
  model: string;
  local: number;
  requests: number;
  reported: number;
  input: number;
  output: number;
  cached: number;
  written: number;
  lastAt: number;
}

const SUMS = `model, local, sum(requests) AS requests, sum(reported) AS reported, sum(input_tokens) AS input,
  sum(output_tokens) AS output, sum(cached_tokens) AS cached, sum(cache_write_tokens) AS written,
  max(last_at) AS lastAt`;
const MOST_TOKENS = "ORDER BY sum(input_tokens + output_tokens) DESC";

export async function reportUsage(parts: Parts, query: UsageQuery, env: Environment): Promise<Output<"usage.get">> {
  const { store } = parts;
  const { by, limit } = query;
  const inTimeOrder = by === "day" || by === "turn";
  // Only the prices tell which cost most, so then every group is read.
  const byCost = query.sort === "cost" && !inTimeOrder;
  const filters = Object.entries({
    "day >= ?": query.since,
    "day <= ?": query.until,
    "session_id = ?": query.sessionId,
    "model = ? COLLATE NOCASE": query.model,
    "role = ?": query.role,
  }).filter((filter): filter is [string, string] => filter[1] !== undefined);
  const where = `WHERE ${["true", ...filters.map(([condition]) => condition)].join(" AND ")}`;
  const values = filters.map(([, value]) => value);

  // Each question goes to the smallest table of totals that can answer it.
  const smallest = query.sessionId ? "usage_by_session" : "usage_by_day";
  const table = { turn: "usage_by_turn", session: "usage_by_session" }[by as string] ?? smallest;
  const columns = { turn: "session_id, turn", session: "session_id" }[by as string] ?? by;
  const shown =
    by === "turn"
      ? `SELECT DISTINCT ${columns} FROM ${table} ${where} ORDER BY last_at DESC`
      : `SELECT ${columns} FROM ${table} ${where} GROUP BY 1 ${by === "day" ? "ORDER BY day DESC" : MOST_TOKENS}`;
  const totals = store.all<ModelUsage>(`SELECT ${SUMS} FROM ${smallest} ${where} GROUP BY model, local`, ...values);
  const shares = store.all<ModelUsage>(
    `SELECT concat_ws('#', ${columns}) AS key, ${SUMS} FROM ${table} ${where} AND (${columns}) IN (${shown} LIMIT ?)
     GROUP BY ${columns}, model, local`,
    ...values,
    ...values,
    byCost ? -1 : limit,
  );

  const priced = await pricesOf(parts, [...new Set(totals.map(({ model }) => model))], env);
  const prices = new Map(priced.map(({ model, price }) => [model, price]));
  const place = (own: ModelUsage[]): number =>
    inTimeOrder ? Math.max(...own.map(({ lastAt }) => lastAt)) : -sum(own, ({ input, output }) => input + output);
  const groups = [...Map.groupBy(shares, ({ key }) => key)]
    .map(([key, own]) => ({ place: place(own), group: { key, ...total(own, prices) } }))
    .sort((one, other) => one.place - other.place)
    .map(({ group }) => group);
  if (byCost) groups.sort((one, other) => (other.cost ?? 0) - (one.cost ?? 0));
  return { total: total(totals, prices), groups: groups.slice(0, limit) };
}

function total(shares: ModelUsage[], prices: Map<string, Price | null>): UsageTotal {
  const reported = sum(shares, (share) => share.reported);
  const requests = sum(shares, (share) => share.requests);
  const tokens = (field: "input" | "output" | "cached" | "written"): number | null =>
    reported > 0 ? sum(shares, (share) => share[field]) : null;
  const costs = shares.flatMap((share) => {
    const price = prices.get(share.model);
    return price && share.reported > 0 ? costOf(share, price) : [];
  });
  return {
    requests,
    unreportedRequests: requests - reported,
    inputTokens: tokens("input"),
    outputTokens: tokens("output"),
    // The sums cannot tell none from unreported.
    cachedInputTokens: tokens("cached") || null,
    cacheWriteTokens: tokens("written") || null,
    cost: costs.length > 0 ? sum(costs, (cost) => cost) : null,
    unpricedRequests: sum(shares, (share) => unpricedRequests(share, prices.get(share.model))),
  };
}

/** The requests whose cost is missing from the total. A local model without a price costs nothing. */
function unpricedRequests({ requests, reported, local }: ModelUsage, price: Price | null | undefined): number {
  if (price) return requests - reported;
  return local ? 0 : requests;
}

function costOf({ input, output, cached, written }: ModelUsage, price: Price): number {
  const uncached = Math.max(0, input - cached - written) * price.input;
  const cache = cached * (price.cachedInput ?? price.input) + written * (price.cacheWrite ?? price.input);
  return (uncached + cache + output * price.output) / 1e6;
}

function sum<Item>(items: Item[], value: (item: Item) => number): number {
  return items.reduce((sofar, item) => sofar + value(item), 0);
}

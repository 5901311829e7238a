import { HEALTH_DAYS, type ModelHealth } from "@aos/protocol";
import type { CatalogStore } from "../store.ts";
import type { UsageRecord } from "../types.ts";

const DAY_MS = 24 * 3_600_000;
const MAX_SESSIONS = 5;
/** The repairs and early ends that a failing server or network causes, whatever the model. */
export const OUTAGES: ReadonlySet<string> = new Set(["retry", "error", "cut_off", "stalled"]);

interface Count {
  model: string;
  sessionId: string;
  subject: "turn" | "request" | "repair" | "early_end";
  kind: string;
  count: number;
}

/** Writes down what each model used, and how it fared. */
export class Ledger {
  readonly #store: CatalogStore;

  constructor(store: CatalogStore) {
    this.#store = store;
  }

  recordUsage({ sessionId, turn, role, model, usage }: UsageRecord, local: boolean, at = Date.now()): void {
    const tokens = [usage?.inputTokens, usage?.outputTokens, usage?.cachedInputTokens, usage?.cacheWriteTokens].map(
      (count) => count ?? null,
    );
    this.#store.run(
      "INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      at,
      dayOf(at),
      sessionId,
      turn,
      role,
      model,
      Number(local),
      ...tokens,
    );
  }

  count({ model, sessionId, subject, kind }: Omit<Count, "count">, at = Date.now()): void {
    this.#store.run(
      "INSERT INTO model_counts_by_day VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
      dayOf(at),
      model,
      sessionId,
      subject,
      kind,
    );
  }

  wasUsed(model: string): boolean {
    return this.wasLocal(model) !== undefined;
  }

  /** Whether its latest request went to a local server. */
  wasLocal(model: string): boolean | undefined {
    const [row] = this.#store.all<{ local: number }>(
      "SELECT local FROM usage_by_day WHERE model = ? ORDER BY last_at DESC LIMIT 1",
      model,
    );
    return row && row.local === 1;
  }

  /** For a session that is removed, if a report can name it. */
  keepTitle(sessionId: string, title: string): void {
    const used = this.#store.all("SELECT 1 FROM usage_by_session WHERE session_id = ? LIMIT 1", sessionId);
    if (used.length > 0) this.#store.writeCached(`title of ${sessionId}`, title);
  }

  keptTitle(sessionId: string): string | undefined {
    return this.#store.readCached(`title of ${sessionId}`);
  }

  cloudModels(): string[] {
    return this.#store
      .all<{ model: string }>("SELECT DISTINCT model FROM usage_by_day WHERE NOT local")
      .map(({ model }) => model);
  }

  /** How each model has fared lately, the busiest first. */
  health(): ModelHealth[] {
    const rows = this.#store.all<Count>(
      `SELECT day, model, session_id AS sessionId, subject, kind, count FROM model_counts_by_day WHERE day > ?1
       UNION ALL SELECT day, model, '', 'request', '', requests FROM usage_by_day WHERE day > ?1 ORDER BY day DESC`,
      dayOf(Date.now() - HEALTH_DAYS * DAY_MS),
    );
    return [...Map.groupBy(rows, ({ model }) => model)]
      .map(([model, own]) => healthOf(model, own))
      .sort((one, other) => other.requests - one.requests);
  }
}

function healthOf(model: string, rows: Count[]): ModelHealth {
  const groups = Object.groupBy(rows, ({ subject, kind }) => (OUTAGES.has(kind) ? "outage" : subject));
  const { turn = [], request = [], repair = [], early_end: earlyEnd = [], outage = [] } = groups;
  const troubled = [...earlyEnd, ...repair, ...outage].flatMap(({ sessionId }) => sessionId || []);
  return {
    model,
    turns: total(turn),
    requests: total(request),
    repairs: byKind(repair),
    earlyEnds: byKind(earlyEnd),
    outages: byKind(outage),
    sessionIds: [...new Set(troubled)].slice(0, MAX_SESSIONS),
  };
}

function total(rows: Count[]): number {
  return rows.reduce((sum, { count }) => sum + count, 0);
}

/** The most frequent first. */
function byKind(rows: Count[]): Record<string, number> {
  const totals = [...Map.groupBy(rows, ({ kind }) => kind)].map(([kind, own]) => [kind, total(own)] as const);
  return Object.fromEntries(totals.sort(([, one], [, other]) => other - one));
}

/** In the user's time zone. */
function dayOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

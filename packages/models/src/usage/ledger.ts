import type { ModelHealth } from "@aos/protocol";
import type { Store } from "../store.ts";
import type { UsageRecord } from "../turn-catalog.ts";

/** Writes down what each model used, and how it fared. */
export class Ledger {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  recordUsage({ sessionId, turn, role, model, usage }: UsageRecord, local: boolean, at = Date.now()): void {
    const day = new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
    const tokens = [usage?.inputTokens, usage?.outputTokens, usage?.cachedInputTokens].map((count) => count ?? null);
    this.#store.run(
      "INSERT INTO usage VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      at,
      day,
      sessionId,
      turn,
      role,
      model,
      Number(local),
      ...tokens,
    );
  }

  count(model: string, subject: "turn" | "repair" | "early_end", kind = ""): void {
    this.#store.run(
      "INSERT INTO model_counts VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET count = count + 1",
      model,
      subject,
      kind,
    );
  }

  /** Whether its latest request went to a local server. */
  wasLocal(model: string): boolean | undefined {
    const [row] = this.#store.all<{ local: number }>(
      "SELECT local FROM usage_by_day WHERE model = ? ORDER BY last_at DESC LIMIT 1",
      model,
    );
    return row && row.local === 1;
  }

  cloudModels(): string[] {
    return this.#store
      .all<{ model: string }>("SELECT DISTINCT model FROM usage_by_day WHERE NOT local")
      .map(({ model }) => model);
  }

  health(): ModelHealth[] {
    const rows = this.#store.all<{ model: string; subject: string; kind: string; count: number }>(
      `SELECT model, subject, kind, count FROM model_counts
       UNION ALL SELECT model, 'request', '', sum(requests) FROM usage_by_day GROUP BY model ORDER BY count DESC`,
    );
    return [...Map.groupBy(rows, ({ model }) => model)].map(([model, own]) => {
      const counts = (subject: string): Record<string, number> =>
        Object.fromEntries(own.filter((row) => row.subject === subject).map(({ kind, count }) => [kind, count]));
      return {
        model,
        turns: counts("turn")[""] ?? 0,
        requests: counts("request")[""] ?? 0,
        repairs: counts("repair"),
        earlyEnds: counts("early_end"),
      };
    });
  }
}

/** Adds a request to one of the tables of totals, whose key is `columns`. */
function rollUp(table: string, columns: string[], condition = "true"): string {
  const key = [...columns, "day", "model", "role", "local"];
  return `
    CREATE TABLE ${table} (
      ${key.join(", ")},
      requests INTEGER NOT NULL, reported INTEGER NOT NULL, last_at INTEGER NOT NULL,
      input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL,
      PRIMARY KEY (${key.join(", ")})
    ) WITHOUT ROWID;
    CREATE TRIGGER ${table}_add AFTER INSERT ON usage WHEN ${condition} BEGIN
      INSERT INTO ${table} VALUES (
        ${key.map((column) => `new.${column}`).join(", ")}, 1, new.input_tokens IS NOT NULL, new.at,
        ifnull(new.input_tokens, 0), ifnull(new.output_tokens, 0), ifnull(new.cached_tokens, 0)
      ) ON CONFLICT DO UPDATE SET
        requests = requests + 1, reported = reported + excluded.reported, last_at = max(last_at, excluded.last_at),
        input_tokens = input_tokens + excluded.input_tokens, output_tokens = output_tokens + excluded.output_tokens,
        cached_tokens = cached_tokens + excluded.cached_tokens;
    END;`;
}

export const CATALOG_SCHEMA: string = `
  CREATE TABLE providers (name TEXT PRIMARY KEY, base_url TEXT NOT NULL, protocol TEXT NOT NULL, sealed_key TEXT);
  CREATE TABLE disabled_providers (name TEXT PRIMARY KEY);

  -- A discovered model has a row too, once the user changes it. The rowid keeps the order of adding.
  CREATE TABLE models (
    name TEXT PRIMARY KEY, added INTEGER NOT NULL, enabled INTEGER NOT NULL, is_default INTEGER NOT NULL,
    settings TEXT NOT NULL
  );
  CREATE TABLE pinned_sessions (session_id TEXT PRIMARY KEY, model TEXT NOT NULL);

  -- What a server last said of itself, and the last list of prices.
  CREATE TABLE cached_answers (subject TEXT PRIMARY KEY, answer TEXT NOT NULL);

  -- One row a request. Tokens are null where the server reported none.
  CREATE TABLE usage (
    at INTEGER NOT NULL, day TEXT NOT NULL, session_id TEXT, turn INTEGER, role TEXT NOT NULL, model TEXT NOT NULL,
    local INTEGER NOT NULL, input_tokens INTEGER, output_tokens INTEGER, cached_tokens INTEGER
  );
  ${rollUp("usage_by_day", [])}
  ${rollUp("usage_by_session", ["session_id"], "new.session_id IS NOT NULL")}
  ${rollUp("usage_by_turn", ["session_id", "turn"], "new.session_id IS NOT NULL AND new.turn IS NOT NULL")}
  CREATE INDEX usage_latest_turns ON usage_by_turn (last_at);
  CREATE INDEX usage_latest_of_model ON usage_by_day (model, last_at);

  CREATE TABLE model_counts (
    model TEXT, subject TEXT CHECK (subject IN ('turn', 'repair', 'early_end')), kind TEXT, count INTEGER NOT NULL,
    PRIMARY KEY (model, subject, kind)
  ) WITHOUT ROWID;
`;

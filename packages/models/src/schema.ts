/** The tables that total the requests. Each has a trigger that adds the requests which meet its condition. */
const TOTALS = [
  { table: "usage_by_day", columns: [], condition: "true" },
  { table: "usage_by_session", columns: ["session_id"], condition: "new.session_id IS NOT NULL" },
  {
    table: "usage_by_turn",
    columns: ["session_id", "turn"],
    condition: "new.session_id IS NOT NULL AND new.turn IS NOT NULL",
  },
].map(({ columns, ...rest }) => ({ ...rest, key: [...columns, "day", "model", "role", "local"] }));

type Totals = (typeof TOTALS)[number];

const TOKENS = ["input_tokens", "output_tokens", "cached_tokens"];

function createTable({ table, key }: Totals): string {
  return `
    CREATE TABLE ${table} (
      ${key.join(", ")},
      requests INTEGER NOT NULL, reported INTEGER NOT NULL, last_at INTEGER NOT NULL,
      input_tokens INTEGER NOT NULL, output_tokens INTEGER NOT NULL, cached_tokens INTEGER NOT NULL,
      PRIMARY KEY (${key.join(", ")})
    ) WITHOUT ROWID;`;
}

function createTrigger({ table, key, condition }: Totals, tokens: string[]): string {
  return `
    CREATE TRIGGER ${table}_add AFTER INSERT ON usage WHEN ${condition} BEGIN
      INSERT INTO ${table} VALUES (
        ${key.map((column) => `new.${column}`).join(", ")}, 1, new.input_tokens IS NOT NULL, new.at,
        ${tokens.map((column) => `ifnull(new.${column}, 0)`).join(", ")}
      ) ON CONFLICT DO UPDATE SET
        requests = requests + 1, reported = reported + excluded.reported, last_at = max(last_at, excluded.last_at),
        ${tokens.map((column) => `${column} = ${column} + excluded.${column}`).join(", ")};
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
  ${TOTALS.map((totals) => createTable(totals) + createTrigger(totals, TOKENS)).join("")}
  CREATE INDEX usage_latest_turns ON usage_by_turn (last_at);
  CREATE INDEX usage_latest_of_model ON usage_by_day (model, last_at);

  CREATE TABLE model_counts (
    model TEXT, subject TEXT CHECK (subject IN ('turn', 'repair', 'early_end')), kind TEXT, count INTEGER NOT NULL,
    PRIMARY KEY (model, subject, kind)
  ) WITHOUT ROWID;
`;

/** Marks models that are only for the team, counts writes to a prompt cache, and dates the counts of repairs. */
export const CATALOG_MIGRATION: string = `
  ALTER TABLE models ADD COLUMN team_only INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE usage ADD COLUMN cache_write_tokens INTEGER;
  ${TOTALS.map(
    (totals) => `
    ALTER TABLE ${totals.table} ADD COLUMN cache_write_tokens INTEGER NOT NULL DEFAULT 0;
    DROP TRIGGER ${totals.table}_add;
    ${createTrigger(totals, [...TOKENS, "cache_write_tokens"])}`,
  ).join("")}

  -- The session is empty for a client of the gateway.
  CREATE TABLE model_counts_by_day (
    day TEXT, model TEXT, session_id TEXT, subject TEXT, kind TEXT, count INTEGER NOT NULL,
    PRIMARY KEY (day, model, session_id, subject, kind)
  ) WITHOUT ROWID;
  -- The earlier counts had no day, so they get that of the model's last request.
  INSERT INTO model_counts_by_day
    SELECT ifnull((SELECT max(day) FROM usage_by_day WHERE model = old.model), date('now', 'localtime')),
      model, '', subject, kind, count
    FROM model_counts AS old;
  DROP TABLE model_counts;
`;

import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import type { ModelSettings, WireProtocol } from "@aos/protocol";

export interface StoredProvider {
  name: string;
  baseUrl: string;
  protocol: WireProtocol;
  sealedKey: string | null;
}

export interface StoredModel {
  name: string;
  added: boolean;
  /** It was added for the team, and gains no rank by that when aos chooses a model. */
  teamOnly: boolean;
  enabled: boolean;
  isDefault: boolean;
  settings: ModelSettings;
}

/** All that the user chose. It is the same object until something changes. */
export interface StoredChoices {
  providers: StoredProvider[];
  disabledProviders: Set<string>;
  /** In the order of adding. */
  models: Map<string, StoredModel>;
}

interface ModelRow {
  name: string;
  added: number;
  team_only: number;
  enabled: number;
  is_default: number;
  settings: string;
}

/** A row that is replaced gets a new rowid, and so moves to the end of the order. */
const APPEND_MODEL = "REPLACE INTO models VALUES (?1, ?2, ?3, ?4, ?5, ?6)";
const UPSERT_MODEL = `INSERT INTO models VALUES (?1, ?2, ?3, ?4, ?5, ?6)
  ON CONFLICT DO UPDATE SET added = ?2, enabled = ?3, is_default = ?4, settings = ?5, team_only = ?6`;

/** The catalog's tables. Only the worker writes them, so what was read once holds until the next write. */
export class CatalogStore {
  readonly #db: DatabaseSync;
  readonly #statements = new Map<string, StatementSync>();
  #choices: StoredChoices | undefined;

  constructor(db: DatabaseSync) {
    this.#db = db;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  run(sql: string, ...values: SQLInputValue[]): void {
    this.#prepared(sql).run(...values);
  }

  choices(): StoredChoices {
    this.#choices ??= {
      providers: this.all(
        "SELECT name, base_url AS baseUrl, protocol, sealed_key AS sealedKey FROM providers ORDER BY rowid",
      ),
      disabledProviders: new Set(
        this.all<{ name: string }>("SELECT * FROM disabled_providers").map(({ name }) => name),
      ),
      models: new Map(this.all<ModelRow>("SELECT * FROM models ORDER BY rowid").map((row) => [row.name, toModel(row)])),
    };
    return this.#choices;
  }

  saveProvider({ name, baseUrl, protocol, sealedKey }: StoredProvider): void {
    this.#change(
      `INSERT INTO providers VALUES (?1, ?2, ?3, ?4)
       ON CONFLICT DO UPDATE SET base_url = ?2, protocol = ?3, sealed_key = ?4`,
      name,
      baseUrl,
      protocol,
      sealedKey,
    );
  }

  removeProvider(name: string): void {
    this.#change("DELETE FROM models WHERE substr(name, 1, length(?1)) = ?1", `${name}/`);
    this.enableProvider(name, true);
    this.#change("DELETE FROM providers WHERE name = ?", name);
  }

  enableProvider(name: string, enabled: boolean): void {
    this.#change(
      enabled ? "DELETE FROM disabled_providers WHERE name = ?" : "REPLACE INTO disabled_providers VALUES (?)",
      name,
    );
  }

  changeModel(name: string, change: Partial<Omit<StoredModel, "name">>): void {
    const [before] = this.all<ModelRow>("SELECT * FROM models WHERE name = ?", name).map(toModel);
    const {
      added = false,
      teamOnly = false,
      enabled = true,
      isDefault = false,
      settings = {},
    } = { ...before, ...change };
    if (change.isDefault) this.clearDefault();
    // A model takes its place in the order when it is added, not when it was first changed.
    const isAddedNow = added && (!before?.added || (before.teamOnly && !teamOnly));
    this.#change(
      isAddedNow ? APPEND_MODEL : UPSERT_MODEL,
      name,
      Number(added),
      Number(enabled),
      Number(isDefault),
      JSON.stringify(settings),
      Number(teamOnly),
    );
  }

  removeModel(name: string): void {
    this.#change("DELETE FROM models WHERE name = ?", name);
  }

  clearDefault(): void {
    this.#change("UPDATE models SET is_default = 0 WHERE is_default");
  }

  pinOf(sessionId: string): string | null {
    const [pin] = this.all<{ model: string }>("SELECT model FROM pinned_sessions WHERE session_id = ?", sessionId);
    return pin?.model ?? null;
  }

  setPin(sessionId: string, model: string | null): void {
    if (model) this.run("REPLACE INTO pinned_sessions VALUES (?, ?)", sessionId, model);
    else this.run("DELETE FROM pinned_sessions WHERE session_id = ?", sessionId);
  }

  dropPin(sessionId: string, model: string): void {
    this.setPin(sessionId, null);
    this.writeCached(`dropped pin of ${sessionId}`, model);
  }

  droppedPinOf(sessionId: string): string | undefined {
    return this.readCached(`dropped pin of ${sessionId}`);
  }

  readCached<Answer>(subject: string): Answer | undefined {
    const [row] = this.all<{ answer: string }>("SELECT answer FROM cached_answers WHERE subject = ?", subject);
    return row && (JSON.parse(row.answer) as Answer);
  }

  writeCached(subject: string, answer: unknown): void {
    // An answer may arrive after the worker has begun to stop.
    if (this.#db.isOpen) this.run("REPLACE INTO cached_answers VALUES (?, ?)", subject, JSON.stringify(answer));
  }

  #change(sql: string, ...values: SQLInputValue[]): void {
    this.#choices = undefined;
    this.run(sql, ...values);
  }

  #prepared(sql: string): StatementSync {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

function toModel({ name, added, team_only, enabled, is_default, settings }: ModelRow): StoredModel {
  const flags = { added: added === 1, teamOnly: team_only === 1, enabled: enabled === 1, isDefault: is_default === 1 };
  return { name, ...flags, settings: JSON.parse(settings) as ModelSettings };
}

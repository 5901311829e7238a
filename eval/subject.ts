import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { pathToFileURL } from "node:url";
import { Catalog, CATALOG_MIGRATION, CATALOG_SCHEMA, type Route } from "@aos/models";
import { type AgentModel, type AgentName, type Environment, locateHome, modelName, Refusal } from "@aos/protocol";

/** The model under test. `route` and `secrets` hold its key, and never leave this process. */
export interface Subject {
  model: AgentModel;
  local: boolean;
  route: Route;
  secrets: readonly string[];
}

const CHOICE_TABLES = ["providers", "disabled_providers", "models"];

/** Finds a model as a turn would, in a copy of the catalog, since only the worker may write to the real one. */
export async function findSubject(requested: string, agent: AgentName, env: Environment): Promise<Subject> {
  const home = locateHome(env);
  using db = copyCatalog(home.database);
  const catalog = new Catalog({ db, home, env, onProblem() {}, agents: () => [agent] });
  try {
    const { model, local } = await catalog.resolve({ env, requested, agent, role: "coder", roleModels: [] });
    if (model.direct) {
      throw new Refusal(`${modelName(model)} needs an agent's own login, which is kept from the model's commands.`);
    }
    const route = await catalog.route(model.provider, model.id, env);
    return { model, local, route, secrets: catalog.secrets() };
  } finally {
    await catalog.close();
  }
}

function copyCatalog(path: string): DatabaseSync {
  const db = new DatabaseSync(":memory:", { timeout: 5000 });
  db.exec(CATALOG_SCHEMA + CATALOG_MIGRATION);
  if (!existsSync(path)) return db;
  db.prepare("ATTACH ? AS stored").run(`${pathToFileURL(path).href}?mode=ro`);
  for (const table of CHOICE_TABLES) db.exec(`INSERT INTO main.${table} SELECT * FROM stored.${table}`);
  db.exec("DETACH stored");
  return db;
}

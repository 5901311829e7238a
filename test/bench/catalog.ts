// Times the catalog with 2,000 models and a million usage rows, on a warm worker: node test/bench/catalog.ts
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { Catalog, CATALOG_MIGRATION, CATALOG_SCHEMA } from "@aos/models";
import { locateHome } from "@aos/protocol";
import { createSandbox } from "../support/sandbox.ts";
import { figure, median } from "../support/timing.ts";

const MODELS = 2000;
const USAGE_ROWS = 1_000_000;
const COMMAND_LIMIT_MS = 300;
const WARM_LIMIT_MS = 2;
/** Longer than a local server's answer stays fresh, so that each list asks it again. */
const PAUSE_MS = 1100;

function judge(name: string, ms: number, limitMs: number): void {
  figure(name, `${ms.toFixed(2)} ms`, ms >= limitMs && `${limitMs} ms`);
}

/** A year of work: 20,000 sessions of 5 turns of 10 requests, on 50 of the models. */
function fillUsage(path: string): void {
  using db = new DatabaseSync(path);
  db.exec(`
    WITH RECURSIVE requests(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM requests WHERE n + 1 < ${USAGE_ROWS})
    INSERT INTO usage SELECT
      (1767225600 + n * 31) * 1000, date(1767225600 + n * 31, 'unixepoch'), printf('session-%06d', n / 50),
      n / 10 % 5 + 1, iif(n / 10 % 5, 'coder', 'analyst'), 'local/model-' || (n / 50 % 50), 1, n % 9000, n % 700, 0, 0
    FROM requests`);
}

await using box = await createSandbox({ models: Array.from({ length: MODELS }, (_, index) => `model-${index}`) });
const home = locateHome(box.env);

const db = new DatabaseSync(":memory:");
db.exec(CATALOG_SCHEMA + CATALOG_MIGRATION);
const catalog = new Catalog({ db, home, env: box.env, onProblem: console.error });
const plan = async () => {
  await catalog.resolve({ env: box.env, role: "coder", roleModels: [], sessionId: "s" });
  await catalog.route("local", "model-0", box.env);
};
await plan();
judge("resolve and route", await median(201, plan), WARM_LIMIT_MS);
await catalog.close();

await box.aos(["worker", "start"]);
await box.aos(["worker", "stop"]);
fillUsage(home.database);
const { last: listed } = await box.json(["models"]);
const { last: used } = await box.json(["usage"]);
if (listed.models.length !== MODELS || used.total.requests !== USAGE_ROWS) throw new Error("The catalog is not full.");

const groupings = ["day", "session", "role", "turn"].map((by) => ["usage", "--by", by]);
for (const args of [["models"], ["models", "--json"], ["usage"], ...groupings]) {
  const run = async () => {
    const { exitCode, stderr } = await box.aos(args);
    if (exitCode !== 0) throw new Error(String(stderr));
  };
  judge(`aos ${args.join(" ")}`, await median(5, run, () => args[0] === "models" && sleep(PAUSE_MS)), COMMAND_LIMIT_MS);
}

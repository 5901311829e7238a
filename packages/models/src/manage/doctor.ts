import type { Environment, Finding, ModelHealth, Provider } from "@aos/protocol";
import type { Parts } from "../parts.ts";
import { exposesKey } from "../providers/address.ts";
import type { ModelRequest } from "../types.ts";
import { SERVER_TITLES } from "./detect.ts";
import { examineModel } from "./examine-model.ts";
import { wouldChoose } from "./models.ts";
import { testProvider } from "./providers.ts";
import { ok, problem, type Remark, warning } from "./remarks.ts";

const MEND_THE_FILE = { fix: "Mend the file at that place." };

/**
 * What the configs, the servers' metadata and past turns show. Every server is asked anew.
 * There is a request for each role, and `chosen` is the model that the first would get.
 */
export async function examine(
  parts: Parts,
  ...requests: [ModelRequest, ...ModelRequest[]]
): Promise<{ findings: Finding[]; health: ModelHealth[]; chosen: string | null }> {
  const { registry, inventory, ledger } = parts;
  const [{ env }] = requests;
  const connected = registry.providers(env).filter((each) => each.source !== "preset" && inventory.isEnabled(each));
  const providers = await Promise.all(connected.map(({ name }) => testProvider(parts, name, env)));
  const choices = await Promise.all(
    requests.map(async (request) => ({ ...request, ...(await wouldChoose(parts, request)) })),
  );
  const health = ledger.health();
  const records = new Map(health.map((record) => [record.model, record]));
  const chosenModels = new Set(choices.map(({ chosen }) => chosen));
  const inUse = [...inventory.entries(env).values()]
    .filter(({ model, providerObstacle }) => model.enabled && model.kind === "llm" && !providerObstacle)
    .filter(
      ({ model, configured }) => model.added || configured || chosenModels.has(model.name) || records.has(model.name),
    );
  const findings = [
    ...registry.problems().map(({ path, message }) => about("config", path, problem(message, MEND_THE_FILE))),
    ...registry.warnings().map(({ path, message }) => about("config", path, warning(message, MEND_THE_FILE))),
    ...providers.flatMap((provider) => examineServer(provider).map((remark) => about("server", provider.name, remark))),
    ...choices.flatMap((choice) => examineChoice(parts, choice, env)),
    ...inUse.flatMap((entry) =>
      examineModel(entry, records.get(entry.model.name)).map((remark) => about("model", entry.model.name, remark)),
    ),
  ];
  // Roles that share a model share its findings.
  const distinct = new Map(findings.map((finding) => [`${finding.subject} ${finding.message}`, finding]));
  return { findings: [...distinct.values()], health, chosen: choices[0]?.chosen ?? null };
}

function examineServer(provider: Provider): Remark[] {
  const { name, server, state, baseUrl, obstacle, hasKey } = provider;
  const remedy = { type: "edit_provider", provider: name } as const;
  if (obstacle?.kind === "not_detected") return [ok("No Ollama is running. Only its own models need it.")];
  if (obstacle?.kind === "off") return [ok(obstacle.message)];
  if (obstacle) {
    // The last sentence of an obstacle is its next step.
    const [, message = obstacle.message, fix = null] = /^(.*\.) ([A-Z].*)$/s.exec(obstacle.message) ?? [];
    return [problem(message, { fix, remedy })];
  }
  if (provider.warning) {
    return [warning(provider.warning, { fix: provider.modelCount > 0 ? `aos providers test ${name}` : null, remedy })];
  }
  const remarks = [ok([state, server && SERVER_TITLES[server], baseUrl].filter(Boolean).join(" · "))];
  if (hasKey && exposesKey(baseUrl ?? "")) {
    remarks.push(ok(`The key of ${name} is left off, because its address is plain http on another machine.`));
  }
  return remarks;
}

type RoleChoice = ModelRequest & Awaited<ReturnType<typeof wouldChoose>>;

/** Whether a role's next turn would get a model that works, and the one that the user chose. */
function examineChoice({ inventory }: Parts, choice: RoleChoice, env: Environment): Finding[] {
  const { role, roleModels, chosen, refusal, skipped } = choice;
  const hasOwnModel = roleModels.length > 0;
  const subject = hasOwnModel ? role : "default";
  const advice = { fix: null, remedy: { type: hasOwnModel ? "edit_roles" : "edit_models" } } as const;
  if (refusal) return [about("model", subject, problem(refusal, advice))];
  const findings = skipped.map((notice) => about("model", subject, warning(notice, advice)));
  const entry = inventory.entries(env).get(chosen ?? "");
  if (!entry?.providerObstacle) return findings;
  const { model, provider, providerObstacle } = entry;
  // No finding about a server tells of an Ollama that is absent, or of a model that has an address of its own.
  if (providerObstacle.kind === "not_detected" || !inventory.providerObstacle(provider)) {
    const remedy = { type: "edit_provider", provider: model.provider } as const;
    findings.push(about("model", model.name, problem(providerObstacle.message, { fix: null, remedy })));
  }
  return findings;
}

function about(area: Finding["area"], subject: string, remark: Remark): Finding {
  return { area, subject, ...remark };
}

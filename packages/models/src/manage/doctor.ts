import type { Finding, ModelHealth, Provider } from "@aos/protocol";
import { toolsFix, windowFix } from "../errors/index.ts";
import type { Entry } from "../models/entry.ts";
import type { Parts } from "../parts.ts";
import { exposesKey } from "../providers/address.ts";
import type { ModelRequest } from "../turn-catalog.ts";
import { SERVER_TITLES } from "./detect.ts";
import { wouldChoose } from "./models.ts";
import { listProviders } from "./providers.ts";

/** An agent's prompt and tools take up to a third of this before any file is read. */
const WORKABLE_WINDOW = 32_768;
/** Enough to write a file of a few hundred lines in one call, and twice that for a model that thinks first. */
const WORKABLE_MAX_TOKENS = 4096;
const OFTEN_REPAIRED = { repairs: 5, share: 0.2 };

type Remark = Omit<Finding, "area" | "subject">;

/** What the configs, the servers' metadata and past turns show. `chosen` is the model that a new session would get. */
export async function examine(
  parts: Parts,
  request: ModelRequest,
): Promise<{ findings: Finding[]; health: ModelHealth[]; chosen: string | null }> {
  const { env } = request;
  const { providers } = await listProviders(parts, env);
  const { chosen, refusal } = await wouldChoose(parts, request);
  const health = parts.ledger.health();
  const records = new Map(health.map((record) => [record.model, record]));
  const inUse = [...parts.inventory.entries(env).values()].filter(
    ({ model, configured, providerObstacle }) =>
      model.enabled &&
      model.kind === "llm" &&
      !providerObstacle &&
      (model.added || configured || model.name === chosen || records.has(model.name)),
  );
  const findings = [
    ...parts.registry
      .problems()
      .map(({ path, message }) => about("config", path, problem(message, "Mend the file at that place."))),
    ...providers
      .filter(({ source, enabled }) => enabled && source !== "preset")
      .flatMap((provider) => examineServer(provider).map((remark) => about("server", provider.name, remark))),
    ...(refusal ? [about("model", "default", problem(refusal, null))] : []),
    ...inUse.flatMap((entry) =>
      examineModel(entry, records.get(entry.model.name)).map((remark) => about("model", entry.model.name, remark)),
    ),
  ];
  return { findings, health, chosen };
}

function examineServer({ name, server, state, baseUrl, obstacle, hasKey }: Provider): Remark[] {
  if (obstacle?.kind === "not_detected" || obstacle?.kind === "off") return [ok(obstacle.message)];
  if (obstacle) {
    // The last sentence of an obstacle is its next step.
    const [, message = obstacle.message, fix = null] = /^(.*\.) ([A-Z].*)$/s.exec(obstacle.message) ?? [];
    return [problem(message, fix)];
  }
  const remarks = [ok([state, server && SERVER_TITLES[server], baseUrl].filter(Boolean).join(" · "))];
  if (hasKey && exposesKey(baseUrl ?? "")) {
    remarks.push(ok(`The key of ${name} is left off, because its address is plain http on another machine.`));
  }
  return remarks;
}

function examineModel(entry: Entry, record: ModelHealth | undefined): Remark[] {
  const { model, survey, listed, provider } = entry;
  const remarks = [...examineWindow(entry), ...examineOutput(entry)];
  if (!model.capabilities.tools) {
    const fix = toolsFix({ provider: model.provider, model: model.id, baseUrl: "" });
    remarks.push(problem("Its server or its chat template takes no tools, so it cannot act.", fix));
  }
  if (survey?.models && !survey.anyModel && !listed && !provider.atVendor) {
    remarks.push(warning("Its server does not list it.", `aos models available ${model.provider}`));
  }
  const repairs = Object.entries(record?.repairs ?? {});
  const total = repairs.reduce((sum, [, count]) => sum + count, 0);
  if (record && total >= OFTEN_REPAIRED.repairs && total >= record.requests * OFTEN_REPAIRED.share) {
    const message = `It needed ${total} repairs in ${record.requests} requests, most of them ${repairs[0]?.[0].replaceAll("_", " ")}.`;
    remarks.push(warning(message, `aos models test ${model.name}`));
  }
  return remarks;
}

function examineWindow({ model, configured, survey, listed, protocol, provider }: Entry): Remark[] {
  const size = model.capabilities.contextWindow;
  const claimed = model.settings.contextWindow ?? configured?.contextWindow;
  const served = survey?.anyModel?.contextWindow ?? listed?.contextWindow;
  const setting = (tokens: number | string): string => `aos models set ${model.name} --context-window ${tokens}`;
  if (listed?.unloaded) {
    const message = "It is not loaded, so LM Studio will choose its window, which may be as small as 4096 tokens.";
    return [warning(message, `lms load ${model.id} --context-length ${size ?? WORKABLE_WINDOW}`)];
  }
  if (size === null) {
    return [
      model.local
        ? warning("Neither its server nor a config gives its window.", setting("TOKENS"))
        : ok("Its window is not known."),
    ];
  }
  const widen = (tokens: number): string => {
    if (size === listed?.trainedWindow) return "It was trained for no more. Choose a model with a longer window.";
    if (protocol === "ollama" || size === claimed) return setting(tokens);
    const flags = {
      "llama.cpp": `llama-server -c ${tokens}`,
      vllm: `vllm serve --max-model-len ${tokens}`,
      sglang: `python -m sglang.launch_server --context-length ${tokens}`,
      lmstudio: `lms load ${model.id} --context-length ${tokens}`,
    };
    return survey?.server && survey.server !== "ollama"
      ? flags[survey.server]
      : provider.atVendor
        ? setting(size)
        : windowFix({});
  };
  if (claimed && size < claimed) {
    return [
      warning(
        `Its config claims a window of ${claimed} tokens, but ${size} are served. aos tells the agents ${size}.`,
        widen(claimed),
      ),
    ];
  }
  if (size < WORKABLE_WINDOW)
    return [
      warning(`Its window of ${size} tokens leaves little room beside an agent's own prompt.`, widen(WORKABLE_WINDOW)),
    ];
  const origin = served
    ? `${served} are served`
    : protocol === "ollama"
      ? "aos has Ollama load it so"
      : "as configured: its server does not say";
  return [ok(`Its window is ${size} tokens (${origin}).`)];
}

function examineOutput({ model, configured }: Entry): Remark[] {
  const limit = model.settings.maxTokens ?? configured?.maxTokens;
  const needed = WORKABLE_MAX_TOKENS * (model.capabilities.reasoning ? 2 : 1);
  if (!limit || limit >= needed) return [];
  return [
    warning(
      `Its maxTokens of ${limit} is too low to finish a long reply or a file.`,
      `aos models set ${model.name} --max-tokens ${2 * needed}`,
    ),
  ];
}

const about = (area: Finding["area"], subject: string, remark: Remark): Finding => ({ area, subject, ...remark });
const ok = (message: string): Remark => ({ level: "ok", message, fix: null });
const warning = (message: string, fix: string): Remark => ({ level: "warning", message, fix });
const problem = (message: string, fix: string | null): Remark => ({ level: "problem", message, fix });

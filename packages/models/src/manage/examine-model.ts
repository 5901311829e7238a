import type { ModelHealth } from "@aos/protocol";
import { parserFix, toolsFix } from "../errors/index.ts";
import type { ModelEntry } from "../models/entry.ts";
import { type Advice, ok, problem, type Remark, warning } from "./remarks.ts";

/** An agent's prompt and tools take up to a third of this before any file is read. */
const WORKABLE_WINDOW = 32_768;
/** Enough to write a file of a few hundred lines in one call, and twice that for a model that thinks first. */
const WORKABLE_MAX_TOKENS = 4096;
const OFTEN_REPAIRED = { repairs: 5, share: 0.2 };

export function examineModel(entry: ModelEntry, record: ModelHealth | undefined): Remark[] {
  const { model, serverInfo, listed, provider } = entry;
  const remarks = [...examineWindow(entry), ...examineOutput(entry)];
  if (!model.capabilities.tools) {
    remarks.push(problem("Its server or its chat template takes no tools, so it cannot act.", toolsAdvice(entry)));
  }
  if (serverInfo?.models && !serverInfo.anyModel && !listed && !provider.atVendor) {
    const fix = `aos models available ${model.provider}`;
    remarks.push(warning("Its server does not list it.", { fix, remedy: { type: "edit_models" } }));
  }
  return record ? [...remarks, ...examineRepairs(entry, record)] : remarks;
}

function toolsAdvice({ model, endpoint, protocol, alsoSpeaks }: ModelEntry): Advice {
  if (!endpoint || !["openai", "ollama"].includes(alsoSpeaks ?? protocol)) {
    return { fix: "Choose a model with tool support.", remedy: { type: "edit_models" } };
  }
  return {
    fix: toolsFix({ provider: model.provider, model: model.id, baseUrl: "" }),
    remedy: { type: "change_model", model: model.name, settings: { toolsInPrompt: true } },
  };
}

function examineRepairs({ model, serverInfo }: ModelEntry, { repairs, requests }: ModelHealth): Remark[] {
  // A rewrite is how a small model is meant to work, and nothing that the user could fix.
  const { salvaged_call: salvaged = 0, rewrite: _rewrites, ...others } = repairs;
  const remedy = { type: "test_model", model: model.name } as const;
  const remarks = [];
  // With the tools in the prompt, every call is meant to come as text.
  if (salvaged > 0 && salvaged >= requests * OFTEN_REPAIRED.share && !model.settings.toolsInPrompt) {
    const message = `Its server left ${salvaged} of its calls in the text, in ${requests} requests, because it does not parse this model's calls. aos runs them all the same.`;
    const fix = model.local ? parserFix({ server: serverInfo?.server }) : `aos models test ${model.name}`;
    remarks.push(warning(message, { fix, remedy }));
  }
  const total = Object.values(others).reduce((sum, count) => sum + count, 0);
  if (total >= OFTEN_REPAIRED.repairs && total >= requests * OFTEN_REPAIRED.share) {
    const message = `It needed ${total} repairs in ${requests} requests, most of them ${Object.keys(others)[0]?.replaceAll("_", " ")}.`;
    remarks.push(warning(message, { fix: `aos models test ${model.name}`, remedy }));
  }
  return remarks;
}

function examineWindow(entry: ModelEntry): Remark[] {
  const { model, listed, protocol } = entry;
  const size = model.capabilities.contextWindow;
  const claimed = claimedWindow(entry);
  if (listed?.unloaded) {
    const message = "It is not loaded, so LM Studio will choose its window, which may be as small as 4096 tokens.";
    const tokens = Math.min(size ?? WORKABLE_WINDOW, listed.trainedWindow ?? Infinity);
    return [warning(message, { fix: `lms load ${model.id} --context-length ${tokens}` })];
  }
  if (size === null) {
    if (!model.local) return [ok("Its window is not known.")];
    const fix = `aos models set ${model.name} --context-window TOKENS`;
    const remedy = { type: "edit_model", model: model.name } as const;
    return [warning("Neither its server nor a config gives its window.", { fix, remedy })];
  }
  if (claimed && size < claimed) {
    const message = `Its config claims a window of ${claimed} tokens, but ${size} are served. aos tells the agents ${size}.`;
    return [warning(message, serveMore(entry, claimed) ?? setWindow(entry, size))];
  }
  if (size < WORKABLE_WINDOW) {
    const message = `Its window of ${size} tokens leaves little room beside an agent's own prompt.`;
    return [warning(message, widen(entry, size))];
  }
  const served = servedWindow(entry);
  const unserved = protocol === "ollama" ? "aos has Ollama load it so" : "as configured: its server does not say";
  return [ok(`Its window is ${size} tokens (${served ? `${served} are served` : unserved}).`)];
}

/** Raises whichever holds the window down: what the server gives, or else the setting. */
function widen(entry: ModelEntry, size: number): Advice {
  const tokens = Math.min(WORKABLE_WINDOW, entry.listed?.trainedWindow ?? Infinity);
  const served = servedWindow(entry) ?? Infinity;
  if (size < tokens && size < served) return setWindow(entry, Math.min(tokens, served));
  return serveMore(entry, tokens) ?? { fix: "Choose a model with a longer window.", remedy: { type: "edit_models" } };
}

/** Undefined where no flag of the server would give more. */
function serveMore({ model, serverInfo, listed }: ModelEntry, wanted: number): Advice | undefined {
  const tokens = Math.min(wanted, listed?.trainedWindow ?? Infinity);
  if (!serverInfo?.server || serverInfo.server === "ollama" || tokens === model.capabilities.contextWindow)
    return undefined;
  const commands = {
    "llama.cpp": `llama-server -c ${tokens}`,
    vllm: `vllm serve ${model.id} --max-model-len ${tokens}`,
    sglang: `python -m sglang.launch_server --context-length ${tokens}`,
    lmstudio: `lms load ${model.id} --context-length ${tokens}`,
  };
  return { fix: commands[serverInfo.server] };
}

function setWindow({ model: { name } }: ModelEntry, contextWindow: number): Advice {
  return {
    fix: `aos models set ${name} --context-window ${contextWindow}`,
    remedy: { type: "change_model", model: name, settings: { contextWindow } },
  };
}

function claimedWindow({ model, configured }: ModelEntry): number | undefined {
  return model.settings.contextWindow ?? configured?.contextWindow;
}

function servedWindow({ serverInfo, listed }: ModelEntry): number | undefined {
  return serverInfo?.anyModel?.contextWindow ?? listed?.contextWindow;
}

function examineOutput({ model, configured, endpoint }: ModelEntry): Remark[] {
  const limit = model.settings.maxTokens ?? configured?.maxTokens;
  const needed = WORKABLE_MAX_TOKENS * (model.capabilities.reasoning ? 2 : 1);
  // In a window that small, the window is what must grow.
  const maxTokens = Math.min(2 * needed, Math.floor((model.capabilities.contextWindow ?? Infinity) / 2));
  if (!limit || limit >= needed || maxTokens < needed) return [];
  const message = `Its maxTokens of ${limit} is too low to finish a long reply or a file.`;
  if (!endpoint) return [warning(message, { fix: `Raise it to ${maxTokens} in the agent's own config.` })];
  const fix = `aos models set ${model.name} --max-tokens ${maxTokens}`;
  return [warning(message, { fix, remedy: { type: "change_model", model: model.name, settings: { maxTokens } } })];
}

import type { Input, Model, ModelSettings, Output } from "@aos/protocol";
import { connect, EXIT, Refusal } from "@aos/protocol/client";
import { dotted, duration } from "../terminal/format.ts";
import { type JsonFlag, report, reportDone } from "../terminal/output.ts";
import { indent, marked, style, warning } from "../terminal/style.ts";
import { type Cell, table } from "../terminal/table.ts";
import { describeModelSettings, windowSize } from "./model-settings.ts";

const LIST_SOURCES: Record<Output<"models.available">["source"], string> = {
  live: "",
  openrouter: "This provider has no list of its own, so these ids are from OpenRouter's.",
  configured: "This server has no list, so these are the ids that were configured for it.",
};

export async function listModels(flags: JsonFlag & { provider?: string; machine?: string }): Promise<void> {
  const { provider, machine } = flags;
  const place = machine === undefined ? { project: process.cwd() } : { machine };
  const result = await (await connect()).call("models.list", { provider, ...place });
  const { models, chosen, refusal, notices } = result;
  report(flags, result, () =>
    [
      models.length > 0 && modelTable(models, chosen),
      chosen && marked(style.accent("→"), `A new session ${machine ? `on ${machine}` : "here"} gets ${chosen}.`),
      [...new Set([...(refusal ? [refusal] : []), ...notices])].map(warning).join("\n"),
    ]
      .filter(Boolean)
      .join("\n\n"),
  );
}

export async function listAvailable(provider: string, flags: JsonFlag): Promise<void> {
  const result = await (await connect()).call("models.available", { provider });
  const list = result.models.length > 0 ? modelTable(result.models, null) : "It lists no models.";
  report(flags, result, () => `${list}\n\n${style.dim(LIST_SOURCES[result.source])}`.trimEnd());
}

export async function addModel(model: string, { json, ...settings }: JsonFlag & ModelSettings): Promise<void> {
  reportModel({ json }, await (await connect()).call("models.add", { model, ...settings }), "Added");
}

export async function setModel(model: string, flags: JsonFlag & ModelSettings & { unset?: string[] }): Promise<void> {
  const { json, unset = [], ...settings } = flags;
  const cleared = unset.map((flag) => [flag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()), null]);
  const changes = { ...Object.fromEntries(cleared), ...settings } as Omit<Input<"models.update">, "model">;
  if (Object.keys(changes).length === 0) throw new Refusal("Name a setting to change: see `aos models set --help`.");
  reportModel({ json }, await (await connect()).call("models.update", { model, ...changes }), "Changed");
}

export async function enableModel(model: string, flags: JsonFlag): Promise<void> {
  const enabled = await (await connect()).call("models.enable", { model });
  reportDone(flags, enabled, `Enabled ${enabled.name}. ${enabled.obstacle?.message ?? ""}`);
}

export async function disableModel(model: string, flags: JsonFlag): Promise<void> {
  const disabled = await (await connect()).call("models.disable", { model });
  reportDone(flags, disabled, `Disabled ${disabled.name}.`);
}

export async function removeModel(model: string, flags: JsonFlag): Promise<void> {
  const removed = await (await connect()).call("models.remove", { model });
  const stays = removed.discovered ? " Its provider still lists it, so it can be used until you disable it." : "";
  reportDone(flags, removed, `Removed ${removed.model}.${stays}`);
}

export async function defaultModel(model: string | undefined, flags: JsonFlag & { clear?: boolean }): Promise<void> {
  if (Boolean(model) === Boolean(flags.clear)) throw new Refusal("Give either a model or --clear.");
  const result = await (await connect()).call("models.default", { model: model ?? null });
  reportDone(flags, result, result.model ? `${result.model} is the default.` : "There is no default model now.");
}

export async function testModel(model: string, flags: JsonFlag): Promise<void> {
  const test = await (await connect()).call("models.test", { model });
  if (!test.ok) process.exitCode = EXIT.refused;
  const text = `${test.model}, in ${duration(test.durationMs)}\n${test.message}${test.fix ? `\nFix: ${test.fix}` : ""}`;
  report(flags, test, () => marked(test.ok ? style.good("✓") : style.bad("✗"), text));
}

function reportModel(flags: JsonFlag, model: Model, verb: string): void {
  report(
    flags,
    model,
    () => `${marked(style.good("✓"), `${verb} ${model.name}.`)}\n${indent(describeModelSettings(model))}`,
  );
}

function modelTable(models: Model[], chosen: string | null): string {
  const rows = models.map(({ name, local, capabilities, obstacle, isDefault, added, settings }): Cell[] => {
    const { tools, vision, contextWindow } = capabilities;
    const paint = obstacle ? style.dim : String;
    return [
      [name, name === chosen ? style.accent : paint],
      [local ? "local" : "cloud", paint],
      [windowSize(contextWindow), paint],
      [[tools && "tools", vision && "vision"].filter(Boolean).join(", "), paint],
      [dotted(obstacle?.label, isDefault && "default", added && "added", settings.roleHint), paint],
    ];
  });
  return table(rows, { head: ["Model", "Runs", "Window", "Can use", "Notes"], alignRight: [2] });
}

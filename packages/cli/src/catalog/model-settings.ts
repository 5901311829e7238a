import type { Model, Price } from "@aos/protocol";
import { nominalWindow } from "@aos/protocol/client";
import { compact } from "../terminal/format.ts";
import { facts } from "../terminal/table.ts";

const yesOrNo = (value: boolean | undefined): string | false => value !== undefined && (value ? "yes" : "no");

export function describeModelSettings({ settings, capabilities, obstacle }: Model): string {
  return facts([
    ["Kind", settings.kind],
    ["Role hint", settings.roleHint],
    ["Tools", yesOrNo(capabilities.tools)],
    ["Tools in prompt", yesOrNo(settings.toolsInPrompt)],
    ["Vision", yesOrNo(capabilities.vision)],
    ["Window", capabilities.contextWindow?.toString()],
    ["Max tokens", settings.maxTokens?.toString()],
    ["Temperature", settings.temperature?.toString()],
    ["Assist", settings.assist],
    ["Reasoning effort", settings.reasoningEffort],
    ["Price", settings.price && describePrice(settings.price)],
    ["Cannot be used", obstacle?.message],
  ]);
}

function describePrice({ input, output, cachedInput, cacheWrite }: Price): string {
  const rates = Object.entries({ in: input, out: output, cached: cachedInput, "written to the cache": cacheWrite });
  const known = rates.filter(([, rate]) => rate !== undefined).map(([use, rate]) => `$${rate} ${use}`);
  return `${known.join(", ")}, for a million tokens`;
}

export function windowSize(tokens: number | null): string {
  if (tokens === null) return "?";
  return compact(nominalWindow(tokens));
}

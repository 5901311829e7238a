import type { Model, ModelSettings } from "@aos/protocol";
import { nominalWindow } from "@aos/protocol/client";
import { compact } from "../terminal/format.ts";
import { facts } from "../terminal/table.ts";

const yesOrNo = (value: boolean | undefined): string | false => value !== undefined && (value ? "yes" : "no");

export function describeModelSettings({ settings, capabilities, obstacle }: Model): string {
  const price = ({ input, output, cachedInput }: NonNullable<ModelSettings["price"]>): string =>
    `$${input} in, $${output} out${cachedInput === undefined ? "" : `, $${cachedInput} cached`}, for a million tokens`;
  return facts([
    ["Kind", settings.kind],
    ["Role hint", settings.roleHint],
    ["Tools", yesOrNo(capabilities.tools)],
    ["Tools in prompt", yesOrNo(settings.toolsInPrompt)],
    ["Vision", yesOrNo(capabilities.vision)],
    ["Window", capabilities.contextWindow?.toString()],
    ["Max tokens", settings.maxTokens?.toString()],
    ["Temperature", settings.temperature?.toString()],
    ["Reasoning effort", settings.reasoningEffort],
    ["Price", settings.price && price(settings.price)],
    ["Cannot be used", obstacle?.message],
  ]);
}

export function windowSize(tokens: number | null): string {
  if (tokens === null) return "?";
  return compact(nominalWindow(tokens));
}

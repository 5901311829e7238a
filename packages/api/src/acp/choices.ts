import type * as acp from "@agentclientprotocol/sdk";
import { Mode, type Output, Refusal, type Session } from "@aos/protocol";

const MODES: Record<Mode, { name: string; description: string }> = {
  ask: { name: "Ask first", description: "Asks before each edit and command" },
  edits: { name: "Edits", description: "Edits the project unasked, and asks before commands" },
  auto: { name: "Auto", description: "Also runs commands unasked, inside a sandbox" },
  full: { name: "Full access", description: "Asks about nothing" },
};

/** For editors that know modes only in this older form. */
export function describeModes(current: Mode): acp.SessionModeState {
  return { currentModeId: current, availableModes: Mode.options.map((id) => ({ id, ...MODES[id] })) };
}

export function describeChoices(
  session: Session,
  { models, chosen }: Output<"models.list">,
): acp.SessionConfigOption[] {
  const modes = Mode.options.map((value) => ({ value, ...MODES[value] }));
  const current = chosen ?? session.pinnedModel ?? session.model ?? "";
  const usable = models.filter(({ name, obstacle }) => !obstacle && name !== current).map(({ name }) => name);
  // An editor can show only a value that is on the list, so the current one is there even if it cannot be used.
  const names = [current, ...usable].toSorted().map((name) => ({ value: name, name: name || "No model" }));
  return [
    { type: "select", id: "mode", name: "Mode", category: "mode", currentValue: session.mode, options: modes },
    { type: "select", id: "model", name: "Model", category: "model", currentValue: current, options: names },
  ];
}

export function choiceOf(option: string, value: string): { model: string } | { mode: Mode } {
  if (option === "model") return { model: value };
  if (option !== "mode") throw new Refusal(`There is no option "${option}", only mode and model.`);
  const mode = Mode.options.find((each) => each === value);
  if (!mode) throw new Refusal(`There is no mode "${value}", only ${Mode.options.join(", ")}.`);
  return { mode };
}

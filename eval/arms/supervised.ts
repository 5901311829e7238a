import { EventBody } from "@aos/protocol";
import { type Arm, jsonLines } from "./arm.ts";

/** `aos run` with its default settings. It gets no `--check`, which would be a hint that the bare agent lacks. */
export const SUPERVISED: Arm = {
  launch({ cell, conditions, model, prompt }) {
    const aos = cell.checkout("packages/cli/bin/aos");
    const setUp = conditions.toolsInPrompt ? [[aos, "models", "set", model, "--tools-in-prompt"]] : [];
    const run = [aos, "run", "--json", "--agent", conditions.agent, "--mode", "full", "--model", model, prompt];
    return { commands: [...setUp, run], cleanUp: [aos, "worker", "stop"] };
  },
  read({ stdout }) {
    const events = jsonLines(stdout).flatMap((line) => EventBody.safeParse(line).data ?? []);
    const end = events.findLast((event) => event.type === "turn.ended");
    return {
      finished: end?.outcome === "done",
      ending: end?.reason ?? end?.outcome ?? "error",
      finishReason: end?.finishReason ?? null,
      text: end?.text ?? "",
      repairs: events.flatMap((event) => (event.type === "repair" ? [event.kind] : [])),
    };
  },
};

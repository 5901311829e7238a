import { EventBody } from "@aos/protocol";
import { type Arm, jsonLines } from "./arm.ts";

/** `aos run`, with its default settings but for what the run's supervision names. */
export const SUPERVISED: Arm = {
  launch({ cell, conditions, supervision, model, prompt, checkSocket }) {
    const { toolsInPrompt, assist, attempts, without } = supervision;
    const aos = cell.checkout("packages/cli/bin/aos");
    if (without.length > 0) cell.write("home", { ".agent-os/settings.json": JSON.stringify({ assist: { without } }) });
    const choices = [...(toolsInPrompt ? ["--tools-in-prompt"] : []), ...(assist ? ["--assist", assist] : [])];
    const setUp = choices.length > 0 ? [[aos, "models", "set", model, ...choices]] : [];

    const run = [aos, "run", "--json", "--agent", conditions.agent, "--mode", "full", "--model", model];
    if (attempts > 1) run.push("--attempts", String(attempts));
    if (checkSocket) {
      const words = [cell.checkout("eval/confinement/ask-check.ts"), checkSocket];
      run.push("--check", `node ${words.map(quoted).join(" ")}`);
    }
    return { commands: [...setUp, [...run, "--", prompt]], cleanUp: [aos, "worker", "stop"] };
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

function quoted(word: string): string {
  return `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

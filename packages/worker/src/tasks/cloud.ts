import type { Turn } from "../turn/turn.ts";

/** Asked in every mode: people choose a local model so that their code stays with them. */
export function askToLeaveThisMachine(turn: Turn, model: string, what: string, detail = ""): Promise<boolean> {
  const question = {
    title: `Send ${what} to ${model}`,
    why: "This session has run on a local model, and that is a cloud model.",
    scope: `sending this session's work to ${model}`,
    detail,
    detailKind: "text",
  } as const;
  return turn.ask(question, turn.signal, "with the model that you want named by --model");
}

import type { Question } from "./approvals.ts";

/** Asked in every mode: people choose a local model so that their code stays with them. */
export function cloudQuestion(model: string, what: string, detail = ""): Question {
  return {
    about: "cloud",
    title: `Send ${what} to ${model}`,
    why: "This session has run on a local model, and that is a cloud model.",
    scope: `sending this session's work to ${model}`,
    detail,
    detailKind: "text",
  };
}

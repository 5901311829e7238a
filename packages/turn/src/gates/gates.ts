import type { Verdict } from "@aos/protocol";
import { judgeText, MISFIRED_WORK, readOrder, shirking } from "@aos/replies";
import type { Objection } from "../endings/cause.ts";
import type { Project, TurnSpec } from "../ports.ts";
import type { Step } from "../tools/step.ts";

export interface Facts {
  spec: TurnSpec;
  project: Project;
  replies: string[];
  history: Step[];
  unresolvedEdits: string[];
  verdict: Verdict | undefined;
}

type Gate = (facts: Facts) => Objection | undefined;

const USUAL_TOOLS = ["read", "write", "edit", "bash"].map((name) => ({ name }));

const projectIsThere: Gate = ({ project }) =>
  project.has(".") ? undefined : { kind: "project_deleted", path: project.path };

const replyIsFinal: Gate = ({ spec, replies }) => {
  const fault = spec.isMended ? undefined : judgeText(replies.at(-1) ?? "", USUAL_TOOLS);
  return fault && { kind: "faulty_reply", fault };
};

const lostCallWasSentAgain: Gate = ({ history, replies }) => {
  const last = history.at(-1);
  if (last?.kind !== "lost" || (last.how === "broken" && !shirking(replies.at(-1) ?? ""))) return undefined;
  return { kind: "call_lost", how: last.how };
};

const orderWasActedOn: Gate = ({ spec, history, replies, project }) => {
  const order = readOrder(spec.prompt);
  if (!order?.leaves || spec.role === "analyst" || history.some((step) => "call" in step)) return undefined;
  if (order.leaves === (project.has(order.file) ? "present" : "absent")) return undefined;
  const fault = history.length > 0 ? MISFIRED_WORK : replies.map(shirking).find(Boolean);
  return fault && { kind: "faulty_reply", fault };
};

const editsLanded: Gate = ({ unresolvedEdits: files }) =>
  files.length > 0 ? { kind: "edits_failed", files } : undefined;

const verdictWasGiven: Gate = ({ spec, verdict }) =>
  spec.role === "analyst" && !verdict ? { kind: "verdict_missing" } : undefined;

const GATES = [projectIsThere, replyIsFinal, lostCallWasSentAgain, orderWasActedOn, editsLanded, verdictWasGiven];

export function firstObjection(facts: Facts): Objection | undefined {
  return GATES.values()
    .map((gate) => gate(facts))
    .find(Boolean);
}

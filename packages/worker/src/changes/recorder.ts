import { lstatSync } from "node:fs";
import { fileId } from "@aos/protocol";
import type { TurnPorts } from "@aos/turn";
import type { Recorder } from "@aos/workspace";
import type { ActiveTurn } from "../sessions/session.ts";
import type { Task } from "../tasks/task.ts";
import { stepOf } from "./steps.ts";

/** By then the gateway has passed the first request on. */
const WARM_UP_DELAY_MS = 50;

const recorders = new WeakMap<ActiveTurn, Recorder>();

/** Records a task's changes. Those of a member go into its leader's record. */
export function changeRecorder(task: Task): TurnPorts["changes"] {
  const { services, session, message } = task;
  const { record } = session;
  const leader = message.parent && recorders.get(message.parent.turn);
  const recorder = leader?.forMember() ?? services.changes.record(record, record.turns, outputTest(message.outputs));
  recorders.set(task, recorder);
  let history: ReturnType<typeof services.changes.history> | undefined;
  let warmingUp: NodeJS.Timeout | undefined;
  return {
    prepare() {
      if (record.role === "coder") warmingUp = setTimeout(() => void recorder.warmUp(), WARM_UP_DELAY_MS);
    },
    async before({ callId, action }) {
      const step = stepOf(action);
      if (step) await recorder.begin(callId, step);
    },
    after: (callId) => recorder.end(callId),
    disown: (callId) => recorder.disown(callId),
    get filesEdited() {
      return recorder.files;
    },
    revisions: async () => recorder.revisions(),
    async textBeforeWork(name) {
      history ??= services.changes.history(record);
      return history.textBefore(record.unfinished?.firstTurn ?? record.turns, name);
    },
    get warnings() {
      return recorder.warnings;
    },
    close() {
      clearTimeout(warmingUp);
      return recorder.close();
    },
  };
}

/** With `aos run > log.txt` in the project, that file would otherwise pass for the model's work. */
function outputTest(outputs: string[] = []): ((path: Buffer) => boolean) | undefined {
  if (outputs.length === 0) return undefined;
  return (path) => {
    try {
      return outputs.includes(fileId(lstatSync(path)));
    } catch {
      return false;
    }
  };
}

/** The files of a task's latest attempt that another session may have changed. */
export function disputedFiles(task: Task): string[] {
  return recorders.get(task)?.disputed ?? [];
}

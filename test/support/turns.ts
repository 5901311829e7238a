import { rmSync, readdirSync } from "node:fs";
import { join } from "node:path";
import {
  type CallBuilders,
  callsFor,
  type Script,
  type ScriptedReply,
  type SeenRequest,
  toolResults,
} from "@aos/scripted";
import { afterAll, beforeAll, beforeEach, vi } from "vitest";
import { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox.ts";

type Step = ScriptedReply | ((call: CallBuilders, request: SeenRequest) => ScriptedReply | Promise<ScriptedReply>);

export const FINISHED = { text: "That is finished." };
export const NEVER = () => new Promise<never>(() => {});

/** Plays the steps in order, one a request, and the last one from then on. */
export function inOrder(...steps: Step[]): Script {
  let next = 0;
  return (request) => {
    const step = steps[Math.min(next++, steps.length - 1)] ?? FINISHED;
    return typeof step === "function" ? step(callsFor(request.body), request) : step;
  };
}

export function httpError(status: number, message: string): ScriptedReply {
  return { error: { status, body: { error: { message } } } };
}

/** Waits for something that another process does. */
export function eventually<Value>(check: () => Value | Promise<Value>) {
  return vi.waitFor(check, { timeout: 60_000, interval: 25 });
}

export function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function withTurns(box: Sandbox, agent: string) {
  return {
    ...box,
    play: (...steps: Step[]) => box.server.play(inOrder(...steps)),
    playByModel: (scripts: Record<string, Script>) =>
      box.server.play((request) => scripts[request.body.model]!(request)),
    requestsTo: (model: string) => box.server.requests.filter(({ body }) => body.model === model),
    /** Waits until the session has ended its turn or needs an approval, and gives it. */
    async settled(sessionId: string) {
      const client = await box.connect();
      return client.call("sessions.wait", { sessionId, waitMs: 60_000 }).finally(() => client.close());
    },
    /** `aos run`, in full mode unless the flags say otherwise. */
    run: (...flags: string[]) => box.json(["run", "--agent", agent, "--mode", "full", ...flags, "Do the task."]),
    /** `aos spawn`, likewise. Gives the session's id. */
    async spawn(...flags: string[]): Promise<string> {
      const { last, stderr } = await box.json([
        "spawn",
        ".",
        "--agent",
        agent,
        "--mode",
        "full",
        ...flags,
        "Do the task.",
      ]);
      if (!last) throw new Error(stderr);
      return last.sessionId;
    },
    /** The latest tool result that the model was sent, in the request given or the last. */
    told: (request = -1) => toolResults(box.server.requests.at(request)!.body).at(-1),
    /** The whole conversation in that request. */
    sent: (request = -1) => JSON.stringify(box.server.requests.at(request)!.body.messages),
    offered: (request = -1) => box.server.requests.at(request)!.body.tools?.map((tool) => tool.function.name) ?? [],
    log: () => box.read(join(box.home, ".agent-os/chat/worker.log")) ?? "",
  };
}

/**
 * One sandbox and one warm agent for a whole suite, with the project and the settings reset before each test.
 * A test runs on every agent only if the agent has a part in what it shows. The others run on Pi, which starts soonest.
 */
export function useSandbox(agent: string, options: SandboxOptions = {}) {
  const box = {} as ReturnType<typeof withTurns>;
  beforeAll(async () => void Object.assign(box, withTurns(await createSandbox(options), agent)));
  beforeEach(() => {
    for (const name of readdirSync(box.project)) rmSync(join(box.project, name), { recursive: true });
    box.writeSettings(options.settings);
  });
  afterAll(() => box[Symbol.asyncDispose]());
  return box;
}

export function ofType<Event extends { type: string }>(events: Event[], type: string) {
  return events.filter((event) => event.type === type);
}

export function textOf(events: { type: string; text?: string }[]) {
  return ofType(events, "text")
    .map(({ text }) => text)
    .join("");
}

import type { Activity, AgentEvent, Failure, GatewayReport, ReplyStop } from "@aos/protocol";

/** What is known of one run of the agent. Its ending and its activity line both follow from this alone. */
export interface RunState {
  /** The model bypasses the gateway, so only the driver tells of its requests. */
  direct: boolean;
  requests: number;
  request: "none" | "queued" | "waiting" | "streaming" | "retrying";
  toolsRunning: number;
  compacting: boolean;
  /** A compaction finished, and no reply with content has followed. */
  justCompacted: boolean;
  compactionError?: string;
  /** The session's own latest reply. It has no `stop` while it streams. */
  reply?: { text: string; stop?: ReplyStop; error?: string; followsTool: boolean };
  finishReason?: string;
  /** Why the gateway gave up on the session's latest reply. */
  failure?: Failure;
  /** Why it gave up on the latest request beside the conversation: a summary, or a subagent's. */
  sideRequestFailure?: Failure;
  lastSignOfLife: number;
}

export type RunEvent = AgentEvent | GatewayReport | { type: "tool.started" | "tool.finished" };

/** The agent's own work between requests, starting up included, is slow on a busy machine, and never stalls sooner. */
const MIN_AGENT_STALL_MS = 120_000;

export function startRun(direct: boolean, now: number): RunState {
  return {
    direct,
    requests: 0,
    request: "none",
    toolsRunning: 0,
    compacting: false,
    justCompacted: false,
    lastSignOfLife: now,
  };
}

export function reduce(state: RunState, event: RunEvent, now: number): RunState {
  const next = { ...state, ...changesFrom(state, event) };
  return isSignOfLife(state, event) ? { ...next, lastSignOfLife: now } : next;
}

function changesFrom(state: RunState, event: RunEvent): Partial<RunState> {
  const { reply, direct, requests, request } = state;
  const streaming = { request: direct || request === "waiting" ? "streaming" : request } as const;
  switch (event.type) {
    case "queued":
    case "retrying":
      return { request: event.type };
    case "waiting":
      return { request: "waiting", requests: requests + 1 };
    case "alive":
    case "reasoning":
      return streaming;
    case "reply.started":
      return {
        reply: { text: "", followsTool: reply?.stop === "tool_calls" },
        ...(direct && { request: "waiting", requests: requests + 1 }),
      };
    case "text":
      return {
        ...streaming,
        reply: { followsTool: false, ...reply, text: (reply?.text ?? "") + event.text },
        justCompacted: state.justCompacted && !event.text.trim(),
      };
    case "reply.ended":
      return {
        reply: { text: "", followsTool: false, ...reply, stop: event.stop, error: event.error },
        justCompacted: state.justCompacted && event.stop !== "tool_calls",
        ...(direct && { request: "none", finishReason: event.stop }),
      };
    case "replied":
      return {
        request: "none",
        sideRequestFailure: undefined,
        ...(!event.aside && { finishReason: event.finishReason, failure: undefined }),
      };
    case "gave_up":
      if (event.aside) return { request: "none", sideRequestFailure: event };
      return { request: "none", finishReason: event.finishReason, failure: event };
    case "tool.started":
      return { request: "none", toolsRunning: state.toolsRunning + 1 };
    case "tool.finished":
      return { toolsRunning: Math.max(0, state.toolsRunning - 1) };
    case "compaction.started":
      return { compacting: true };
    case "compaction.finished":
      return { compacting: false, justCompacted: event.error === undefined, compactionError: event.error };
    default:
      return {};
  }
}

/** A retry does not count, so that the wait adds up across retries. Leaving a queue starts the wait anew. */
function isSignOfLife({ request }: RunState, { type }: RunEvent): boolean {
  if (type === "waiting") return request !== "retrying" && request !== "waiting";
  return type !== "retrying" && type !== "repair" && type !== "usage" && type !== "queued";
}

/** When the run counts as stalled. Never in a queue, or while only a tool runs or waits for its approval. */
export function stallDeadline(state: RunState, stallMs: number): number {
  const { request, toolsRunning, compacting, direct, requests, lastSignOfLife } = state;
  if (request === "queued" || (request === "none" && toolsRunning > 0)) return Infinity;
  const waitsForModel = request !== "none" || compacting || (direct && requests > 0);
  return lastSignOfLife + (waitsForModel ? stallMs : Math.max(stallMs, MIN_AGENT_STALL_MS));
}

export function activityOf({ request, requests, compacting, toolsRunning }: RunState): Activity | undefined {
  if (request === "queued" || request === "retrying") return request;
  if (compacting) return "compacting";
  if (request !== "none") return request;
  if (toolsRunning > 0) return "tool";
  return requests === 0 ? "starting" : undefined;
}

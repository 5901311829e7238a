export { type AgentExit, type AgentProcess, spawnAgent, type ToolWatch } from "./agent-process.ts";
export { bypassProxyForLoopback } from "./loopback.ts";
export { MOST_RUNS, type Pooled, ProcessPool } from "./pool.ts";

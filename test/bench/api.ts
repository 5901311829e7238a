// Times REST, SSE, AG-UI and MCP alone, over a fake worker, on small and ten times larger inputs: node test/bench/api.ts
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { anEnding, aSession, playing, serveFake } from "../../packages/api/test/fake-worker.ts";
import { AOS, createSandbox } from "../support/sandbox.ts";

const RUNS = 15;
/** Linear time gives 10. */
const MAX_GROWTH = 20;

async function median(run: () => Promise<unknown>): Promise<number> {
  await run();
  const times: number[] = [];
  while (times.length < RUNS) {
    const start = performance.now();
    await run();
    times.push(performance.now() - start);
  }
  return times.toSorted((one, other) => one - other)[Math.floor(RUNS / 2)] ?? NaN;
}

async function readUntil(response: Promise<Response>, marker: string): Promise<void> {
  let tail = "";
  for await (const text of (await response).body?.pipeThrough(new TextDecoderStream()) ?? []) {
    tail = tail.slice(-marker.length) + text;
    if (tail.includes(marker)) return;
  }
  throw new Error(`The answer lacks ${marker}.`);
}

async function timeInterfaces(scale: number): Promise<Map<string, number>> {
  const sessions = Array.from({ length: 100 * scale }, (_, index) => aSession({ sessionId: `s${index}` }));
  const words = Array.from({ length: 2000 * scale }, () => ({ type: "text" as const, text: "word " }));
  const prompt = "word ".repeat(60_000 * scale);
  await using server = await serveFake({
    ...playing([...words, { type: "turn.ended", ...anEnding() }]),
    "sessions.list": () => ({ version: 1, sessions }),
  });
  const mcp = new Client({ name: "bench", version: "1" });
  const requestInit = { headers: server.headers };
  await mcp.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  const post = (path: string, body: object) => server.request(path, { method: "POST", body: JSON.stringify(body) });
  const callTool = async (name: string, input: Record<string, unknown>) => {
    if ((await mcp.callTool({ name, arguments: input })).isError) throw new Error(`${name} failed.`);
  };
  const run = { threadId: "t", runId: "r", messages: [{ id: "1", role: "user", content: "Go." }] };
  const cases = {
    "REST, 100 sessions": () => readUntil(server.request("/api/sessions"), `"s${sessions.length - 1}"`),
    "REST, a 300 kB prompt": () => readUntil(post("/api/sessions/s1/turns", { prompt }), '"turn"'),
    "SSE, 2,000 events": () => readUntil(server.request("/api/sessions/s1/events"), "turn.ended"),
    "AG-UI, 2,000 events": () => readUntil(post("/api/ag-ui", run), "RUN_FINISHED"),
    "MCP, 100 tasks": () => callTool("list_tasks", {}),
    "MCP, a 300 kB prompt": () => callTool("send_message", { sessionId: "s1", prompt }),
  };
  const times = new Map<string, number>();
  for (const [name, once] of Object.entries(cases)) times.set(name, await median(once));
  await mcp.close();
  return times;
}

const [small, large] = [await timeInterfaces(1), await timeInterfaces(10)];
for (const [name, ms] of small) {
  const largeMs = large.get(name) ?? NaN;
  console.log(`${name}: ${ms.toFixed(1)} ms, and ${largeMs.toFixed(1)} ms for ten times that (medians of ${RUNS})`);
  if (!(largeMs < ms * MAX_GROWTH)) process.exitCode = 1;
}

await using sandbox = await createSandbox();
const startMs = await median(async () => {
  const mcp = new Client({ name: "bench", version: "1" });
  await mcp.connect(new StdioClientTransport({ command: AOS, args: ["mcp"], env: sandbox.env }));
  await mcp.listTools();
  await mcp.close();
});
console.log(`aos mcp starts, lists its tools and exits: ${startMs.toFixed(0)} ms (median of ${RUNS})`);

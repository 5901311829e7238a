import type { Command } from "commander";
import type { ServeFlags } from "../services/servers.ts";
import type { JsonFlag } from "../terminal/output.ts";
import { define, defineReport, modeOption, wholeNumber } from "./define.ts";

const servers = () => import("../services/servers.ts");
const worker = () => import("../services/worker.ts");

export function addServiceCommands(program: Command): void {
  defineReport(program, "gateway", "Serve the repairing gateway to any OpenAI client", "aos gateway --json").action(
    async (flags: JsonFlag) => (await servers()).openGateway(flags),
  );
  defineReport(program, "serve", "Serve REST, AG-UI and MCP on loopback", "aos serve --port 7411 --json")
    .option("--port <port>", "the port to listen on", wholeNumber(0))
    .addOption(modeOption("the widest mode for tasks spawned over MCP"))
    .action(async (flags: ServeFlags) => (await servers()).serve(flags));

  const group = define(program, "worker", "Start, stop or inspect the background worker", "aos worker status");
  defineReport(group, "start", "Start the worker ahead of need", "aos worker start").action(async (flags: JsonFlag) =>
    (await worker()).startWorker(flags),
  );
  defineReport(group, "stop", "Stop every turn, and the worker", "aos worker stop").action(async (flags: JsonFlag) =>
    (await worker()).stopWorker(flags),
  );
  defineReport(group, "status", "Say whether the worker runs", "aos worker status --json").action(
    async (flags: JsonFlag) => (await worker()).showWorker(flags),
  );
}

import type { Command } from "commander";
import { define, defineReport, lazy, modeOption, wholeNumber } from "./define.ts";
import { addJoinCommands } from "./machines.ts";
import { withChoices } from "./turns.ts";

const servers = () => import("../services/servers.ts");
const worker = () => import("../services/worker.ts");

export function addServiceCommands(program: Command): void {
  defineReport(program, "ui", "Open the web app, already signed in", "aos ui")
    .option("--port <port>", "the port to listen on", wholeNumber(0))
    .option("--no-open", "only print the link")
    .action(lazy(servers, "openUi"));

  defineReport(program, "serve", "Serve REST, AG-UI and MCP on loopback", "aos serve --port 7411 --json")
    .option("--port <port>", "the port to listen on", wholeNumber(0))
    .addOption(modeOption("the widest mode for tasks spawned over MCP"))
    .action(lazy(servers, "serve"));

  define(program, "mcp", "Serve MCP on standard input and output", "aos mcp --mode full")
    .addOption(modeOption("the widest mode for its tasks, edits unless given"))
    .action(lazy(servers, "serveMcp"));

  withChoices(
    define(program, "acp", "Be an editor's agent, over ACP", "aos acp", 'aos acp --mode auto --check "npm test"'),
  ).action(lazy(servers, "serveAcp"));

  defineReport(
    program,
    "gateway",
    "Serve the repairing gateway to OpenAI and Anthropic clients",
    "aos gateway --json",
  ).action(lazy(servers, "openGateway"));

  const group = define(program, "worker", "Start, stop or inspect the background worker", "aos worker status");
  defineReport(group, "start", "Start the worker ahead of need", "aos worker start").action(
    lazy(worker, "startWorker"),
  );
  defineReport(group, "stop", "Stop every turn, and the worker", "aos worker stop").action(lazy(worker, "stopWorker"));
  defineReport(group, "status", "Say whether the worker runs", "aos worker status --json").action(
    lazy(worker, "showWorker"),
  );
  addJoinCommands(group);
}

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AgentModel, modelName, Refusal } from "@aos/protocol";
import type { DriverOptions, TerminalCommand, TerminalHost, TerminalSpec } from "../../driver.ts";
import { LEAN_PROMPT, LEAN_SETTINGS, LEAN_TOOL_NAMES } from "../gateway/lean.ts";
import { GatewayLink } from "../gateway/link.ts";
import { projectInstructions } from "../instructions.ts";
import { HOOK_TIMEOUT_SECONDS, writeLaunchConfig } from "../launch.ts";
import { locateClaude } from "../locate.ts";
import { DEFAULT_MODEL } from "../login.ts";
import { TOOL_HOOKS } from "../tools/tool-hooks.ts";
import { checkVersion } from "../version.ts";
import { serveHooks } from "./hook-server.ts";
import { TerminalTurns } from "./terminal-turns.ts";

/** If the worker is gone, these block what they guard. */
const GATES = ["UserPromptSubmit", "PreToolUse"];
const HOOKS = [...TOOL_HOOKS, "UserPromptSubmit", "Stop", "StopFailure", "Interrupt", "SessionEnd"];
const NEWS_HOOKS = ["PreCompact", "PostCompact", "PostModelSwitch"];
const COMMANDS =
  /^(-h|--help|-v|--version|accept-program|agents|attach|auth|auto-mode|doctor|gateway|import|install|logs|mcp|plugins?|purge|respawn|rm|setup-token|stop|kill|ultrareview|update|upgrade)$/;
/** These would replace aos's hooks or switch them off, or move the work where the worker does not look. */
const UNSUPERVISED = /^(--settings|--bare|--safe-mode|--bg|--background|--cloud|--desktop|--worktree|-w)$/;
const VARIABLES = {
  // The worker goes by turns, so no call may run between them.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  CLAUDE_CODE_EAGER_FLUSH: "1",
  // A suggested prompt costs a request that looks like the turn's own.
  CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION: "false",
};

/** Claude Code's own interface, with hooks that report to the worker. */
export async function openTerminal(
  options: DriverOptions,
  spec: TerminalSpec,
  host: TerminalHost,
  closed: AbortSignal,
): Promise<TerminalCommand> {
  const command = locateClaude(spec.env);
  if (COMMANDS.test(spec.args[0] ?? "")) return { command, args: spec.args, env: spec.env };
  const names = optionNames(spec.args);
  const refused = names.find((name) => UNSUPERVISED.test(name));
  if (refused) throw new Refusal(`aos cannot supervise Claude Code with ${refused}.`);
  await checkVersion(command, spec.env);

  const { model, name, args } = chooseModel(spec, names);
  const gateway = new GatewayLink(options, () => host.models());
  const turns = new TerminalTurns(spec, host, gateway, name);
  const url = await serveHooks((input) => turns.answer(input), closed);
  const hooks = [...HOOKS, ...NEWS_HOOKS].map((event) => {
    const onFailure = GATES.includes(event) ? "block" : "continue";
    return [event, [{ hooks: [{ type: "http", url, timeout: HOOK_TIMEOUT_SECONDS, onFailure }] }]] as const;
  });
  const hasInstructions = spec.trusted || isTyped("--append-system-prompt", names);
  const config = writeLaunchConfig(options, {
    ...spec,
    model,
    token: gateway.ownToken,
    mcpServers: options.settings().mcpServers,
    instructions: hasInstructions ? "" : projectInstructions(spec.cwd).join("\n\n"),
    variables: VARIABLES,
    settings: { ...(model?.local && LEAN_SETTINGS), hooks: Object.fromEntries(hooks) },
  });
  closed.addEventListener("abort", () => {
    turns.close();
    config[Symbol.dispose]();
  });
  const lean = model?.local ? leanArguments(names) : [];
  const noticeFile = names.includes("-p") || names.includes("--print") ? join(config.folder, "notice.txt") : undefined;
  if (noticeFile) turns.onEarlyEnd = (notice) => writeFileSync(noticeFile, notice);
  return { command, args: [...config.args, ...lean, ...args], env: config.env, noticeFile };
}

function optionNames(args: string[]): string[] {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  return args.slice(0, end).map((word) => word.split("=", 1).join());
}

/** A model of the catalog goes through the gateway. Any other name, such as "opus", is left to Claude Code. */
function chooseModel(spec: TerminalSpec, names: string[]): { model?: AgentModel; name: string; args: string[] } {
  const { args, model: usual } = spec;
  const at = names.lastIndexOf("--model");
  if (at === -1) return { model: usual, name: usual ? modelName(usual) : `claude/${DEFAULT_MODEL}`, args };
  const [, joined] = /=(.*)/s.exec(args[at] ?? "") ?? [];
  const typed = joined ?? args[at + 1] ?? "";
  const model = spec.models.find((each) => !each.direct && modelName(each) === typed);
  if (model) return { model, name: typed, args: args.toSpliced(at, joined === undefined ? 2 : 1) };
  // Otherwise a slip in a local model's name would send the conversation to Anthropic.
  if (/^[^:]+\//.test(typed))
    throw new Refusal(`Claude Code cannot run ${typed}. \`aos models\` lists the catalog.`, "not_found");
  return { name: `claude/${typed}`, args };
}

/** A local model gets a short prompt and few tools, unless the user's own options say otherwise. */
function leanArguments(names: string[]): string[] {
  const tools = [...LEAN_TOOL_NAMES, "AskUserQuestion", "ExitPlanMode"];
  return Object.entries({ "--system-prompt": LEAN_PROMPT, "--tools": tools.join() })
    .filter(([option]) => !isTyped(option, names))
    .map(([option, value]) => `${option}=${value}`);
}

function isTyped(option: string, names: string[]): boolean {
  return names.includes(option) || names.includes(`${option}-file`);
}

import { randomUUID } from "node:crypto";
import { MAX_TIMER_MS } from "@aos/protocol";
import type { DriverOptions } from "../../driver.ts";
import { type AgentExit, type AgentProcess, type Pooled, spawnAgent } from "../../process/index.ts";
import { NO_TURN } from "../../runs.ts";
import { LEAN_PROMPT, LEAN_SETTINGS } from "../gateway/lean.ts";
import { GatewayLink } from "../gateway/link.ts";
import { HOOK_TIMEOUT_SECONDS, type LaunchConfig, writeLaunchConfig } from "../launch.ts";
import { TOOL_HOOKS, type ToolHooks } from "../tools/tool-hooks.ts";
import type { ControlRequest, HookInput, HookOutput, OutputMessage } from "../wire.ts";
import { ControlChannel } from "./control.ts";
import type { Setup } from "./setup.ts";
import { answerMcp, SERVER_NAME } from "./worker-tools.ts";

const HOOKS = [...TOOL_HOOKS, "UserPromptSubmit", "PreCompact", "PostCompact"];
const STREAM_JSON = ["--print", "--input-format=stream-json", "--output-format=stream-json", "--verbose"];
const VARIABLES = {
  // A turn is over when its reply ends, so nothing may go on in the background.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  // The worker judges each command as one that starts in the project.
  CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR: "1",
  CLAUDE_AGENT_SDK_MCP_NO_PREFIX: "1",
  // Another process may resume the conversation at once.
  CLAUDE_CODE_EAGER_FLUSH: "1",
};
/** A model may edit a CLAUDE.md, which could then import the project's private files. */
const NOT_IMPORTED = ["**/.env", "**/.env.*", "**/.{npmrc,yarnrc.yml,pypirc,netrc,git-credentials}", "**/.git/config"];
/** A skill's inline commands and the memory's files would pass by the worker. */
const SETTINGS = { disableSkillShellExecution: true, autoMemoryEnabled: false, claudeMdExcludes: NOT_IMPORTED };

/** What a process tells the run that it works on. */
export interface RunListener {
  readonly tools: ToolHooks;
  hear(message: OutputMessage): void;
  hook(input: HookInput): Promise<HookOutput>;
  callTool(toolUseId: string): Promise<{ ok: boolean; output: string }>;
}

/** One headless Claude Code. It does one run at a time, in one folder, and holds one conversation. */
export class ClaudeProcess implements Pooled {
  readonly setup: Setup;
  readonly agent: AgentProcess;
  readonly exited: Promise<AgentExit>;
  readonly gateway: GatewayLink;
  /** The conversation that it holds, if it holds one. */
  conversation: string | undefined;
  listener: RunListener | undefined;
  runs = 0;
  lastRunAt = 0;
  /** Settles when it can take a prompt. Never settles if it exits first. */
  ready: Promise<void>;
  /** Why it refused to start, in its own words. */
  complaint: string | undefined;
  readonly config: LaunchConfig;
  readonly #control: ControlChannel;
  #cleared: (() => void) | undefined;
  #isEnding = false;

  constructor(options: DriverOptions, setup: Setup, conversation?: string) {
    const { binary, cwd, model, builtInTools, readOnly } = setup;
    this.setup = setup;
    this.conversation = conversation;
    this.gateway = new GatewayLink(options, () => [model]);
    const settings = { ...SETTINGS, ...(model.local && LEAN_SETTINGS) };
    const config = writeLaunchConfig(options, {
      ...setup,
      token: this.gateway.ownToken,
      variables: VARIABLES,
      settings,
    });
    this.config = config;
    const args = [...STREAM_JSON, "--include-partial-messages", ...config.args, `--tools=${builtInTools.join()}`];
    args.push("--permission-mode=manual", "--permission-prompt-tool=stdio");
    if (readOnly) args.push("--strict-mcp-config");
    if (conversation) args.push(`--resume=${conversation}`);
    this.agent = spawnAgent({ command: binary, args, cwd, env: config.env });
    this.exited = this.agent.exited.finally(() => {
      this.#isEnding = true;
      config[Symbol.dispose]();
    });
    this.#control = new ControlChannel(this.agent, {
      hear: (message) => this.#hear(message),
      answer: (request) => this.#answer(request),
    });
    this.ready = this.#initialize();
    this.ready.catch(() => void this.end());
  }

  get isUsable(): boolean {
    return !this.#isEnding;
  }

  /** Gives the id by which a result says that it answers this message. */
  say(content: string | object[], fields: object = {}): string {
    const uuid = randomUUID();
    this.#control.send({ type: "user", uuid, parent_tool_use_id: null, message: { role: "user", content }, ...fields });
    return uuid;
  }

  /** Begins a new conversation. */
  clear(): void {
    if (this.conversation === undefined) return;
    this.conversation = undefined;
    this.ready = new Promise((resolve) => (this.#cleared = resolve));
    this.say("/clear");
  }

  interrupt(): void {
    this.#control.request({ subtype: "interrupt", cancel_queued: true }).catch(() => void this.end());
  }

  readonly end = (): Promise<AgentExit> => {
    this.#isEnding = true;
    return this.agent.end().then(() => this.exited);
  };

  #initialize(): Promise<void> {
    const { model, workerTools } = this.setup;
    const callback = [{ hookCallbackIds: ["aos"], timeout: HOOK_TIMEOUT_SECONDS, onFailure: "block" }];
    return this.#control.request({
      subtype: "initialize",
      hooks: Object.fromEntries(HOOKS.map((event) => [event, callback])),
      systemPrompt: model.local ? [LEAN_PROMPT] : undefined,
      // A conversation may go on with another model, or with other instructions.
      systemPromptSnapshot: false,
      sdkMcpServers: workerTools.length > 0 ? [SERVER_NAME] : [],
      sdkMcpServerConfigs: { [SERVER_NAME]: { timeout: MAX_TIMER_MS, disableAutoBackground: true } },
    });
  }

  #hear(message: OutputMessage): void {
    if (message.type === "result" && this.#cleared) {
      this.#cleared();
      this.#cleared = undefined;
    } else if (this.listener) this.listener.hear(message);
    else if (message.type === "result") this.complaint = message.errors?.join(" ");
  }

  async #answer(request: ControlRequest): Promise<object> {
    const { listener } = this;
    switch (request.subtype) {
      case "hook_callback":
        if (!listener) throw new Error(NO_TURN);
        return listener.hook(request.input);
      case "can_use_tool": {
        // It still asks about some calls after the worker has let them through.
        const approved = listener?.tools.approved(request.tool_use_id);
        return approved ? { behavior: "allow", updatedInput: approved.input } : { behavior: "deny", message: NO_TURN };
      }
      case "mcp_message": {
        const run = async (id: string) => (await listener?.callTool(id)) ?? { ok: false, output: NO_TURN };
        return { mcp_response: await answerMcp(request.message, this.setup.workerTools, run) };
      }
      default:
        throw new Error("Nobody is there to answer.");
    }
  }
}

import { existsSync } from "node:fs";
import type { UsageRecord } from "@aos/models";
import { modelName, newToken, Refusal } from "@aos/protocol";
import { type Agent, type Halt, type SessionLog, SYSTEM_CLOCK, type TurnPorts, type TurnSpec } from "@aos/turn";
import { withMinTemperature } from "../attempts/min-temperature.ts";
import { changeRecorder } from "../changes/recorder.ts";
import { pendingNoteForModel } from "../changes/untold.ts";
import { gatewayClient, storeStatistics } from "../gateway-client.ts";
import { maskLikelySecrets } from "../secrets/likely-secrets.ts";
import type { Plan } from "../sessions/plan.ts";
import { takeUp } from "../sessions/unfinished-work.ts";
import { askAnalyst, isFollowUpToAnalyst } from "./analyst.ts";
import { type Assistance, assistanceFor } from "./assistance.ts";
import { callPolicy, loadsProjectCode } from "./call-policy.ts";
import { runTests, runCheck } from "./check.ts";
import { editGuard } from "./edit-guard.ts";
import { permitInstructions } from "./linked-instructions.ts";
import { projectOf } from "./project.ts";
import type { Task } from "./task.ts";
import { type OfferedTools, offeredTools, runWorkerTool } from "./tools.ts";
import { withRequestClassifier } from "./unmarked-requests.ts";
import { deliverWork } from "./worktree.ts";

/** Connects a turn to the real world. */
export async function wireTurn(task: Task, plan: Plan, halt: Halt): Promise<{ spec: TurnSpec; ports: TurnPorts }> {
  const { services, session, message, budget } = task;
  const { role, agent } = session.record;
  // The agent's entry in the settings may have changed since the session began.
  services.agents.refuseUnenforceable(agent, { mode: task.mode, role });
  const { contextWindow, direct } = plan.model;
  const offered = message.terminal ? { tools: [], instructions: undefined } : offeredTools(task);
  const edits = editGuard(task, plan);
  // Earlier turns may have ended before the agent started.
  const isFirst = session.record.turns === 1 || session.record.agentState === undefined;
  const isFollowUp = isFollowUpToAnalyst(task, isFirst);
  const continues = takeUp(session.record, { ...message, isFollowUp }, (text) => services.secrets.mask(text));
  const spec: TurnSpec = {
    prompt: task.briefing?.latestMessage ?? message.prompt,
    role,
    expect: message.expect,
    isFirst,
    isFollowUp: continues ? continues.isFollowUp : isFollowUp,
    continues,
    model: { name: modelName(plan.model), contextWindow, direct },
    ownTools: offered.tools,
    terminal: message.terminal && {
      oneShot: message.terminal.oneShot === true,
      plansOnly: message.terminal.plansOnly === true,
    },
  };
  const changes = changeRecorder(task);
  const assistance = assistanceFor(task, plan, { spec, edits, changes, instructions: offered.instructions });
  const ports: TurnPorts = {
    clock: SYSTEM_CLOCK,
    halt,
    budget,
    settings: () => services.settings.current,
    session: sessionLog(task, spec.model.name),
    agent: await agentOf(task, plan, offered, assistance),
    policy: callPolicy(task),
    permitInstructions: () => permitInstructions(task),
    edits,
    changes,
    project: projectOf(task),
    check: () => runCheck(task),
    runTests: (command) => runTests(task, command),
    review: () => askAnalyst(task),
    deliver: () => deliverWork(task),
  };
  return { spec, ports };
}

function sessionLog(task: Task, model: string): SessionLog {
  const { services, session, message } = task;
  const { record, journal } = session;
  const { catalog, secrets } = services;
  return {
    append(event) {
      if (event.type === "repair") message.terminal?.showRepair?.(event.message);
      if (event.type === "tool.finished") record.underWay &&= task.steps;
      journal.append(event);
    },
    show: (activity, until) => task.show(activity, until),
    countRepair: (kind) => storeStatistics(services, () => catalog.recordRepair(model, kind, record.sessionId)),
    countUsage: (usage) => storeStatistics(services, () => catalog.recordUsage({ ...accountOf(task), model, usage })),
    saveAgentState(state) {
      if (record.agentState === state) return;
      if (record.agentState) (record.pastAgentStates ??= []).push(record.agentState);
      record.agentState = state;
      journal.saveRecord();
    },
    mask: (text) => secrets.mask(text),
  };
}

async function agentOf(task: Task, { model }: Plan, offered: OfferedTools, assistance: Assistance): Promise<Agent> {
  const { services, signal, session, message, briefing } = task;
  const { catalog, gateway } = services;
  const { terminal, env } = message;
  const prompt = message.prompt + (briefing?.addendum ?? "");
  const { record } = session;
  const driver = await services.agents.driver(record.agent);
  const news = pendingNoteForModel(record);
  return {
    admit(listener) {
      const token = newToken();
      const plain = gatewayClient(services, { ...listener, supervised: true, env, signal, account: accountOf(task) });
      const client = services.agents.profile(record.agent).hasUnknownTools ? withRequestClassifier(plain) : plain;
      return { token, revoke: gateway.grant(token, briefing?.isSameModel ? withMinTemperature(client) : client) };
    },
    start(host, followUp) {
      record.untold = undefined;
      const takesFiles = followUp === undefined && (!terminal || terminal.keepsNews);
      const { text: files, images } = takesFiles ? assistance.attach() : { text: "", images: [] };
      if (terminal) return terminal.run(host, followUp, paragraphs(news, files) || undefined);
      const { sessionId, cwd, role } = record;
      const state = briefing && followUp === undefined ? undefined : record.agentState;
      if (!existsSync(cwd)) throw new Refusal(`The project folder ${cwd} no longer exists.`);
      const trusted = loadsProjectCode(task);
      if (trusted) task.modeWithProjectCode ??= task.mode;
      const launch = {
        cwd,
        trusted,
        env: catalog.withoutKeys(env),
        models: catalog.agentModels(),
        mcpServers: message.mcpServers,
      };
      const readOnly = role === "analyst";
      return driver.run(
        {
          ...launch,
          ...offered,
          sessionId,
          title: maskLikelySecrets(record.title, env),
          model,
          readOnly,
          state,
          images,
          prompt: followUp ?? paragraphs(news, prompt, files),
        },
        host,
      );
    },
    assistantOf: assistance.assistantOf,
    undoneParts: assistance.undoneParts,
    callOwnTool: (call) => runWorkerTool(call, offered, task),
  };
}

function paragraphs(...texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

/** What a member or an analyst spends counts for the turn that called it. */
function accountOf({ session, message }: Task): Pick<UsageRecord, "sessionId" | "turn" | "role"> {
  const { sessionId, turns } = (message.parent?.turn.session ?? session).record;
  return { sessionId, turn: turns, role: session.record.role };
}

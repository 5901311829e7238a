import * as manage from "@aos/models/manage";
import {
  type CallContext,
  type Environment,
  type Finding,
  type Handlers,
  modelName,
  type ModelTest,
  type OperationName,
  type Output,
  Refusal,
} from "@aos/protocol";
import { inspectTrust, locateProject } from "../approvals/trust.ts";
import type { Services } from "../services.ts";
import { modelsOfRole } from "../sessions/plan.ts";
import { examineAgents } from "./agent-versions.ts";
import { testModel } from "./model-test.ts";
import { writeRoles } from "./roles.ts";

export type CatalogOperation = Extract<
  OperationName,
  `${"providers" | "models" | "roles" | "usage" | "doctor"}.${string}`
>;

export function handlers(services: Services): Handlers<CatalogOperation> {
  const { catalog, settings, sessions, store, home } = services;
  const { parts } = catalog;

  const roles = (): Output<"roles.get"> => {
    const { coder = null, analyst = null } = settings.current.roles;
    return { coder, analyst };
  };
  const test = async (typed: string, { caller: { env }, closed }: CallContext): Promise<ModelTest> => {
    const { model } = await manage.lookUp(parts, typed, env);
    return testModel(services, await catalog.route(model.provider, model.id, env), env, closed);
  };
  const fitFor = async (role: "coder" | "analyst", typed: string, env: Environment): Promise<string> => {
    const { model } = await manage.lookUp(parts, typed, env);
    const { kind, message = "" } = model.obstacle ?? {};
    if (kind === "off" || kind === "not_chat" || (kind === "no_tools" && role === "analyst"))
      throw new Refusal(message, "invalid", role);
    return model.name;
  };

  return {
    "providers.list": (_input, { caller }) => manage.listProviders(parts, caller.env),
    "providers.add": (input, { caller }) => manage.connectProvider(parts, input, caller.env),
    "providers.update": (input, { caller }) => manage.updateProvider(parts, input, caller.env),
    "providers.remove": ({ name }, { caller }) => manage.removeProvider(parts, name, caller.env),
    "providers.test": ({ name }, { caller }) => manage.testProvider(parts, name, caller.env),
    "providers.enable": ({ name }, { caller }) => manage.enableProvider(parts, name, true, caller.env),
    "providers.disable": ({ name }, { caller }) => manage.enableProvider(parts, name, false, caller.env),
    "providers.detect": (_input, { caller }) => manage.detectServers(parts, caller.env),

    async "models.list"({ provider, agent, role, project }, { caller }) {
      const { env } = caller;
      const trust = project === undefined ? undefined : inspectTrust(store, locateProject(project, caller), env.HOME);
      const notices = settings.problem ? [settings.problem] : [];
      const roleModels = modelsOfRole(services, role, env, trust?.trusted ? trust.project : undefined, notices);
      const list = await manage.listModels(parts, { env, role, agent, roleModels }, provider);
      return { ...list, notices: [...notices, ...list.notices] };
    },
    "models.available": ({ provider }, { caller }) => manage.availableModels(parts, provider, caller.env),
    "models.add": (input, { caller }) => manage.addModel(parts, input, caller.env),
    "models.update": (input, { caller }) => manage.updateModel(parts, input, caller.env),
    "models.remove": ({ model }, { caller }) => manage.removeModel(parts, model, caller.env),
    "models.enable": ({ model }, { caller }) => manage.enableModel(parts, model, true, caller.env),
    "models.disable": ({ model }, { caller }) => manage.enableModel(parts, model, false, caller.env),
    "models.default": ({ model }, { caller }) => manage.setDefault(parts, model, caller.env),
    "models.test": ({ model }, context) => test(model, context),

    "roles.get": roles,
    async "roles.set"({ coder, analyst }, { caller }) {
      writeRoles(home.settings, {
        coder: coder && (await fitFor("coder", coder, caller.env)),
        analyst: analyst && (await fitFor("analyst", analyst, caller.env)),
      });
      return roles();
    },

    "usage.get"(input, { caller }) {
      const sessionId = input.sessionId && fullId(input.sessionId);
      return manage.reportUsage(parts, { ...input, sessionId }, caller.env);
    },
    "usage.pricing": ({ model }, { caller }) => manage.listPrices(parts, model, caller.env),

    async "doctor.run"({ generate, model }, context) {
      const { env } = context.caller;
      const request = {
        env,
        role: "coder" as const,
        requested: model,
        roleModels: modelsOfRole(services, "coder", env),
      };
      const { findings, health, chosen } = await manage.examine(parts, request);
      const agents = await examineAgents(catalog.withoutKeys(env));
      const testable =
        generate && chosen && catalog.agentModels().some((each) => !each.direct && modelName(each) === chosen);
      const tested = testable ? [findingOf(await test(chosen, context))] : [];
      return { findings: [...agents, ...examineSettings(services), ...findings, ...tested], health };
    },
  };

  /** A deleted session's usage is still there under its whole id. */
  function fullId(id: string): string {
    try {
      return sessions.get(id).record.sessionId;
    } catch (error) {
      if (error instanceof Refusal && error.kind === "not_found") return id;
      throw error;
    }
  }
}

function findingOf({ model, ok, message, fix }: ModelTest): Finding {
  return { level: ok ? (fix ? "warning" : "ok") : "problem", area: "model", subject: model, message, fix };
}

function examineSettings({ settings, home }: Services): Finding[] {
  const { problem } = settings;
  return problem
    ? [
        {
          level: "problem",
          area: "config",
          subject: home.settings,
          message: problem,
          fix: "Mend the file at that place.",
        },
      ]
    : [];
}

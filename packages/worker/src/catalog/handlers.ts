import type { ModelRequest } from "@aos/models";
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
  type Role,
} from "@aos/protocol";
import { inspectTrust, locateProject } from "../approvals/trust.ts";
import type { Services } from "../services.ts";
import { withLogin } from "../sessions/login-model.ts";
import { modelsOfRole } from "../sessions/plan.ts";
import type { SessionRecord } from "../store/store.ts";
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
  /** The catalog learns the outcome from the gateway, as it does from a turn. */
  const tryProvider = async (provider: string, context: CallContext): Promise<void> => {
    const model = await manage.modelToTry(parts, provider, context.caller.env);
    if (model) await test(model, context);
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
    async "providers.test"({ name }, context) {
      const { env } = context.caller;
      await manage.testProvider(parts, name, env);
      await tryProvider(name, context);
      return manage.describeProvider(parts, parts.inventory.provider(name, env), env);
    },
    "providers.enable": ({ name }, { caller }) => manage.enableProvider(parts, name, true, caller.env),
    "providers.disable": ({ name }, { caller }) => manage.enableProvider(parts, name, false, caller.env),
    "providers.detect": (_input, { caller }) => manage.detectServers(parts, caller.env),

    async "models.list"({ provider, agent, role, project, pinned }, { caller }) {
      const { env } = caller;
      const trust = project === undefined ? undefined : inspectTrust(store, locateProject(project, caller), env.HOME);
      const notices = [settings.problem ?? settings.warning ?? []].flat();
      const roleModels = modelsOfRole(services, role, env, trust?.trusted ? trust.project : undefined, notices);
      const request = { env, role, agent, roleModels, pinned };
      const ofCatalog = await manage.listModels(parts, request, provider);
      const list = provider ? ofCatalog : await withLogin(services, request, ofCatalog);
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

    async "usage.get"(input, { caller }) {
      const sessionId = input.sessionId && (recordOf(input.sessionId)?.sessionId ?? input.sessionId);
      const report = await manage.reportUsage(parts, { ...input, sessionId }, caller.env);
      if (input.by !== "session") return report;
      return { ...report, groups: report.groups.map((group) => ({ ...group, session: nameOf(group.key) })) };
    },
    "usage.pricing": ({ model }, { caller }) => manage.listPrices(parts, model, caller.env),

    async "doctor.run"({ generate, model, retest }, context) {
      const { env } = context.caller;
      const { registry, trackRecord } = parts;
      const failing = registry
        .providers(env)
        .filter((each) => trackRecord.refusalOf(each) ?? trackRecord.failureOf(each.name));
      if (generate || retest) await Promise.all(failing.map(({ name }) => tryProvider(name, context)));
      const requestOf = (role: Role): ModelRequest => ({ env, role, roleModels: modelsOfRole(services, role, env) });
      // An analyst with no model of its own gets the default, which matters only once the coder has another.
      const others = Object.values(settings.current.roles).some(Boolean) ? [requestOf("analyst")] : [];
      const { findings, health, chosen } = await manage.examine(
        parts,
        { ...requestOf("coder"), requested: model },
        ...others,
      );
      const { examineSandbox } = await import("../confinement/availability.ts");
      const [agents, sandbox] = await Promise.all([
        examineAgents(services.agents.profiles, catalog.withoutKeys(env)),
        examineSandbox(services, env),
      ]);
      const testable =
        generate && chosen && catalog.agentModels().some((each) => !each.direct && modelName(each) === chosen);
      const tested = testable ? [findingOf(await test(chosen, context))] : [];
      const named = health.flatMap(({ sessionIds }) => sessionIds).flatMap((id) => recordOf(id) ?? []);
      return {
        findings: [...agents, sandbox, ...examineSettings(services), ...findings, ...tested],
        health,
        sessions: Object.fromEntries(named.map(({ sessionId, title }) => [sessionId, title])),
      };
    },
  };

  function nameOf(sessionId: string): { title: string; removed: boolean } {
    const record = recordOf(sessionId);
    return { title: record?.title ?? parts.ledger.keptTitle(sessionId) ?? "", removed: !record };
  }

  /** Undefined for a session that was removed. Its usage is still there, under its whole id. */
  function recordOf(id: string): SessionRecord | undefined {
    try {
      return sessions.get(id).record;
    } catch (error) {
      if (error instanceof Refusal && error.kind === "not_found") return undefined;
      throw error;
    }
  }
}

function findingOf({ model, ok, message, fix }: ModelTest): Finding {
  const levelIfOk = fix ? "warning" : "ok";
  return { level: ok ? levelIfOk : "problem", area: "model", subject: model, message, fix };
}

function examineSettings({ settings: { problem, warning }, home }: Services): Finding[] {
  const message = problem ?? warning;
  const fix = "Mend the file at that place.";
  return message
    ? [{ level: problem ? "problem" : "warning", area: "config", subject: home.settings, message, fix }]
    : [];
}

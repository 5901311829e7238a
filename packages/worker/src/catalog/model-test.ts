import type { Failure } from "@aos/gateway";
import { parserFix, readBody, type Route, sendRequest, toolsFix } from "@aos/models";
import {
  type Environment,
  gatewayUrl,
  modelName,
  type ModelTest,
  newToken,
  type Reason,
  TOKEN_HEADER,
} from "@aos/protocol";
import type { Services } from "../services.ts";
import { gatewayClient } from "../gateway-client.ts";
import { readTestReply, testRequest } from "./test-request.ts";

const MAX_QUOTE_LENGTH = 200;
const ANSWERED: Reason[] = ["no_tool_call", "parse_failure", "empty", "length", "loop"];

/** Asks a model for one tool call. It goes through the gateway as a turn's request would, but with no second try. */
export async function testModel(
  services: Services,
  route: Route,
  env: Environment,
  signal?: AbortSignal,
): Promise<ModelTest> {
  const { gateway, secrets, settings } = services;
  const seen: { salvaged?: boolean; failure?: Failure } = {};
  const client = gatewayClient(services, {
    supervised: false,
    env,
    signal,
    account: { sessionId: null, turn: null, role: "gateway" },
    report(report) {
      if (report.type === "repair" && report.kind === "salvaged_call") seen.salvaged = true;
      if (report.type === "gave_up") seen.failure = report;
    },
  });
  const token = newToken();
  const revoke = gateway.grant(token, {
    ...client,
    settings: () => ({ ...settings.current, retry: { delaysMs: [] }, recovery: { nudges: 0 } }),
  });
  const startedAt = performance.now();
  const { path, body } = testRequest(route.protocol, route.model);
  let answer: { status?: number; text: string };
  try {
    const access = { protocol: route.protocol, headers: { [TOKEN_HEADER]: token } };
    const response = await sendRequest(gatewayUrl(gateway.origin, route.provider) + path, access, {
      body: JSON.stringify(body),
      signal,
    });
    answer = { status: response.statusCode, text: await readBody(response) };
  } finally {
    revoke();
  }

  const quote = (text = ""): string => secrets.mask(text).replaceAll(/\s+/g, " ").trim().slice(0, MAX_QUOTE_LENGTH);
  const conclude = (result: ModelTest["result"], message: string, fix: string | null = null): ModelTest => ({
    model: modelName({ provider: route.provider, id: route.model }),
    result,
    ok: result === "structured_call" || result === "text_call",
    message,
    fix,
    durationMs: Math.round(performance.now() - startedAt),
  });
  const { failure, salvaged } = seen;
  if (failure && !ANSWERED.includes(failure.reason)) return conclude("failed", failure.message);
  if (failure)
    return conclude(
      "no_call",
      `${failure.message}${failure.reply ? ` It wrote: ${quote(failure.reply)}` : ""}`,
      failure.reason === "length" ? null : toolsFix(route),
    );
  const reply = answer.status === 200 ? readTestReply(answer.text) : undefined;
  if (!reply) return conclude("failed", `The answer was no reply (HTTP ${answer.status}): ${quote(answer.text)}`);
  if (!reply.call) return conclude("no_call", `It called no tool, and wrote: ${quote(reply.text)}`, toolsFix(route));
  if (!salvaged && !route.toolsInPrompt)
    return conclude("structured_call", `It made a structured call: ${quote(reply.call)}`);
  return conclude(
    "text_call",
    `It wrote its call as text, which aos runs all the same: ${quote(reply.call)}`,
    route.toolsInPrompt ? null : parserFix(route),
  );
}

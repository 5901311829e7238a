import { HttpAgent } from "@ag-ui/client";
import { expect, test } from "vitest";
import { AGENTS, createSandbox, MODEL } from "../support/sandbox.ts";
import { neverEnds, runsCommand, serve, writesNote, writesNoteThenHitsLimit } from "../support/served.ts";

async function run({ url, headers }, content, forwardedProps, watch?) {
  const initialMessages = [{ id: "1", role: "user", content }];
  const client = new HttpAgent({ url: `${url}/api/ag-ui`, headers, threadId: "a thread", initialMessages });
  const events = [];
  const onEvent = async ({ event }) => {
    events.push(event);
    await watch?.(event, client);
  };
  await client.runAgent({ forwardedProps: { model: MODEL, ...forwardedProps } }, { onEvent });
  const names = events.map(({ type, name }) => name ?? type);
  return { events, names, messages: client.messages.slice(1), sessionId: events[1].value.sessionId };
}

test.each(AGENTS)("a run on %s streams its turn", async (agent) => {
  await using sandbox = await createSandbox({ script: writesNote });
  const { messages, names, events } = await run(await serve(sandbox), "Write a note.", {
    agent,
    project: sandbox.project,
  });
  expect(messages).toMatchObject([
    { role: "reasoning", content: "A note is wanted." },
    { role: "assistant", toolCalls: [{ function: { name: expect.stringMatching(/^write$/i) } }] },
    { role: "tool" },
    { role: "assistant", content: "The note is written." },
  ]);
  expect(sandbox.read("note.txt")).toBe("Noted.\n");
  expect(names.slice(names.indexOf("aos.usage"))).toEqual(["aos.usage", "RUN_FINISHED"]);
  expect(events.at(-2).value).toEqual({ inputTokens: 200, outputTokens: 20 });
});

test("an early end is an error, and its thread goes on after a restart", async () => {
  await using sandbox = await createSandbox({ script: writesNoteThenHitsLimit });
  const { events, names, sessionId } = await run(await serve(sandbox), "Write a note.", { project: sandbox.project });
  expect(names.slice(names.indexOf("aos.usage"))).toEqual(["aos.usage", "RUN_ERROR"]);
  expect(events.at(-1)).toMatchObject({ code: "length", message: expect.stringContaining("finish reason: length") });

  await sandbox.aos(["worker", "stop"]);
  sandbox.server.play(() => ({ text: "It is." }));
  const second = await run(await serve(sandbox), "Is it there?");
  expect([second.sessionId, second.names.at(-1)]).toEqual([sessionId, "RUN_FINISHED"]);
  expect(JSON.stringify(sandbox.server.requests.at(-1).body.messages)).toMatch(/Write a note\..*Is it there\?/);
});

test("an approval shows in the run, and is answered over REST", async () => {
  await using sandbox = await createSandbox({ script: runsCommand });
  const server = await serve(sandbox);
  const { names } = await run(server, "Run it.", { project: sandbox.project }, async ({ name, value }) => {
    if (name !== "aos.approval.requested") return;
    await server.api(`POST /sessions/${value.sessionId}/approvals`, { approvalId: value.approvalId });
  });
  expect([names.at(-1), sandbox.read("ran.txt")]).toEqual(["RUN_FINISHED", "ran\n"]);
});

test("a client that hangs up stops the turn, and can run again at once", async () => {
  await using sandbox = await createSandbox({ script: neverEnds });
  const server = await serve(sandbox);
  const hangUp = ({ type }, client) => type === "TEXT_MESSAGE_CONTENT" && client.abortRun();
  const { sessionId } = await run(server, "Think.", { project: sandbox.project }, hangUp);
  await sandbox.server.requests[0].closed;

  sandbox.server.play(() => ({ text: "Hello." }));
  await run(server, "Say hello.");
  const { events } = (await server.api(`GET /sessions/${sessionId}/history`)).body;
  expect(events.filter(({ type }) => type === "turn.ended")).toMatchObject([
    { outcome: "stopped" },
    { outcome: "done" },
  ]);
});

import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { setImmediate as nextTick } from "node:timers/promises";
import { ConnectionLost, Refusal } from "@aos/protocol";
import { expect, test, vi } from "vitest";
import { aSession, fakeClient, never } from "../../test/fake-worker.ts";
import { ReconnectingClient } from "../reconnecting-client.ts";
import { serveStdio } from "./stdio.ts";

function aConnection(handlers) {
  const closed = new AbortController();
  return { ...fakeClient(handlers).client, closed: closed.signal, close: () => closed.abort() };
}

function dying(operation) {
  const connection = aConnection({
    [operation]() {
      connection.close();
      throw new ConnectionLost("Lost.");
    },
  });
  return vi.fn().mockResolvedValueOnce(connection).mockResolvedValue(aConnection());
}

test("when the input ends, quick calls are answered, a long wait is dropped, and the connection closes", async () => {
  const connection = aConnection({ "sessions.stop": () => aSession({ state: "stopped" }), "sessions.wait": never });
  const [input, output] = [new PassThrough(), new PassThrough()];
  const line = (name, id) =>
    `${JSON.stringify({ jsonrpc: "2.0", id, method: "tools/call", params: { name, arguments: { sessionId: "s1" } } })}\r\n`;
  input.end(["wait_task", "stop_task"].map(line).join(""));
  await serveStdio(async () => connection, input, output);
  expect(JSON.parse(await text(output.end()))).toMatchObject({ id: 1, result: { content: [{ type: "text" }] } });
  expect(connection.closed.aborted).toBe(true);
});

test("calls that follow each other share one connection, and a failure to connect is not kept", async () => {
  const connect = vi.fn().mockRejectedValueOnce(new Refusal("Bad settings.")).mockResolvedValue(aConnection());
  const client = new ReconnectingClient(connect);
  await expect(client.call("sessions.list", {})).rejects.toThrow("Bad settings.");
  await client.call("sessions.list", {});
  await client.call("models.list", {});
  expect(connect).toHaveBeenCalledTimes(2);
});

test("a read that loses its worker is asked again", async () => {
  const client = new ReconnectingClient(dying("sessions.list"));
  expect(await client.call("sessions.list", {})).toMatchObject({ name: "sessions.list" });
});

test("a change that loses its worker is never repeated, and the next call reconnects", async () => {
  const client = new ReconnectingClient(dying("sessions.create"));
  await expect(client.call("sessions.create", { project: "." })).rejects.toThrow("may have taken effect");
  expect(await client.call("sessions.create", { project: "." })).toMatchObject({ name: "sessions.create" });
});

test("a cancelled call hangs up, and no other call with it", async () => {
  const connections = [1, 2].map(() => aConnection({ "sessions.wait": never }));
  const client = new ReconnectingClient(
    vi.fn().mockResolvedValueOnce(connections[0]).mockResolvedValue(connections[1]),
  );
  const cancel = new AbortController();
  client.call("sessions.wait", { sessionId: "s1" }, cancel.signal).catch(() => {});
  void client.call("sessions.wait", { sessionId: "s2" });
  await nextTick();
  cancel.abort();
  expect(connections.map(({ closed }) => closed.aborted)).toEqual([true, false]);
});

import { join } from "node:path";
import { json } from "node:stream/consumers";
import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, test } from "vitest";
import { Cell } from "../confinement/cell.ts";
import { startRelay } from "./relay.ts";

test.each(["/v1/models", "/props", "/props?model=m&autoload=false"])("the answer at %s passes whole", async (path) => {
  const meta = { n_params: 352_379_904 };
  await using server = createServer(({ url }, response) => response.end(JSON.stringify({ url, meta })));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const route = { protocol: "openai", baseUrl: `http://127.0.0.1:${server.address().port}/v1`, proxyEnv: {} };
  using cell = new Cell(false);
  const socket = join(cell.root, "relay.sock");
  using relay = await startRelay({ socket, subject: { route, secrets: [] }, sampling: {}, maxRequests: 1 });
  const [answer] = await once(get({ socketPath: socket, path }), "response");
  expect(await json(answer)).toEqual({ url: path, meta });
  expect(relay.exchanges).toEqual([]);
});

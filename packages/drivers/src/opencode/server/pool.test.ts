import { expect, test, vi } from "vitest";
import { ServerPool } from "./pool.ts";

const servers = vi.hoisted(() => [] as { listen: () => void }[]);

vi.mock("./server.ts", () => ({
  Server: class {
    key;
    listen;
    started = new Promise<void>((resolve) => (this.listen = resolve));
    died = new Promise(() => {});
    constructor({ processKey }) {
      this.key = processKey;
      servers.push(this);
    }
    enter = () => this.started;
    leave() {}
  },
}));

const config = (processKey: string) => ({ processKey, launch: { cwd: "/project" } }) as never;

test("no second server starts while the first may be migrating the database", async () => {
  const pool = new ServerPool({ settings: () => ({ worker: { agentIdleMs: 60_000 } }) } as never, {} as never);
  expect(pool.migrationBefore(config("a"))).toBeUndefined();
  pool.warm(config("a"));
  expect(pool.migrationBefore(config("a"))).toBeUndefined();
  const migration = pool.migrationBefore(config("b"));
  pool.warm(config("b"));
  expect([migration, servers.length]).toEqual([expect.any(Promise), 1]);

  servers[0]?.listen();
  await migration;
  pool.warm(config("b"));
  expect([pool.migrationBefore(config("c")), servers.length]).toEqual([undefined, 2]);
});

import * as fc from "fast-check";
import { expect, it } from "vitest";
import { CallOrder } from "./call-order.ts";

it("runs an edit alone and in its place, however long each call takes", async () => {
  const property = fc.asyncProperty(
    fc.scheduler(),
    fc.array(fc.boolean(), { maxLength: 8 }),
    async (scheduler, edits) => {
      const order = new CallOrder();
      const finished = new Set<number>();
      const calls = edits.map(async (isEdit, index) => {
        const done = Promise.withResolvers<void>();
        await order.turnOf(done.promise, isEdit);
        const awaited = [...edits.keys()].filter((other) => other < index && (isEdit || edits[other]));
        expect(new Set(awaited).difference(finished)).toEqual(new Set());
        await scheduler.schedule(Promise.resolve());
        finished.add(index);
        done.resolve();
      });
      await scheduler.waitFor(Promise.all(calls));
    },
  );
  await fc.assert(property, { seed: 1 });
});

it("starts other calls side by side", async () => {
  const order = new CallOrder();
  const never = new Promise<void>(() => {});
  await expect(Promise.all([order.turnOf(never, false), order.turnOf(never, false)])).resolves.toHaveLength(2);
});

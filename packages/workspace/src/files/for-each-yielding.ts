import { setImmediate } from "node:timers/promises";

const SLICE_MS = 5;

/**
 * Visits each item, and lets other work run now and then. Files are handled with synchronous calls, which are several
 * times faster than the others, and no reply that is streaming meanwhile may have to wait for thousands of them.
 */
export async function forEachYielding<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < sliceEnd) continue;
    await setImmediate();
    sliceEnd = performance.now() + SLICE_MS;
  }
}

import { afterEach, expect, test, vi } from "vitest";
import { dropSecondClicks } from "./double-clicks.ts";

afterEach(() => void vi.unstubAllGlobals());

test("of the clicks that have one time, a label's own is let through, and a double click's second is not", () => {
  const addEventListener = vi.fn();
  vi.stubGlobal("addEventListener", addEventListener);
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  dropSecondClicks();
  const [[, listener]] = addEventListener.mock.calls;
  const isDropped = (detail) => {
    const place = { clientX: 0, clientY: 0, target: { closest: () => null } };
    const click = { ...place, timeStamp: 5, detail, preventDefault() {}, stopPropagation: vi.fn() };
    listener(click);
    return click.stopPropagation.mock.calls.length > 0;
  };
  expect([1, 1, 2].map(isDropped)).toEqual([false, false, true]);
});

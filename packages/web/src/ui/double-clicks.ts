import { isTouchScreen } from "./touch-screen.ts";

const DOUBLE_TAP = { ms: 350, pixels: 24 };

/**
 * Makes a double click one action. The first click often puts another control under the pointer: Stop in place of Send,
 * or the next command's Allow. A control that is meant to be clicked in a row has `data-repeats`.
 */
export function dropSecondClicks(): void {
  let previous: PointerEvent | undefined;
  const drop = (click: PointerEvent): void => {
    // A label passes its click on to its field, as a click of its own. The clock is coarse, so the count must agree too.
    if (click.timeStamp === previous?.timeStamp && click.detail <= previous.detail) return;
    const isSecond = click.detail > 1 || isSecondTap(click, previous);
    previous = click;
    if (!isSecond || (click.target as Element).closest("[data-repeats]")) return;
    click.preventDefault();
    click.stopPropagation();
  };
  addEventListener("click", drop, { capture: true });
}

/** Safari does not count taps. */
function isSecondTap(tap: PointerEvent, previous: PointerEvent | undefined): boolean {
  if (!previous || tap.detail === 0 || !isTouchScreen()) return false;
  const distance = Math.hypot(tap.clientX - previous.clientX, tap.clientY - previous.clientY);
  return tap.timeStamp - previous.timeStamp < DOUBLE_TAP.ms && distance < DOUBLE_TAP.pixels;
}

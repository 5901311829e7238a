/** Timers overflow past this, and then fire at once. It also stands for no limit. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

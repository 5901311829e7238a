/** By a turn's outcome, or by why there was none. */
export const EXIT = { done: 0, fault: 1, refused: 2, ended_early: 3, timed_out: 124, stopped: 130 } as const;

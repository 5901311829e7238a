export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** Gives the function that cancels the timer. */
  after(ms: number, callback: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, callback) {
    const timer = setTimeout(callback, ms);
    return () => clearTimeout(timer);
  },
};

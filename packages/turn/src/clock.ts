export interface Clock {
  /** Milliseconds since some fixed moment. */
  now(): number;
  /** Gives the function that cancels the timer. */
  after(ms: number, ring: () => void): () => void;
}

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, ring) {
    const timer = setTimeout(ring, ms);
    return () => clearTimeout(timer);
  },
};

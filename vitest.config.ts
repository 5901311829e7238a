import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // Vitest would keep a core for itself, and so run one file at a time on two cores.
    maxWorkers: Math.min(availableParallelism(), 8),
    projects: [
      {
        // A process for each file would double their time, so a unit test must undo whatever it changes globally.
        test: { name: "unit", include: ["{packages,harness,eval}/**/*.test.ts"], testTimeout: 30_000, isolate: false },
      },
      { test: { name: "e2e", include: ["test/**/*.test.ts"], testTimeout: 120_000, hookTimeout: 120_000 } },
    ],
  },
});

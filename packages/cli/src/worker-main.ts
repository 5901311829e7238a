// The worker's process. It is put together here, so that the worker itself need not know the HTTP interfaces.
import { join } from "node:path";
import { Refusal } from "@aos/protocol/client";
import { runWorker } from "@aos/worker";

const assetsDir = import.meta.dirname;

// Whoever started this process reads standard error only until the socket is up.
process.stderr.on("error", () => {});

try {
  await runWorker({
    assetsDir,
    serveHttp: async (options) => (await import("@aos/api")).serveHttp({ ...options, webDir: join(assetsDir, "web") }),
  });
  process.exit(0);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(2);
}

// The worker's process. It is put together here, so that the worker itself need not know the HTTP interfaces.
import { enableCompileCache } from "node:module";
import { join } from "node:path";

const assetsDir = import.meta.dirname;

// Whoever started this process reads standard error only until the socket is up.
process.stderr.on("error", () => {});

// The cache serves only what is imported after it.
enableCompileCache();
const { builtInAgent } = await import("@aos/drivers/agents");
await builtInAgent(process.argv[2])?.headStart?.(assetsDir, process.env);
const [{ EXIT, Refusal }, { runWorker }] = await Promise.all([import("@aos/protocol/client"), import("@aos/worker")]);

try {
  await runWorker({
    assetsDir,
    serveHttp: async (options) => (await import("@aos/api")).serveHttp({ ...options, webDir: join(assetsDir, "web") }),
  });
  process.exit(0);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exit(EXIT.refused);
}

import { existsSync } from "node:fs";
import { Refusal } from "@aos/protocol";
import { serveStatic } from "@hono/node-server/serve-static";
import type { Hono } from "hono";

/** The files hold no data, so they need no token. */
export function addWebApp(app: Hono, root: string): void {
  app.notFound(() => {
    throw new Refusal("There is no such file.", "not_found");
  });
  if (!existsSync(root)) return;
  const indexPage = serveStatic({ root, path: "index.html" });
  app.get(
    "*",
    (context, next) => {
      // After an upgrade, a kept page would ask for scripts that are gone.
      context.header("Cache-Control", "no-cache");
      return next();
    },
    serveStatic({ root }),
    (context, next) => (isPage(context.req.path, context.req.header("accept")) ? indexPage(context, next) : next()),
  );
}

/** A missing script must not be answered with a page, but a page's own path may hold a dot, as a model's name does. */
function isPage(path: string, accept = ""): boolean {
  return !path.includes(".") || accept.includes("text/html");
}

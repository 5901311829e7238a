import { newToken } from "@aos/protocol";
import type { Hono } from "hono";

/** Enough for a browser's cold start. */
const LINK_LIFE_MS = 120_000;

/** Other users can read a browser's command line, so it is started on a link that gives the token only once. */
export function addSignIn(app: Hono, token: string): void {
  const lapsesAt = new Map<string, number>();
  app.post("/api/sign-in", (context) => {
    for (const [code, time] of lapsesAt) if (time < Date.now()) lapsesAt.delete(code);
    const code = newToken();
    lapsesAt.set(code, Date.now() + LINK_LIFE_MS);
    return context.json({ path: `/sign-in/${code}` });
  });
  app.get("/sign-in/:code", (context) => {
    const code = context.req.param("code");
    const isValid = Date.now() <= (lapsesAt.get(code) ?? 0);
    lapsesAt.delete(code);
    context.header("Cache-Control", "no-store");
    // Without a token, the app says how to sign in.
    return context.redirect(isValid ? `/#token=${encodeURIComponent(token)}` : "/");
  });
}

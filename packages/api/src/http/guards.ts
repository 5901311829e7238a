import { hash, timingSafeEqual } from "node:crypto";
import { Refusal } from "@aos/protocol";
import type { MiddlewareHandler } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { HttpFailure } from "./errors.ts";

// Any port, because a tunnel may forward from another one.
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    imgSrc: ["'self'", "data:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
  },
  xFrameOptions: "DENY",
  strictTransportSecurity: false,
});

/** Keeps out other sites' pages, also those whose name has been pointed at this computer. */
export const requireOwnOrigin: MiddlewareHandler = (context, next) => {
  const host = context.req.header("host")?.toLowerCase() ?? "";
  if (!LOOPBACK_HOST.test(host)) throw new Refusal("The Host must be localhost or 127.0.0.1.", "forbidden", "Host");
  const origin = context.req.header("origin");
  if (origin !== undefined && origin !== `http://${host}`) {
    throw new Refusal("A page of another origin may not call aos.", "forbidden", "Origin");
  }
  return next();
};

export function requireToken(token: string): MiddlewareHandler {
  const digest = (text: string): Buffer => hash("sha256", text, "buffer");
  const expected = digest(token);
  return async (context, next) => {
    const given = /^Bearer +(\S+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (given === undefined || !timingSafeEqual(digest(given), expected)) {
      const message = "Send the token that `aos serve` prints, as `Authorization: Bearer TOKEN`.";
      throw new HttpFailure("unauthorized", message, { "WWW-Authenticate": "Bearer" });
    }
    await next();
    context.res.headers.set("Cache-Control", "no-store");
  };
}

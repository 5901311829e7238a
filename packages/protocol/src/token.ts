import { randomBytes } from "node:crypto";

/** For the gateway or the HTTP server. */
export function newToken(): string {
  return `aos-${randomBytes(24).toString("base64url")}`;
}

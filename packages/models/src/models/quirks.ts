import * as z from "zod";
import { maybe, present } from "../lenient.ts";
import type { Route } from "../route.ts";

export type Quirks = Pick<Route, "takesTemperature" | "sendsFinishReason">;

const flag = maybe(z.boolean());
const Compat = maybe(z.object({ supportsTemperature: flag, supportsMidConvoEffort: flag, supportsFinishReason: flag }));

/** Reads what the gateway must know from a `compat` of Pi's catalog or of the user's config. */
export function quirksOf(compat: unknown): Quirks {
  if (!compat) return {};
  const { supportsTemperature, supportsMidConvoEffort, supportsFinishReason } = Compat.parse(compat) ?? {};
  // A model whose effort can change in the middle of a conversation always thinks, which rules a temperature out.
  const takesTemperature = supportsMidConvoEffort ? false : supportsTemperature;
  return present({ takesTemperature, sendsFinishReason: supportsFinishReason });
}

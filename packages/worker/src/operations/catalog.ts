import { type CallContext, type Handlers, operations } from "@aos/protocol";
import type { CatalogOperation } from "../catalog/handlers.ts";
import type { Services } from "../services.ts";

/** No turn needs these, so their code loads when one of them is first called. */
export function catalogHandlers(services: Services): Handlers<CatalogOperation> {
  const names = Object.keys(operations).filter((name) => /^(providers|models|roles|usage|doctor)\./.test(name));
  const lazily = (name: CatalogOperation) => async (input: never, context: CallContext) =>
    (await import("../catalog/handlers.ts")).handlers(services)[name](input, context);
  return Object.fromEntries(
    names.map((name) => [name, lazily(name as CatalogOperation)]),
  ) as Handlers<CatalogOperation>;
}

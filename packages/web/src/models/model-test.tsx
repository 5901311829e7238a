import type { ReactNode } from "react";
import type { Action } from "../api/queries.ts";
import { Callout, Failure } from "../ui/states.tsx";

/** How the latest test call went. */
export function TestResult({ test }: { test: Action<"models.test"> }): ReactNode {
  if (!test.data) return <Failure of={[test]} />;
  const { ok, message, fix } = test.data;
  return <Callout tone={ok && !fix ? "good" : "warning"}>{`${message} ${fix ?? ""}`}</Callout>;
}

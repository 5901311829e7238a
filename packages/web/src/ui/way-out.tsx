import type { ReactNode } from "react";
import { Button } from "./controls.tsx";
import { Callout, Failure } from "./states.tsx";

interface WayOutProps {
  of: { error: Error | null };
  /** The command line's way past the refusal, which its last sentence names. */
  flag: `--${string}`;
  /** What taking that way means. */
  consequence: string;
  label: string;
  onTake: () => void;
}

/** Shows why an action failed. Where the worker advises the flag, a button stands in for that advice. */
export function WayOut({ of: action, flag, consequence, label, onTake }: WayOutProps): ReactNode {
  const message = action.error?.message ?? "";
  const flagAt = message.lastIndexOf(` ${flag}`);
  if (flagAt < 0) return <Failure of={[action]} />;
  const refusal = message.slice(0, message.lastIndexOf(". ", flagAt) + 1);
  return (
    <Callout tone="warning" action={<Button onClick={onTake}>{label}</Button>}>
      {`${refusal} ${consequence}`}
    </Callout>
  );
}

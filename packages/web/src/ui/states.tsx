import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Sentence } from "./text.tsx";

const TONE_ICONS = { info: Info, good: CircleCheck, warning: TriangleAlert, bad: CircleAlert };

interface CalloutProps {
  tone: keyof typeof TONE_ICONS;
  children: ReactNode;
  action?: ReactNode;
}

export function Callout({ tone, children, action }: CalloutProps): ReactNode {
  const Icon = TONE_ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      <Icon />
      <p>{typeof children === "string" ? <Sentence text={children} /> : children}</p>
      {action}
    </div>
  );
}

/** Why the first of these failed, if any did. */
export function Failure({ of }: { of: { error?: Error | null }[] }): ReactNode {
  const error = of.find((attempt) => attempt.error)?.error;
  return error && <Callout tone="bad">{error.message}</Callout>;
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  level?: "h1" | "h2" | "h3";
  children: ReactNode;
}

export function Empty({ icon: Icon, title, level: Heading = "h2", children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <Icon />
      <Heading>{title}</Heading>
      <p>{children}</p>
    </div>
  );
}

export function Skeleton(): ReactNode {
  return (
    <div className="skeleton" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, and until there is any, that it loads or why it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) return <Skeleton />;
  const again = (
    <button className="button" type="button" onClick={() => void query.refetch()}>
      Try again
    </button>
  );
  return (
    <Callout tone="bad" action={again}>
      {query.error.message}
    </Callout>
  );
}

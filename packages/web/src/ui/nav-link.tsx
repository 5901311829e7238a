import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

/** A link that knows whether its page, or one under it, is open. */
export function NavLink(props: { href: string; className?: string; children: ReactNode }): ReactNode {
  const [location] = useLocation();
  const isCurrent = location === props.href || location.startsWith(`${props.href}/`);
  return <Link aria-current={isCurrent ? "page" : undefined} {...props} />;
}

import type { ReactNode } from "react";
import { NavLink } from "../ui/nav-link.tsx";
import { Page } from "../ui/page.tsx";

export function SettingsPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page title="Settings">
      <nav className="tabs" aria-label="Settings">
        <NavLink href="/settings/models">Models</NavLink>
        <NavLink href="/settings/roles">Agent roles</NavLink>
      </nav>
      {children}
    </Page>
  );
}

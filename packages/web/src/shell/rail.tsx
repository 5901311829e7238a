import { ChartColumn, HeartPulse, Settings, SquarePen } from "lucide-react";
import { type ReactNode, use } from "react";
import { SessionListContext } from "../api/sessions.ts";
import { NavLink } from "../ui/nav-link.tsx";
import { Callout } from "../ui/states.tsx";
import { SessionGroups } from "./session-groups.tsx";

export function Rail(): ReactNode {
  const { notices = [] } = use(SessionListContext);
  return (
    <div className="rail">
      <nav className="rail-sessions" aria-label="Sessions">
        <NavLink className="rail-link" href="/">
          <SquarePen /> New session
        </NavLink>
        {notices.map((notice) => (
          <Callout key={notice} tone="warning">
            {notice}
          </Callout>
        ))}
        <SessionGroups />
      </nav>
      <nav className="rail-pages" aria-label="Pages">
        <NavLink className="rail-link" href="/usage">
          <ChartColumn /> Usage
        </NavLink>
        <NavLink className="rail-link" href="/health">
          <HeartPulse /> Health
        </NavLink>
        <NavLink className="rail-link" href="/settings">
          <Settings /> Settings
        </NavLink>
      </nav>
    </div>
  );
}

import { ChartColumn, HeartPulse, Settings, SquarePen } from "lucide-react";
import type { ReactNode } from "react";
import { NavLink } from "../ui/nav-link.tsx";
import { SessionGroups } from "./session-groups.tsx";

export function Rail(): ReactNode {
  return (
    <div className="rail">
      <nav className="rail-sessions" aria-label="Sessions">
        <NavLink className="rail-link" href="/">
          <SquarePen /> New session
        </NavLink>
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

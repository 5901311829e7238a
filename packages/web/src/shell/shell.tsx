import { needsUser } from "@aos/protocol/browser";
import { Menu, X } from "lucide-react";
import { type MouseEvent, type ReactNode, useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useConnection } from "../api/connection.ts";
import { SessionListContext, useFollowedSessions } from "../api/sessions.ts";
import { Boundary } from "../ui/boundary.tsx";
import { IconButton } from "../ui/controls.tsx";
import { Callout } from "../ui/states.tsx";
import { Notifications } from "./notifications.tsx";
import { Rail } from "./rail.tsx";
import { ThemeButton } from "./theme-button.tsx";

/** The rail beside the page. At phone width it folds into a bar, and takes the page's place when opened. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const list = useFollowedSessions();
  const connection = useConnection();
  const [location] = useLocation();
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const waiting = list.sessions?.filter(needsUser).length ?? 0;

  useEffect(() => {
    document.title = waiting > 0 ? `(${waiting}) Needs approval · aos` : "aos";
  }, [waiting]);

  const closeAfterLink = ({ target }: MouseEvent): void => {
    if ((target as Element).closest("a")) setMenuIsOpen(false);
  };

  return (
    <SessionListContext value={list}>
      <div className="shell" data-menu={menuIsOpen ? "open" : "closed"}>
        <header className="side" onClick={closeAfterLink}>
          <a className="skip button" href="#main">
            Skip to the page
          </a>
          <div className="bar">
            <Link className="brand" href="/">
              <img src="/icon.svg" alt="" />
              aos
            </Link>
            {waiting > 0 && (
              <span className="badge phone-only" data-tone="warning">
                {waiting} waiting
              </span>
            )}
            <Notifications sessions={list.sessions} />
            <ThemeButton />
            <span className="phone-only">
              <IconButton
                icon={menuIsOpen ? X : Menu}
                label="Menu"
                aria-expanded={menuIsOpen}
                onClick={() => setMenuIsOpen(!menuIsOpen)}
              />
            </span>
          </div>
          <Rail />
        </header>
        <main id="main" tabIndex={-1}>
          {connection === "lost" && (
            <Callout tone="warning">Reconnecting… If aos was stopped, run `aos ui` to start it again.</Callout>
          )}
          <Boundary key={location} fallback={<Callout tone="bad">This page could not be shown. Reload it.</Callout>}>
            {children}
          </Boundary>
        </main>
      </div>
    </SessionListContext>
  );
}

import { Compass, KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { Link, Redirect, Route, Switch } from "wouter";
import { useConnection } from "./api/connection.ts";
import { SessionPage } from "./chat/session-page.tsx";
import { HealthPage } from "./health/health-page.tsx";
import { NewSessionPage } from "./new-session/new-session-page.tsx";
import { ModelsPage } from "./settings/models-page.tsx";
import { RolesPage } from "./settings/roles-page.tsx";
import { Shell } from "./shell/shell.tsx";
import { Empty } from "./ui/states.tsx";
import { UsagePage } from "./usage/usage-page.tsx";

export function App(): ReactNode {
  if (useConnection() === "signed_out") {
    return (
      <main className="alone">
        <Empty icon={KeyRound} title="This browser is not signed in" level="h1">
          Run <code>aos ui</code> in a terminal. It opens this page with a link that signs you in.
        </Empty>
      </main>
    );
  }
  return (
    <Shell>
      <Switch>
        <Route path="/" component={NewSessionPage} />
        <Route path="/sessions/:id">{({ id }) => <SessionPage key={id} sessionId={id} />}</Route>
        <Route path="/usage" component={UsagePage} />
        <Route path="/health" component={HealthPage} />
        <Route path="/settings/models" component={ModelsPage} />
        <Route path="/settings/roles" component={RolesPage} />
        <Route path="/settings">
          <Redirect to="/settings/models" replace />
        </Route>
        <Route>
          <Empty icon={Compass} title="There is no such page" level="h1">
            <Link href="/">Start a session</Link>, or pick one from the list.
          </Empty>
        </Route>
      </Switch>
    </Shell>
  );
}

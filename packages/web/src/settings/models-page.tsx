import type { ReactNode } from "react";
import { ModelList } from "./model-list.tsx";
import { Providers } from "./providers.tsx";
import { SettingsPage } from "./settings-page.tsx";

export function ModelsPage(): ReactNode {
  return (
    <SettingsPage>
      <Providers>
        <ModelList />
      </Providers>
    </SettingsPage>
  );
}

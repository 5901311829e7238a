import type { Provider } from "@aos/protocol/browser";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { CATALOG_REFRESH } from "../models/catalog.ts";
import { Button } from "../ui/controls.tsx";
import { Section } from "../ui/page.tsx";
import { Callout, Loaded } from "../ui/states.tsx";
import { CustomProviderDialog } from "./custom-provider-dialog.tsx";
import { FoundServers } from "./found-servers.tsx";
import { ProviderDialog } from "./provider-dialog.tsx";
import { ProviderRow } from "./provider-row.tsx";

/** The user's providers, then `children`, and then the vendors that are not connected. */
export function Providers({ searchesAtOnce, children }: { searchesAtOnce?: boolean; children?: ReactNode }): ReactNode {
  const list = useOperation("providers.list", {}, CATALOG_REFRESH);
  const [managed, setManaged] = useState<string>();
  const [isAdding, setIsAdding] = useState(false);
  const open = list.data?.providers.find(({ name }) => name === managed);

  const row = (provider: Provider): ReactNode => (
    <ProviderRow key={provider.name} provider={provider} onOpen={() => setManaged(provider.name)} />
  );
  const add = (
    <Button icon={Plus} onClick={() => setIsAdding(true)}>
      Add a custom provider
    </Button>
  );

  return (
    <Loaded query={list}>
      {({ providers, notices }) => (
        <>
          <Section title="Your providers" actions={add}>
            {notices.map((notice) => (
              <Callout key={notice} tone="warning">
                {notice}
              </Callout>
            ))}
            <ul className="card">{providers.filter(({ source }) => source !== "preset").map(row)}</ul>
            <FoundServers atOnce={searchesAtOnce} />
          </Section>
          {children}
          <Section
            title="Cloud providers"
            lead="A key is stored encrypted on this computer, and no agent ever sees it."
          >
            <ul className="card two-columns">{providers.filter(({ source }) => source === "preset").map(row)}</ul>
          </Section>
          {open && <ProviderDialog provider={open} onClose={() => setManaged(undefined)} />}
          {isAdding && <CustomProviderDialog onClose={() => setIsAdding(false)} onTrouble={setManaged} />}
        </>
      )}
    </Loaded>
  );
}

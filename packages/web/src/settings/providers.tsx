import type { Output, Provider } from "@aos/protocol/browser";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useOperation } from "../api/queries.ts";
import { CATALOG_REFRESH, FIRST_RUN_REFRESH } from "../models/catalog.ts";
import { Button } from "../ui/controls.tsx";
import { Section } from "../ui/page.tsx";
import { Callout, Loaded } from "../ui/states.tsx";
import { CustomProviderDialog } from "./custom-provider-dialog.tsx";
import { FoundServers } from "./found-servers.tsx";
import { otherNotices, ProviderDialog } from "./provider-dialog.tsx";
import { ProviderRow } from "./provider-row.tsx";

/** The user's providers, then `children`, and then the vendors that are not connected. */
export function Providers({ searchesAtOnce, children }: { searchesAtOnce?: boolean; children?: ReactNode }): ReactNode {
  const list = useOperation("providers.list", {}, searchesAtOnce ? FIRST_RUN_REFRESH : CATALOG_REFRESH);
  // The page around a first run waits for this list to hold a model.
  useOperation("models.list", { role: "coder" }, { ...FIRST_RUN_REFRESH, enabled: searchesAtOnce === true });
  const [managed, setManaged] = useState<{ name: string; notices?: string[] }>();
  const [isAdding, setIsAdding] = useState(false);
  const open = list.data?.providers.find(({ name }) => name === managed?.name);
  const openIfInDoubt = (added: Output<"providers.add">): void => {
    if (added.obstacle || added.notices.length > 0) setManaged({ name: added.name, notices: otherNotices(added) });
  };

  const row = (provider: Provider): ReactNode => (
    <ProviderRow key={provider.name} provider={provider} onOpen={() => setManaged({ name: provider.name })} />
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
            <FoundServers atOnce={searchesAtOnce} onAdded={openIfInDoubt} />
          </Section>
          {children}
          <Section
            title="Cloud providers"
            lead="A key is stored encrypted on this computer, and no agent ever sees it."
          >
            <ul className="card two-columns">{providers.filter(({ source }) => source === "preset").map(row)}</ul>
          </Section>
          {open && <ProviderDialog provider={open} notices={managed?.notices} onClose={() => setManaged(undefined)} />}
          {isAdding && <CustomProviderDialog onClose={() => setIsAdding(false)} onAdded={openIfInDoubt} />}
        </>
      )}
    </Loaded>
  );
}

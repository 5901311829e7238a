import type { ReactNode } from "react";
import { Providers } from "../settings/providers.tsx";
import { Page } from "../ui/page.tsx";

/** Stands in for the form until there is a model. */
export function Welcome(): ReactNode {
  return (
    <Page
      title="Connect a model to begin"
      lead="Use a server on this computer, such as Ollama or llama.cpp, or a cloud provider with your key."
    >
      <Providers searchesAtOnce />
    </Page>
  );
}

import type { Output } from "@aos/protocol/browser";
import { Radar } from "lucide-react";
import { type ReactNode, useState } from "react";
import { queries, useAction, useOperation } from "../api/queries.ts";
import { counted } from "../format.ts";
import { Button } from "../ui/controls.tsx";
import { Callout, Failure } from "../ui/states.tsx";

const SEARCH_MS = 5000;

interface Props {
  atOnce?: boolean;
  onAdded: (provider: Output<"providers.add">) => void;
}

/** Looks for llama.cpp, vLLM and the like on this computer's usual ports: at once, or when the user asks. */
export function FoundServers({ atOnce = false, onAdded }: Props): ReactNode {
  const [enabled, setEnabled] = useState(atOnce);
  const detect = useOperation("providers.detect", {}, { enabled, ...(atOnce && { refetchInterval: SEARCH_MS }) });
  const add = useAction("providers.add");
  const found = detect.data?.servers.filter(({ added }) => !added);
  const search = (): void => {
    setEnabled(true);
    // Ollama needs no adding, so it shows only in the other lists.
    void queries.invalidateQueries();
  };
  return (
    <>
      <div className="actions">
        <Button look="quiet" icon={Radar} pending={atOnce ? detect.isLoading : detect.isFetching} onClick={search}>
          Look for servers on this computer
        </Button>
        <small role="status">{found?.length === 0 && "No other server answers on the usual ports."}</small>
      </div>
      {found?.map(({ name, title, baseUrl, models, needsKey }) => (
        <Callout
          key={baseUrl}
          tone="info"
          action={
            <Button pending={add.isPending} onClick={() => add.mutate({ name, baseUrl }, { onSuccess: onAdded })}>
              Use it
            </Button>
          }
        >
          {`Found at ${baseUrl}: ${needsKey ? "a server that asks for a key" : `${title}, with ${counted(models.length, "model")}`}.`}
        </Callout>
      ))}
      <Failure of={[detect, add]} />
    </>
  );
}

import { Radar } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction, useOperation } from "../api/queries.ts";
import { counted } from "../format.ts";
import { Button } from "../ui/controls.tsx";
import { Callout, Failure } from "../ui/states.tsx";

/** Looks for llama.cpp, vLLM and the like on this computer's usual ports: at once, or when the user asks. */
export function FoundServers({ atOnce = false }: { atOnce?: boolean }): ReactNode {
  const [enabled, setEnabled] = useState(atOnce);
  const detect = useOperation("providers.detect", {}, { enabled });
  const add = useAction("providers.add");
  const found = detect.data?.servers.filter(({ added }) => !added);
  const search = (): void => {
    setEnabled(true);
    void detect.refetch();
  };
  return (
    <>
      <div className="actions">
        <Button look="quiet" icon={Radar} pending={detect.isFetching} onClick={search}>
          Look for servers on this computer
        </Button>
        <small role="status">{found?.length === 0 && "No other server answers on the usual ports."}</small>
      </div>
      {found?.map(({ name, title, baseUrl, models }) => (
        <Callout
          key={baseUrl}
          tone="info"
          action={
            <Button pending={add.isPending} onClick={() => add.mutate({ name, baseUrl })}>
              Use it
            </Button>
          }
        >
          {`Found at ${baseUrl}: ${title}, with ${counted(models.length, "model")}.`}
        </Callout>
      ))}
      <Failure of={[detect, add]} />
    </>
  );
}

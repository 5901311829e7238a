import { Radar } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "../api/queries.ts";
import { counted } from "../format.ts";
import { Button } from "../ui/controls.tsx";
import { Callout, Failure } from "../ui/states.tsx";

/** Looks for llama.cpp, vLLM and the like on this computer's usual ports, when the user asks. */
export function FoundServers(): ReactNode {
  const detect = useAction("providers.detect");
  const add = useAction("providers.add");
  const found = detect.data?.servers.filter(({ added }) => !added);
  const search = (): void => detect.mutate({});
  return (
    <>
      <div className="actions">
        <Button look="quiet" icon={Radar} pending={detect.isPending} onClick={search}>
          Look for servers on this computer
        </Button>
        <small role="status">{found?.length === 0 && "No other server answers on the usual ports."}</small>
      </div>
      {found?.map(({ name, title, baseUrl, models }) => (
        <Callout
          key={baseUrl}
          tone="info"
          action={
            <Button pending={add.isPending} onClick={() => add.mutate({ name, baseUrl }, { onSuccess: search })}>
              Use it
            </Button>
          }
        >
          {`${title} is running at ${baseUrl}, with ${counted(models.length, "model")}.`}
        </Callout>
      ))}
      <Failure of={[detect, add]} />
    </>
  );
}

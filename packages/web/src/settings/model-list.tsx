import { Boxes, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useAction } from "../api/queries.ts";
import { counted } from "../format.ts";
import { matching, useModels } from "../models/catalog.ts";
import { Button } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, Form, Submit } from "../ui/form.tsx";
import { Section } from "../ui/page.tsx";
import { Empty, Failure, Loaded } from "../ui/states.tsx";
import { ModelRow } from "./model-row.tsx";

const FIRST_ROWS = 12;

export function ModelList(): ReactNode {
  const catalog = useModels({ role: "coder" });
  const [typed, setTyped] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const [isAdding, setIsAdding] = useState(false);
  const all = catalog.data?.models ?? [];
  const found = matching(all, typed);
  const shown = showsAll ? found : found.slice(0, FIRST_ROWS);

  const actions = (
    <div className="actions">
      {(all.length > FIRST_ROWS || typed) && (
        <input
          className="input"
          type="search"
          aria-label="Search models"
          placeholder="Search models"
          onChange={({ target }) => setTyped(target.value)}
        />
      )}
      <Button icon={Plus} onClick={() => setIsAdding(true)}>
        Add a model
      </Button>
    </div>
  );

  return (
    <Section title="Models" actions={actions}>
      <Loaded query={catalog}>
        {() =>
          found.length === 0 ? (
            <div className="card">
              <Empty icon={Boxes} title={typed ? "No model matches" : "No models yet"} level="h3">
                {typed ? "Try fewer words, or add it by its id." : "Connect a provider, and its models appear here."}
              </Empty>
            </div>
          ) : (
            <ul className="card">
              {shown.map((model) => (
                <ModelRow key={model.name} model={model} isChosen={model.name === catalog.data?.chosen} />
              ))}
            </ul>
          )
        }
      </Loaded>
      {shown.length < found.length && (
        <Button look="quiet" onClick={() => setShowsAll(true)}>
          Show {counted(found.length - shown.length, "more model")}
        </Button>
      )}
      {isAdding && <AddModel onClose={() => setIsAdding(false)} />}
    </Section>
  );
}

function AddModel({ onClose }: { onClose: () => void }): ReactNode {
  const add = useAction("models.add");
  return (
    <Dialog title="Add a model" onClose={onClose}>
      <Form onSubmit={(field) => add.mutate({ model: field("model") ?? "" }, { onSuccess: onClose })}>
        <Field
          label="Model"
          name="model"
          required
          placeholder="provider/model"
          hint="Any id will do, also one that the provider does not list."
          data-autofocus
        />
        <Failure of={[add]} />
        <Submit pending={add.isPending}>Add the model</Submit>
      </Form>
    </Dialog>
  );
}

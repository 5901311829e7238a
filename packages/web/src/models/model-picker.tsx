import type { Model } from "@aos/protocol/browser";
import { Check } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from "react";
import { Link } from "wouter";
import { inWords } from "../format.ts";
import { Capabilities } from "./capabilities.tsx";
import { matching } from "./catalog.ts";

interface ModelPickerProps {
  models: Model[];
  value: string | null;
  /** The words of the option that picks no model in particular. */
  first: string;
  /** Without this, a model that has no tools is greyed, but can be picked to talk to. */
  needsTools: boolean;
  onPick: (model: Model | null) => void;
}

export function ModelPicker({ models, value, first, needsTools, onPick }: ModelPickerProps): ReactNode {
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [activeName, setActiveName] = useState(value);
  const chatModels = matching(models, typed)
    .filter(({ kind }) => kind === "llm")
    .toSorted((a, b) => Number(a.obstacle !== null) - Number(b.obstacle !== null));
  const groups = [...Map.groupBy(chatModels, ({ provider }) => provider)];
  const options = [...(typed ? [] : [null]), ...groups.flatMap(([, members]) => members)];
  const isBarred = (option: Model | null): boolean =>
    Boolean(option?.obstacle) && (needsTools || option?.obstacle?.kind !== "no_tools");
  const named = options.findIndex((option) => (option?.name ?? null) === activeName);
  const active = named >= 0 ? named : options.findIndex((option) => !isBarred(option));
  const idOf = (option: Model | null | undefined): string => `${listId}-${encodeURIComponent(option?.name ?? "")}`;
  const activeId = idOf(options[active]);

  useEffect(() => {
    document.getElementById(activeId)?.scrollIntoView({ block: "nearest" });
  }, [activeId]);

  const pick = (option: Model | null | undefined): void => {
    if (option !== undefined && !isBarred(option)) onPick(option);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActiveName(options.at((active + step) % options.length)?.name ?? null);
    else if (event.key === "Enter") pick(options[active]);
    else return;
    event.preventDefault();
  };
  const row = (option: Model | null): ReactNode => (
    <div
      key={option?.name}
      id={idOf(option)}
      className="picker-option"
      role="option"
      aria-selected={(option?.name ?? null) === value}
      aria-disabled={isBarred(option)}
      data-active={option === options[active]}
      data-unusable={Boolean(option?.obstacle)}
      title={option?.obstacle?.message}
      onClick={() => pick(option)}
    >
      <span className="row-text">
        <strong>{option?.title ?? first}</strong>
        {option && <Capabilities model={option} />}
      </span>
      {option?.obstacle && <span className="badge">{inWords(option.obstacle.label)}</span>}
      <Check />
    </div>
  );

  return (
    <div className="picker">
      <input
        className="input"
        role="combobox"
        aria-label="Search models"
        aria-expanded
        aria-controls={listId}
        aria-activedescendant={active >= 0 ? activeId : undefined}
        placeholder="Search models"
        spellCheck={false}
        data-autofocus
        onChange={({ target }) => setTyped(target.value.trim())}
        onKeyDown={onKeyDown}
      />
      <div id={listId} className="picker-list" role="listbox" aria-label="Models">
        {!typed && row(null)}
        {groups.map(([provider, members]) => (
          <div key={provider} role="group" aria-label={members[0]?.providerTitle}>
            <div className="picker-heading" aria-hidden>
              {members[0]?.providerTitle}
            </div>
            {members.map(row)}
          </div>
        ))}
      </div>
      <p className="picker-foot">
        {chatModels.length === 0 && (typed ? "No model matches. " : "There are no models yet. ")}
        <Link href="/settings/models">Manage models and providers</Link>
      </p>
    </div>
  );
}

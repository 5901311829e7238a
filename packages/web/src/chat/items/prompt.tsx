import { type ReactNode, useState } from "react";

const FIRST_CHARACTERS = 2000;

export function Prompt({ from, text, note }: { from: "user" | "aos"; text: string; note?: string }): ReactNode {
  const [showsAll, setShowsAll] = useState(text.length <= FIRST_CHARACTERS);
  return (
    <div className="prompt" data-from={from}>
      {note && <small>{note}</small>}
      <p className="plain">{showsAll ? text : `${text.slice(0, FIRST_CHARACTERS).toWellFormed()}…`}</p>
      {!showsAll && (
        <button className="text-button" type="button" aria-expanded={false} onClick={() => setShowsAll(true)}>
          Show all
        </button>
      )}
    </div>
  );
}

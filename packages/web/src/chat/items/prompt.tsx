import { type ReactNode, useState } from "react";
import { SentImages } from "../../images/sent-images.tsx";
import type { ItemOf } from "../../timeline/item.ts";

const FIRST_CHARACTERS = 2000;

export function Prompt({ item: { sessionId, from, text, images, note } }: { item: ItemOf<"prompt"> }): ReactNode {
  const [showsAll, setShowsAll] = useState(text.length <= FIRST_CHARACTERS);
  return (
    <div className="prompt" data-from={from}>
      {note && <small>{note}</small>}
      {images && <SentImages sessionId={sessionId} images={images} />}
      <p className="plain">{showsAll ? text : `${text.slice(0, FIRST_CHARACTERS).toWellFormed()}…`}</p>
      {!showsAll && (
        <button className="text-button" type="button" aria-expanded={false} onClick={() => setShowsAll(true)}>
          Show all
        </button>
      )}
    </div>
  );
}

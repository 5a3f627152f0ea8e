/** The practice page: the choice of topics, or the question that the address names as `?q=ID`. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { chosenIds, nextId, withAnswer } from "../dealing.ts";
import { downloadDeck } from "../download.ts";
import { changeProgress, NO_PROGRESS, type Progress, readProgress, type Stored, writeProgress } from "../progress.ts";
import { Chooser } from "./Chooser.tsx";
import { useDownload } from "./downloading.tsx";
import { Round } from "./Round.tsx";

function inAddress(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}

/** A link from a topic's page chooses that topic. */
function opening(): Stored {
  const topic = inAddress("topic");
  if (topic === undefined) return readProgress();
  history.replaceState(null, "", location.pathname);
  return changeProgress(readProgress(), (progress) => ({ ...progress, topics: [topic], level: undefined }));
}

export function Practice(): JSX.Element {
  const [stored, setStored] = useState(opening);
  // The same question can come twice running, so each showing has a number.
  const [{ id, showing }, setShown] = useState({ id: inAddress("q"), showing: 0 });
  const show = (): void => setShown((last) => ({ id: inAddress("q"), showing: last.showing + 1 }));
  useEffect(() => addEventListener("popstate", show), []);
  const deck = useDownload(downloadDeck);
  const { progress, trouble } = stored;

  const change = (how: (current: Progress) => Progress): void => setStored(changeProgress(stored, how));
  const go = (to: string | undefined): void => {
    history.pushState(null, "", location.pathname + (to === undefined ? "" : `?q=${to}`));
    show();
  };
  const deal = (): void => go(nextId(chosenIds(deck.value ?? [], progress), progress, Math.random()));
  const startOver = (): void =>
    setStored(writeProgress({ ...NO_PROGRESS, topics: progress.topics, level: progress.level }));

  return (
    <div class="pg">
      {trouble && (
        <p class="pg-notice warn" role="alert">
          {trouble}
        </p>
      )}
      {id !== undefined ? (
        <Round
          key={showing}
          id={id}
          wasMissed={progress.questions[id]?.due !== undefined}
          canReturn={chosenIds(deck.value ?? [], progress).includes(id)}
          takesFocus={showing > 0}
          record={(isRight) => change((current) => withAnswer(current, id, isRight))}
          next={deal}
          leave={() => go(undefined)}
        />
      ) : deck.value ? (
        <Chooser deck={deck.value} stored={stored} change={change} start={deal} startOver={startOver} />
      ) : (
        deck.meanwhile
      )}
    </div>
  );
}

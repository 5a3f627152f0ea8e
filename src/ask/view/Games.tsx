/** What the cards do together: each situation as soon as it is found, and then the ranked answer. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { href } from "../../markup/href.ts";
import { counted } from "../../markup/wording.ts";
import type { Answer, AskedCard, Progress } from "../../together/answer.ts";
import { words } from "../../views/Words.tsx";
import { type LinkedSituation, withLink } from "../playing/link.ts";
import { play } from "../playing/play.ts";
import { Failed, useJob } from "./job.tsx";
import { Situations } from "./Situations.tsx";

/** When there is no situation to show, this many of the games that were tried are shown instead. */
const TRIED_IN_VIEW = 4;

interface LinkedAnswer extends Answer {
  readonly situations: readonly LinkedSituation[];
}

function Lines({ lines }: { lines: readonly string[] }): JSX.Element {
  return (
    <ul>
      {lines.map((line: string) => (
        <li>{words(line)}</li>
      ))}
    </ul>
  );
}

function Notes({ notes, cards }: Answer): JSX.Element {
  return (
    <div class="ask-notice">
      {notes.map((note: string) => (
        <p>{words(note)}</p>
      ))}
      {cards.map(
        (card: AskedCard) =>
          !card.playable &&
          card.unread.length > 0 && (
            <details>
              <summary>What the engine can’t read on {card.name}</summary>
              <Lines lines={card.unread} />
            </details>
          ),
      )}
    </div>
  );
}

function Further({ tried, situations, cards }: Answer): JSX.Element {
  const inView = situations.length === 0 ? Math.min(tried.length, TRIED_IN_VIEW) : 0;
  const playable = cards.flatMap(({ name, playable }: AskedCard): string[][] => (playable ? [["card", name]] : []));
  return (
    <>
      {inView > 0 && (
        <>
          <h3>What was tried</h3>
          <Lines lines={tried.slice(0, inView)} />
        </>
      )}
      {tried.length > inView && (
        <details>
          <summary>{inView > 0 ? `And ${tried.length - inView} more` : `What was tried (${tried.length})`}</summary>
          <Lines lines={tried.slice(inView)} />
        </details>
      )}
      {playable.length === cards.length && (
        <p class="quiet">
          Is your game different?{" "}
          <a href={href(`/play/?${new URLSearchParams(playable)}`)} rel="nofollow">
            Set up your own board with these cards
          </a>
          .
        </p>
      )}
    </>
  );
}

function statusOf(answer: Answer | undefined, hasFound: boolean): string {
  if (!answer) return hasFound ? "Still playing. A more telling game may come first." : "Playing the cards together…";
  const { length } = answer.situations;
  return length === 0 ? "No game to show." : `${counted(length, "game")}, played by the rules engine.`;
}

/** It is drawn afresh for other names. */
export function Games({ names }: { names: readonly string[] }): JSX.Element {
  const [share, setShare] = useState<number>();
  const [early, setEarly] = useState<readonly LinkedSituation[]>([]);
  async function onProgress({ played, planned, found }: Progress): Promise<void> {
    setShare(played / Math.max(1, planned));
    if (!found) return;
    const linked = await withLink(found);
    // Work that starts again finds the same situations again.
    setEarly((shown) => (shown.some(({ script }) => script === found.script) ? shown : [...shown, linked]));
  }
  const { result: answer, failure } = useJob(names, async (signal: AbortSignal): Promise<LinkedAnswer> => {
    const told = await play(names, { signal, onProgress });
    return { ...told, situations: await Promise.all(told.situations.map(withLink)) };
  });
  const situations = answer?.situations ?? early;
  const isPlaying = !answer && !failure;
  return (
    <section class="ask-games" aria-labelledby="games" data-playing={isPlaying || undefined}>
      <h2 id="games">What happens</h2>
      <div class="ask-status">
        <p class="quiet" role="status">
          {!failure && statusOf(answer, early.length > 0)}
        </p>
        {isPlaying && <progress aria-label="Games played" value={share} />}
      </div>
      {failure && <Failed {...failure} />}
      {answer && answer.notes.length > 0 && <Notes {...answer} />}
      {situations.length > 0 && <Situations situations={situations} />}
      {answer && <Further {...answer} />}
    </section>
  );
}

/** The whole page: the choice of cards, what they do together, and what is written about them. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { askHref, FEWEST_CARDS, MOST_CARDS, namesIn } from "../address.ts";
import { identifyAll, type Named } from "../names.ts";
import { fetchAhead } from "../playing/play.ts";
import { Chooser } from "./Chooser.tsx";
import { FamousPairs } from "./FamousPairs.tsx";
import { Games } from "./Games.tsx";
import { Failed, useJob } from "./job.tsx";
import { UnknownName } from "./UnknownName.tsx";
import { Written } from "./Written.tsx";

const TITLE = "Cards together · Judgecall";

/** The names in the address, and a way to go to other names that Back can undo. */
function useAddress(): [names: readonly string[], go: (names: readonly string[]) => void] {
  const [query, setQuery] = useState(location.search);
  useEffect(() => addEventListener("popstate", (): void => setQuery(location.search)), []);
  function go(names: readonly string[]): void {
    history.pushState(null, "", askHref(names));
    setQuery(location.search);
  }
  return [namesIn(query), go];
}

/** `hasEveryCard` is false in a copy of the site that was built without the official cards. */
export function Ask({ hasEveryCard }: { hasEveryCard: boolean }): JSX.Element {
  const [asked, go] = useAddress();
  const { result: named, failure } = useJob(asked, (): Promise<readonly Named[]> => {
    if (asked.length === 0) return Promise.resolve([]);
    fetchAhead();
    return identifyAll(asked);
  });
  const names = named?.map(({ name }: Named): string => name) ?? asked;
  const known = named?.flatMap(({ name, suggestions }: Named): string | [] => (suggestions ? [] : name)) ?? [];
  const isTooMany = names.length > MOST_CARDS;
  const canPlay = known.length === names.length && known.length >= FEWEST_CARDS && !isTooMany;
  useEffect(() => {
    document.title = names.length > 0 ? `${names.join(" + ")} · ${TITLE}` : TITLE;
  });
  return (
    <>
      {names.length === 0 && (
        <p class="lede">Name two to four cards. The rules engine plays them together, and tells you what happens.</p>
      )}
      <Chooser names={names} choose={go} />
      {names.length === 0 && <FamousPairs />}
      {failure && <Failed {...failure} />}
      {isTooMany && (
        <p class="ask-notice bad" role="alert">
          That is {names.length} cards, and at most four can be played together. Remove {names.length - MOST_CARDS} of
          them.
        </p>
      )}
      {named?.map(
        ({ name, suggestions }: Named, index: number) =>
          suggestions && (
            <UnknownName
              {...{ name, suggestions, hasEveryCard }}
              replace={(proper: string): void => go(names.with(index, proper))}
            />
          ),
      )}
      {known.length > 0 && !isTooMany && (
        <div class="ask-answer" key={names.join("\n")}>
          {canPlay && <Games names={known} />}
          <Written names={known} />
        </div>
      )}
    </>
  );
}

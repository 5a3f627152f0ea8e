/** What is written about the cards: their texts, the pages that use them together, and their rulings. */
import type { JSX } from "preact";
import { counted, longDate } from "../../markup/wording.ts";
import { Frames } from "../../views/Frames.tsx";
import { Questions } from "../../views/Questions.tsx";
import { RulingItem, Unofficial } from "../../views/Ruling.tsx";
import { type BearingRuling, pagesTogether, rulingsBearing } from "../dossiers/bearing.ts";
import type { Dossier } from "../dossiers/dossier.ts";
import { downloadDossiers } from "../dossiers/download.ts";
import { Failed, useJob } from "./job.tsx";

const MOST_PAGES = 4;
/** Rulings past this many are folded away, unless they name one of the cards. */
const RULINGS_IN_VIEW = 4;
const MECHANICS_NAMED = 2;

function Texts({ cards }: { cards: readonly Dossier[] }): JSX.Element {
  return (
    <section class="ask-texts" aria-labelledby="texts">
      <h2 id="texts">{cards.length === 1 ? "The card" : "The cards"}</h2>
      {cards.map(({ name, address, layout, faces, official, rulings }: Dossier) => (
        <div>
          <Frames layout={layout} faces={faces} />
          <p class="quiet">
            {!official && "Worded by the engine, not as printed. "}
            <a href={address}>
              {name}
              {rulings.length > 0 && `, with its ${counted(rulings.length, "ruling")}`}
            </a>
          </p>
        </div>
      ))}
    </section>
  );
}

function RulingList({ rulings }: { rulings: readonly BearingRuling[] }): JSX.Element {
  const item = ({ ruling, on, names, mechanics }: BearingRuling): JSX.Element => (
    <RulingItem ruling={ruling} heading={<a href={`${on.address}#r-${ruling.id}`}>{on.name}</a>}>
      {ruling.date && <span>{longDate(ruling.date)}</span>}{" "}
      {names.length > 0 ? (
        <span class="badge">Names {names.join(" and ")}</span>
      ) : (
        <span>About {mechanics.slice(0, MECHANICS_NAMED).join(" and ")}</span>
      )}{" "}
      {ruling.unofficial && <Unofficial />}
    </RulingItem>
  );
  return <ol class="card-rulings">{rulings.map(item)}</ol>;
}

function Rulings({ cards }: { cards: readonly Dossier[] }): JSX.Element {
  const rulings = rulingsBearing(cards);
  const inView = Math.max(RULINGS_IN_VIEW, rulings.filter(({ names }: BearingRuling) => names.length > 0).length);
  return (
    <section aria-labelledby="rulings">
      <h2 id="rulings">Rulings that may apply</h2>
      {rulings.length === 0 ? (
        <p class="quiet">We found no ruling on one of these cards that names another or speaks of its mechanics.</p>
      ) : (
        <RulingList rulings={rulings.slice(0, inView)} />
      )}
      {rulings.length > inView && (
        <details>
          <summary>{counted(rulings.length - inView, "more ruling")}</summary>
          <RulingList rulings={rulings.slice(inView)} />
        </details>
      )}
    </section>
  );
}

export function Written({ names }: { names: readonly string[] }): JSX.Element | null {
  const { result: cards, failure } = useJob(names, () => downloadDossiers(names));
  if (failure) return <Failed {...failure} />;
  if (!cards) return null;
  const pages = pagesTogether(cards).slice(0, MOST_PAGES);
  return (
    <>
      {pages.length > 0 && (
        <section aria-labelledby="pages">
          <h2 id="pages">Questions with these cards</h2>
          <Questions pages={pages} />
        </section>
      )}
      <Texts cards={cards} />
      {cards.length > 1 && cards.some(({ official }: Dossier): boolean => official) && <Rulings cards={cards} />}
    </>
  );
}

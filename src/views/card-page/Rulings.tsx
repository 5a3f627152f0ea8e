/** A card's rulings, each with its proofs or an invitation to write one. */
import type { JSX } from "preact";
import { counted } from "../../markup/wording.ts";
import { RulingItem, type ShownRuling, Unofficial } from "../Ruling.tsx";

export interface OwnRuling extends ShownRuling {
  readonly id: string;
  readonly dates: readonly string[];
  readonly unofficial: boolean;
  readonly otherCards: number;
  /** Whether it lacks a proof that a reader could write with this card. */
  readonly provable: boolean;
}

/** `play` is the address of the playground with this card in place. */
export function Rulings({ rulings, play }: { rulings: readonly OwnRuling[]; play: string }): JSX.Element {
  const item = (ruling: OwnRuling): JSX.Element => {
    const { id, dates, unofficial, otherCards, provable, warning } = ruling;
    return (
      <RulingItem ruling={ruling} anchor={`r-${id}`}>
        <span>{dates.join(", ")}</span>{" "}
        <a class="permalink" href={`#r-${id}`}>
          Copy link
        </a>{" "}
        {unofficial && <Unofficial />}
        {otherCards > 0 && <span>{` Also on ${counted(otherCards, "other card")} `}</span>}
        {provable && (
          <a class="prove" href={`${play}&ruling=${id}`} rel="nofollow">
            {warning ? "Prove today’s rule" : "Prove this ruling"}
          </a>
        )}
      </RulingItem>
    );
  };
  return (
    <>
      <h2 id="rulings">Rulings</h2>
      {rulings.length > 0 ? (
        <ol class="card-rulings">{rulings.map(item)}</ol>
      ) : (
        <p class="quiet">We have no rulings for this card.</p>
      )}
    </>
  );
}

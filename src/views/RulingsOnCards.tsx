import type { JSX } from "preact";
import { counted, longDate } from "../markup/wording.ts";
import { RulingItem, type ShownRuling, Unofficial } from "./Ruling.tsx";
import { type Link, Ref } from "./Words.tsx";

/** A ruling away from any card's page, with a card that carries it. */
export interface RulingOnCard extends ShownRuling {
  readonly id: string;
  /** Absent where the official rulings aren't synced and the project names no card. */
  readonly card?: Link | undefined;
  readonly otherCards: number;
  /** When that card was last given it. */
  readonly date?: string | undefined;
  readonly unofficial: boolean;
}

interface ListProps {
  readonly rulings: readonly RulingOnCard[];
  /** Names each ruling's card above it, for a list in which they have no subject in common. */
  readonly cardFirst?: boolean;
}

export function RulingsOnCards({ rulings, cardFirst = false }: ListProps): JSX.Element {
  const item = (ruling: RulingOnCard): JSX.Element => {
    const { id, card, otherCards, date, unofficial } = ruling;
    const place = card && (
      <>
        <span>
          {!cardFirst && "On "}
          <Ref {...card} />
          {otherCards > 0 && ` and ${counted(otherCards, "other card")}`}
          {date && `, ${longDate(date)}`}
        </span>{" "}
        {unofficial && <Unofficial />}
      </>
    );
    return (
      <RulingItem ruling={ruling} anchor={`r-${id}`} heading={cardFirst && place}>
        {!cardFirst && place}
      </RulingItem>
    );
  };
  return <ol class="card-rulings">{rulings.map(item)}</ol>;
}

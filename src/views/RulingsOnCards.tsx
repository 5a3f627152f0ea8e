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

export function RulingsOnCards({ rulings }: { rulings: readonly RulingOnCard[] }): JSX.Element {
  const item = (ruling: RulingOnCard): JSX.Element => {
    const { id, card, otherCards, date, unofficial } = ruling;
    return (
      <RulingItem ruling={ruling} anchor={`r-${id}`}>
        {card && (
          <span>
            On <Ref {...card} />
            {otherCards > 0 && ` and ${counted(otherCards, "other card")}`}
            {date && `, ${longDate(date)}`}
          </span>
        )}{" "}
        {unofficial && <Unofficial />}
      </RulingItem>
    );
  };
  return <ol class="card-rulings">{rulings.map(item)}</ol>;
}

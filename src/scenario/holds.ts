/** Plays a scenario only to learn whether it passes. A bundle that needs no more leaves out the parser and the report. */

import type { CardSource } from "../cards/index.ts";
import type { ScenarioOptions, Table } from "./api.ts";
import { createCard } from "./card.ts";
import { current } from "./current.ts";
import { Handles } from "./handles.ts";
import { NamedCards } from "./named-cards.ts";
import type { Seating } from "./seating.ts";
import { Session } from "./session.ts";
import { createTable, startingState } from "./table.ts";

/** Whether it plays to its end and every claim holds. */
export function holds(play: (table: Table) => void, options: ScenarioOptions, cards: CardSource): boolean {
  const session = new Session(startingState(options));
  const [handles, namedCards] = [new Handles(session, createCard), new NamedCards(cards, undefined, [])];
  const seating: Seating = { session, handles, namedCards, renumbering: {}, unmatched: new Set(), prepared: [] };
  current.seating = seating;
  try {
    play(createTable(seating));
    return session.claims.every(({ held }) => held);
  } catch {
    return false;
  } finally {
    current.seating = undefined;
  }
}

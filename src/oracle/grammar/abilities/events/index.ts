/** Trigger conditions: from "when", "whenever" or "at" up to the comma. */

import type { Condition } from "../../../../cards/index.ts";
import { endingBefore } from "../../../parser/boundaries.ts";
import { flag, many, map, oneOf, optional, type Parser, phrase, table, use } from "../../../parser/combinators.ts";
import { both, compare, matches } from "../../../terms/conditions.ts";
import { contains } from "../../../terms/search.ts";
import type { Triggering } from "../../../tree/meanings.ts";
import { state } from "../../conditions/objects.ts";
import { circumstance } from "../../conditions/timing.ts";
import { inPassing, introducing } from "../../nodes.ts";
import { countedEvent } from "./counted-events.ts";
import { counterTrigger } from "./counters.ts";
import { anyHappening, type Happening, THEIR_TURN } from "./happening.ts";
import { keywordDeed } from "./keyword-deeds.ts";
import { objectEvent } from "./objects.ts";
import { playerDeed } from "./player-deeds.ts";
import { playerEvent } from "./players.ts";
import { stepEvent } from "./steps.ts";

/** "For the first time each turn": nothing like it has happened before. */
function firstTime(found: Happening): Happening | undefined {
  const [pattern, ...others] = found.on;
  if (!pattern || others.length > 0) return undefined;
  if (pattern.player && !pattern.object && !found.batch) return { ...found, on: [{ ...pattern, nth: 1 }] };
  if (found.batch ? found.batch > 1 || found.per : !pattern.object?.is) return undefined;
  const first = compare({ amount: "history", of: pattern, beforeEvent: true }, "=", 0);
  return { ...found, while: both(first, found.while) };
}

/** In "attacks while saddled", the state is that of the subject. */
const ownState = phrase`while ${state}`((filter) => (found: Happening): Condition | undefined => {
  const subjects = found.on.map(({ object, source }) => (source ?? object)?.is);
  return filter.mark && subjects.every((subject) => subject === "self") ? matches("self", filter) : undefined;
});

const limit = inPassing(
  oneOf(
    map(circumstance, (when) => (): Condition => when),
    phrase`during (their turn|each of their turns)`(
      () =>
        ({ on }: Happening) =>
          on.every(({ player }) => player) ? THEIR_TURN : undefined,
    ),
    phrase`using mana produced by ~`(
      () =>
        ({ on }: Happening) =>
          on.every(({ event }) => event === "cast")
            ? compare({ amount: "mana spent", from: { is: "self" }, on: "event object" }, ">=", 1)
            : undefined,
    ),
    ownState,
  ),
);

const event = introducing(
  phrase`${oneOf(objectEvent, playerEvent, keywordDeed, countedEvent, playerDeed)} ${oneOf(flag("for the first time each turn"), endingBefore("during each of their turns", table({ "for the first time": true })))} ${optional(limit)}`(
    (found, first, limiting) => {
      const when = limiting?.(found);
      if (limiting && !when) return undefined;
      const timed = when ? { ...found, while: both(when, found.while) } : found;
      const value = first ? firstTime(timed) : timed;
      // "When ~ enters and when you sacrifice it".
      return value && { value, mentions: found.mentions.filter(({ ref }) => ref === "self") };
    },
  ),
);

const clause = oneOf<Happening>(
  phrase`(when|whenever) ${event}`((found) => found),
  phrase`(when|whenever) ${many(event, "or|,|, or")} [,] or ${event}`((found, last) => anyHappening([...found, last])),
  phrase`at ${stepEvent}`((found) => found),
);

/** A state is something that can be true now, not something that has happened. */
function isState(condition: Condition): boolean {
  return !contains("condition", condition, {
    amount: (amount) => typeof amount === "object" && amount.amount === "history",
    filter: ({ paid, castBy, status }) => (paid ?? castBy) !== undefined || !!status?.includes("was cast"),
  });
}

export const trigger: Parser<Triggering> = oneOf<Triggering>(
  counterTrigger,
  introducing<Triggering>(
    phrase`${map(many(clause, "and"), anyHappening)} ${optional(table({ "this turn": "end of turn", "this combat": "end of combat" }))}`(
      ({ on, batch, per, acrossPlayers, eachCounter, while: limit, mentions, hasAmount }, until) => ({
        value: { trigger: { on, batch, per, acrossPlayers, eachCounter, while: limit }, until },
        mentions,
        thatMuch: hasAmount ? "event amount" : undefined,
      }),
    ),
  ),
  phrase`(when|whenever) ${use("condition")}`((condition) =>
    isState(condition) ? { trigger: { state: condition } } : undefined,
  ),
);

/** How a spell was cast. */

import { type Amount, type Condition, type Filter, type ManaType, symbolsOf } from "../../../cards/index.ts";
import { PROMISED } from "../../../cards/keywords/around-text.ts";
import { opening } from "../../parser/boundaries.ts";
import { flag, map, oneOf, optional, type Parser, phrase, table, words } from "../../parser/combinators.ts";
import { both, compare, inStep, MAIN_PHASES, matches, negated, within, YOUR_TURN } from "../../terms/conditions.ts";
import { anyOf, merge, not } from "../../terms/filters.ts";
import { isSpell } from "../../tree/meanings.ts";
import { inPassing, introducing } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { manaCost } from "../nouns/numbers.ts";
import { objects } from "../nouns/things.ts";
import { color } from "../nouns/type-words.ts";
import { bound } from "./quantities.ts";

/** The filter as one for spells. Undefined if it names a zone, which is for `castFrom` to read. */
export function asSpell(filter: Filter): Filter | undefined {
  const inZone = (part: Filter): boolean => (part.zone ?? "stack") !== "stack" || !!part.allOf?.some(inZone);
  if (inZone(filter) || (filter.kind ?? "spell") !== "spell") return undefined;
  return { ...filter, kind: "spell" };
}

const origin = table<Filter>({
  "your hand": { castFrom: "hand", owner: "you" },
  "their hand(s)": { castFrom: "hand" },
  "your graveyard": { castFrom: "graveyard", owner: "you" },
  "a graveyard|graveyards": { castFrom: "graveyard" },
  "your library": { castFrom: "library", owner: "you" },
  libraries: { castFrom: "library" },
  exile: { castFrom: "exile" },
  "the command zone": { castFrom: "command" },
});

export const castFrom: Parser<Filter> = oneOf(
  phrase`from ${origin}`((filter) => filter),
  phrase`from ${origin} or [from] ${origin}`((a, b) => anyOf([a, b])),
  phrase`from anywhere other than ${origin}`((filter) => not(filter)),
);

const WAS_CAST: Filter = { status: ["was cast"] };
const YOU_CAST: Filter = { castBy: "you" };
const spell = map(objects, ({ ref, plural }) => (plural ? undefined : ref));
/** "That spell" is named in passing there: "it" goes on meaning what it did. */
const paidFor = oneOf(opening("that", inPassing(spell)), opening("that", spell, false));
const namedCost = words(
  "madness|surge|spectacle|prowl|freerunning|dash|blitz|evoke|warp|mayhem|kicker|additional|emerge|sneak|harmonize",
);

/** What follows "was" or "wasn't". */
export const castState: Parser<Filter> = oneOf<Filter>(
  table<Filter>({
    kicked: { paid: "kicker" },
    bargained: { paid: "bargain" },
    foretold: { paid: "foretell" },
    "cast using teamwork": { paid: "teamwork" },
    "cast using web-slinging": { paid: "web-slinging" },
  }),
  phrase`kicked with its ${manaCost} kicker`((mana) => ({ paid: `${mana} kicker` })),
  phrase`cast ${optional(castFrom)}`((from) => merge(WAS_CAST, from)),
);

/** The types of a run of plain colored or colorless symbols. */
const manaTypes = map(manaCost, (cost) => {
  const types = symbolsOf(cost).map((one) =>
    one.symbol === "typed" && !one.or && one.types.length === 1 ? one.types : [],
  );
  return types.every((one) => one.length === 1) ? types.flat() : undefined;
});

export const castingCondition: Parser<Condition> = oneOf<Condition>(
  phrase`you ${flag("didn't")} cast ${spell} ${optional(castFrom)}`((didNot, what, from) => {
    // A saved card's "if you cast it" asks about an earlier offer, not about how an object came to be.
    if (typeof what !== "string") return undefined;
    const cast = matches(what, merge(YOU_CAST, from));
    return didNot ? negated(cast) : cast;
  }),
  // No phase ends while a spell is on the stack, so it was cast in the phase in which it resolves.
  phrase`you cast ~ during your main phase`((c) =>
    isSpell(c) ? both(matches("self", YOU_CAST), YOUR_TURN, inStep(...MAIN_PHASES)) : undefined,
  ),
  phrase`(its|~'s) ${namedCost} cost was paid`((paid) => matches("self", { paid })),
  introducing(
    phrase`the ${manaCost} cost was paid`((mana) => ({
      value: matches("self", { paid: "alternative cost" }),
      cues: [`asks if paid ${mana}`],
    })),
  ),
  phrase`${indefinite} was beheld`((_, c) => (isSpell(c) ? matches("self", { paid: "additional" }) : undefined)),
  phrase`{s} was spent to cast ~`(() => compare({ amount: "mana spent", from: { supertypes: ["snow"] } }, ">=", 1)),
  phrase`tribute wasn't paid`(() => negated({ test: "exists", of: { ref: "used for", keyword: "tribute" } })),
  phrase`evidence was collected`(() => matches("self", { paid: "additional" })),
  phrase`the gift ${words("was|wasn't")} promised`((verb) => (verb === "was" ? PROMISED : negated(PROMISED))),
  phrase`${manaTypes} ${words("was|wasn't")} spent to cast ${spell}`((types, verb, on) => {
    const [first, ...rest] = [...new Set(types)].map((type) =>
      compare({ amount: "mana spent", type, on }, ">=", types.filter((one) => one === type).length),
    );
    return first && (verb === "was" ? both(first, ...rest) : negated(both(first, ...rest)));
  }),
  introducing(
    phrase`${bound} ${optional(oneOf<ManaType | "colors">(color, table({ colorless: "C", "colors of": "colors" })))} mana (was|were) spent to cast ${paidFor}`(
      (bound, type, on) => {
        const which = type === "C" || type === "colors" ? { type } : { color: type };
        const spent: Amount = { amount: "mana spent", ...which, on };
        return { value: within(spent, bound), thatMuch: spent };
      },
    ),
  ),
);

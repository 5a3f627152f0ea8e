/** Whole lines that put a price or a condition on a card being played, or on its entering. */

import type { Ability, Condition } from "../../../cards/index.ts";
import { asItEnters, withCounters } from "../../../cards/keywords/shorthand.ts";
import { oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { YOUR_TURN } from "../../terms/conditions.ts";
import { all, merge } from "../../terms/filters.ts";
import { pile, spells } from "../changes/spells.ts";
import { subtype, subtypePlural } from "../nouns/type-words.ts";
import { paying } from "./casting.ts";
import { always } from "./static.ts";

const opening = table<{ readonly if?: Condition; readonly oncePerTurn?: true }>({
  "once during each of your turns , you may cast (a|an)": { if: YOUR_TURN, oncePerTurn: true },
  "during your turn , you may cast": { if: YOUR_TURN },
  "you may cast": {},
});

const extra = phrase`by ${paying} in addition to [paying] (its|their) other costs`((cost) => cost);

const rider = table({
  "if you cast a spell this way , that artifact enters with a finality counter on it .": {
    entersWith: [withCounters(1, "finality")],
  },
  "if you cast a spell this way , that artifact enters tapped .": { entersWith: [{ mod: "tapped" }] },
  "if you cast a spell this way , you may cast it as though it had flash .": {
    grants: [{ ...always("self", { rule: "as though flash" }), zone: "stack" }],
  },
  "if a spell cast this way would be put into your graveyard , exile it instead .": { exileAfter: "graveyard" },
});

const landType = oneOf(
  phrase`${subtype} lands`((type) => type),
  subtypePlural,
);

export const termsOfPlay: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  phrase`${opening} ${spells} from ${pile} ${optional(extra)} . ${optional(rider)}`(
    ({ if: when, oncePerTurn }, spell, cards, cost, more) =>
      cost || more
        ? [{ ...always(cards, { rule: "may play", spell, oncePerTurn, extra: cost, ...more }), if: when }]
        : undefined,
  ),
  phrase`you may play ${landType} from your graveyard .`((type) => [
    always(all(merge({ kind: "card", zone: "graveyard", owner: "you", types: ["land"] }, { subtypes: [type] })), {
      rule: "may play",
    }),
  ]),
  phrase`~ enters tapped and doesn't untap during your untap step .`(() => [
    asItEnters([{ mod: "tapped" }]),
    always("self", { rule: "doesn't untap" }),
  ]),
  phrase`if ~ would enter , ${use("cost")} instead . if you do , put ~ onto the battlefield . if you don't , put it into its owner's graveyard .`(
    (cost) => [
      asItEnters([{ mod: "pay", cost: { ...cost, compulsory: true }, otherwise: [{ mod: "zone", to: "graveyard" }] }]),
    ],
  ),
);

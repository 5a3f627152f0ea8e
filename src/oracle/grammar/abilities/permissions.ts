/** Standing permissions to play cards, or to pay something else for them, that come with limits of their own. */

import type { Ability, Condition, Cost, Filter, Ref, RuleChange, StaticAbility } from "../../../cards/index.ts";
import type { Parser } from "../../parser/combinators.ts";
import { oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { properName } from "../../parser/names.ts";
import { both, happened, matches, negated, YOUR_TURN } from "../../terms/conditions.ts";
import { all, HISTORIC, merge } from "../../terms/filters.ts";
import { landsAmong, pile, spells } from "../changes/spells.ts";
import { rule } from "../changes/subject.ts";
import { manaCost, number } from "../nouns/numbers.ts";

export const once = table<{ readonly if?: Condition }>({
  "once during each of your turns ,": { if: YOUR_TURN },
  "once each turn ,": {},
});

const LIFE_FOR_MANA_VALUE: Cost = {
  actions: [{ do: "pay life", amount: { amount: "stat", stat: "mana value", of: "self" } }],
};

const spell = oneOf<Filter>(
  phrase`(a|an) ${spells}`((filter) => filter),
  phrase`a spell from your hand or the top of your library`(() => ({
    kind: "spell",
    owner: "you",
    anyOf: [{ castFrom: "hand" }, { castFrom: "library" }],
  })),
);

const otherwisePaid = oneOf<readonly [Filter, Cost]>(
  phrase`pay ${manaCost} rather than pay the mana cost for ${spell}`((mana, filter) => [filter, { mana }]),
  phrase`cast ${spell} without paying its mana cost`((filter) =>
    // Only casting from the hand is read here. For any other zone, the words would also be a permission to cast the
    // card.
    filter.castFrom === "hand" || filter.anyOf?.some(({ castFrom }) => castFrom === "hand") ? [filter, {}] : undefined,
  ),
  phrase`cast ${spell} by paying life equal to its mana value rather than paying its mana cost`((filter) =>
    (filter.castFrom ?? "hand") !== "hand" ? undefined : [filter, LIFE_FOR_MANA_VALUE],
  ),
);

const FIRST_EQUIP = negated(happened({ event: "activate", player: "you", name: "equip" }));

function standing(affects: Ref, change: RuleChange): StaticAbility {
  return { kind: "static", affects, changes: [rule(change)] };
}

export const limitedPermission: Parser<readonly StaticAbility[]> = oneOf<readonly StaticAbility[]>(
  phrase`${once} you may ${otherwisePaid}`((when, [filter, cost]) => [
    {
      ...standing(all(merge(filter, { controller: "you" })), { rule: "alternative cost", cost, oncePerTurn: true }),
      ...when,
    },
  ]),
  phrase`you may play historic lands and cast ${spells} from ${pile}`((spell, cards) => [
    standing({ ref: "where", of: landsAmong(cards), condition: matches("each", HISTORIC) }, { rule: "may play" }),
    standing(cards, { rule: "may play", spell }),
  ]),
  phrase`you may play cards exiled with ~ . if you cast a spell this way , pay life equal to its mana value rather than pay its mana cost`(
    () => [
      standing(landsAmong("exiled with self"), { rule: "may play" }),
      standing("exiled with self", { rule: "may play", spell: {}, cost: LIFE_FOR_MANA_VALUE }),
    ],
  ),
  phrase`you may pay {0} rather than pay the equip cost of the first equip ability you activate ${table({ "each turn": FIRST_EQUIP, "during each of your turns": both(FIRST_EQUIP, YOUR_TURN) })}`(
    (when) => [{ ...standing("you", { rule: "may equip for free" }), if: when }],
  ),
);

/** What a card says about casting itself, where that takes more than one ability. */
export const ownPermissions: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  phrase`you may cast ~ from your graveyard or from exile .`(() =>
    (["graveyard", "exile"] as const).map((from) => ({ kind: "cast option", name: `from ${from}`, from })),
  ),
  phrase`as an additional cost to cast ~ , you may exile any number of ${use("description")} . ~ costs ${manaCost} less to cast for each card exiled this way .`(
    ({ filter }, mana) => [
      {
        kind: "extra cost",
        optional: "additional",
        repeatable: true,
        cost: { actions: [{ do: "move", what: { ref: "chosen", from: all(filter), count: 1 }, to: "exile" }] },
      },
      {
        ...standing("self", { rule: "costs less", mana, times: { amount: "times paid", name: "additional" } }),
        zone: "stack",
      },
    ],
  ),
  phrase`a deck can have up to ${number} cards named ${properName} .`(() => [
    { kind: "pregame", allows: "more copies in deck" },
  ]),
);

/** Whole abilities that exist for one card. */

import { type Ability, type Cost, type Filter, PERMANENT_TYPES, type Ref } from "../../../cards/index.ts";
import { implied, map, oneOf, type Parser, phrase, use } from "../../parser/combinators.ts";
import { compare } from "../../terms/conditions.ts";
import { all, merge, not } from "../../terms/filters.ts";
import { entering, original } from "../abilities/replacements/entering.ts";
import { always } from "../abilities/static.ts";
import { priceChange } from "../changes/rules.ts";
import { landsAmong, pile, spells } from "../changes/spells.ts";
import { during } from "../conditions/timing.ts";
import { introducing } from "../nodes.ts";
import { stat } from "../nouns/comparisons.ts";
import { indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";
import { ownedZone } from "../nouns/zones.ts";
import { oneOff } from "./one-off.ts";
import { reanimation } from "./reanimation.ts";

const CASTER: Ref = { ref: "controller", of: "affected" };
const SELF: Filter = { is: "self" };
const SPELL: Filter = { kind: "spell" };

const libraryIsDeepEnough = phrase`your library has at least that many cards in it`(() =>
  compare({ amount: "count", of: all({ zone: "library", owner: "you" }) }, ">=", "event amount"),
);

export const ONE_OFF_ABILITIES: Parser<readonly Ability[]> = oneOf<readonly Ability[]>(
  oneOff(
    { "Animate Dead": "0qjjgf0", "Dance of the Dead": "1dsxu1s" },
    map(reanimation, (ability) => [ability]),
  ),
  oneOff(
    { "Ashiok, Wicked Manipulator": "1sko6f9" },
    phrase`if you would pay life while ${libraryIsDeepEnough} , exile that many cards from the top of your library instead .`(
      (condition) => [
        {
          kind: "replacement",
          on: { event: "lose life", player: "you", name: "payment" },
          if: condition,
          with: [
            { mod: "instead", effects: [{ do: "move", what: { ref: "top", count: "event amount" }, to: "exile" }] },
          ],
        },
      ],
    ),
  ),
  oneOff(
    { "Aven Mindcensor": "1utbnuh" },
    phrase`if an opponent would search a library, that player searches the top ${number} cards of that library instead .`(
      (count) => [always("each opponent", { rule: "search limit", count })],
    ),
  ),
  oneOff(
    { "Bolas's Citadel": "01r27mi" },
    phrase`you may play lands and cast ${spells} from ${pile} . if you cast a spell this way, pay life equal to its ${stat} rather than pay its mana cost .`(
      (spell, cards, stat) => {
        const cost: Cost = { actions: [{ do: "pay life", amount: { amount: "stat", stat, of: "self" } }] };
        return [always(landsAmong(cards), { rule: "may play" }), always(cards, { rule: "may play", spell, cost })];
      },
    ),
  ),
  oneOff(
    { "Cursed Mirror": "0gj0rje" },
    phrase`as ~ enters, you may have it become a copy of ${original} until end of turn , except ${use("exceptions")} .`(
      (of, except) => [entering(SELF, [{ mod: "copy", of, except, until: "end of turn" }], undefined, true)],
    ),
  ),
  oneOff(
    { "Damping Sphere": "0a3l9js" },
    phrase`each spell a player casts ${priceChange} for each other spell that player has cast this turn .`((price) => [
      always(all(SPELL), { ...price, times: { amount: "history", of: { event: "cast", player: CASTER } } }),
    ]),
  ),
  oneOff(
    { "Defense Grid": "1blqp9l" },
    phrase`each spell ${priceChange} except during its controller's turn .`((price) => [
      always(all({ ...SPELL, ...not({ controller: "active player" }) }), price),
    ]),
  ),
  oneOff(
    { "Ethersworn Canonist": "0p8eldk" },
    phrase`each player who has cast ${indefinite} this turn can't cast additional ${spells} .`((_, more) => [
      always("each player", { rule: "spell limit", count: 1, spells: more }),
    ]),
  ),
  oneOff(
    { "Lavinia, Azorius Renegade": "1vof6du" },
    phrase`each opponent can't cast ${introducing(implied({ value: true, mentions: [{ ref: CASTER, sort: "player" }] }))} ${spells} .`(
      (_, filter) => [always(all(merge(filter, { controller: "each opponent" })), { rule: "can't be cast" })],
    ),
  ),
  oneOff(
    { "Mox Diamond": "09amdda" },
    phrase`if ~ would enter, you may ${use("cost")} instead. if you do, put ~ onto the battlefield. if you don't, put it into its owner's ${ownedZone} .`(
      (cost, to) => [entering(SELF, [{ mod: "pay", cost, otherwise: [{ mod: "zone", to }] }])],
    ),
  ),
  oneOff(
    { "Muldrotha, the Gravetide": "078illc" },
    phrase`${during} , you may play a land and cast a permanent spell of each permanent type from ${pile} .`(
      (when, cards) =>
        PERMANENT_TYPES.map((type) => ({
          ...(type === "land"
            ? always(landsAmong(cards), { rule: "may play", oncePerTurn: type })
            : always(cards, { rule: "may play", spell: { types: [type] }, oncePerTurn: type })),
          if: when,
        })),
    ),
  ),
  oneOff(
    { "Paladin Class": "0rdwe0o" },
    phrase`${spells} ${during} ${priceChange} .`((filter, when, price) => [
      { ...always(all(filter), price), if: when },
    ]),
  ),
  oneOff(
    { Trinisphere: "0jujhrw" },
    phrase`as long as ${use("condition")} , each spell that would cost less than three mana to cast costs ${number} mana to cast .`(
      (when, amount) => [{ ...always(all(SPELL), { rule: "costs at least", amount }), if: when }],
    ),
  ),
);

/** Single cards that forbid something, demand it, or let it happen out of its usual time. */

import {
  type Ability,
  type Amount,
  type CardType,
  type Color,
  type CostAction,
  type Filter,
  type Ref,
  type RuleChange,
  ZONES,
} from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  CREATURE,
  EXILE_SELF,
  may,
  one,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, compare, happened, inStep, matches, negated } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { inHand, isAmong, lastingChange, ownerOf, playersWhere } from "./short-effects.ts";
import {
  allOf,
  cardsIn,
  controllerOf,
  inGraveyard,
  LAND,
  NONLAND,
  pick,
  ruleFor,
  select,
  statOf,
} from "./shorthand.ts";
import { ATTACHED, asSpell, having, howMany, plusBoth, ruleWhile, spellsOf, standing, whileSo } from "./standing.ts";

const ANY_ZONE = { zone: ZONES };
const NOT_ACTIVE = not({ controller: "active player" });
const BANNED: RuleChange = { rule: "can't be cast" };
const UNPLAYABLE: RuleChange = { rule: "can't be played" };
const MUTE: RuleChange = { rule: "can't activate" };
const PACIFIED = [rule({ rule: "can't attack" }), rule({ rule: "can't block" })];
const LIKE_A_NONTOKEN: Filter = {
  shares: { quality: "name", with: all({ kind: "permanent", ...not({ kind: "token" }) }) },
};
const YOUR_WALKERS = all({ types: ["planeswalker"], controller: "you" });
const IN_COMBAT = inStep(
  "beginning of combat",
  "declare attackers",
  "declare blockers",
  "first-strike damage",
  "combat damage",
  "end of combat",
);

function ownToll(action: CostAction): Ability {
  return always("self", { rule: "attack cost", cost: { actions: [action] } });
}

function landToll(color: Color): Ability {
  return always(all({ ...CREATURE, colors: [color] }), {
    rule: "attack cost",
    cost: { actions: [{ do: "sacrifice", what: one(LAND) }] },
  });
}

/** The opponents who control more such permanents than you. */
function richerIn(type: CardType): Ref {
  return playersWhere(
    "each opponent",
    compare(howMany({ types: [type], controller: "each" }), ">", howMany({ types: [type], controller: "you" })),
  );
}

/** Each of these must block it if able. */
function luring(blockers: Filter): Ability {
  return always(all(blockers), { rule: "must block", what: "self" });
}

export const RESTRICTION_CARDS: readonly WrittenOut[] = [
  means(
    "Master of Cruelties",
    "14x51mz",
    when({ event: "unblocked", object: { is: "self", attacking: "each player" } }, [
      { do: "set life", who: "event player", amount: 1 },
      ruleFor("self", { rule: "assigns no damage" }, "end of combat"),
    ]),
  ),
  means(
    "Fear of Sleep Paralysis",
    "02cqwjz",
    always(all({ kind: "permanent", controller: "each opponent" }), { rule: "can't lose counters", counter: "stun" }),
  ),
  means(
    "Tamiyo, Collector of Tales",
    "0zs8moj",
    standing("you", rule({ rule: "can't be made to discard" }), rule({ rule: "can't be made to sacrifice" })),
  ),
  does(
    "Teferi, Timeless Voyager",
    "1h10oih",
    [
      select(all({ ...CREATURE, controller: TARGET }), "gone"),
      ruleFor(saved("gone"), { rule: "can't phase in" }, "end of your next turn"),
      { do: "phase out", what: saved("gone") },
    ],
    { players: "each opponent" },
  ),
  does(
    "The Phasing of Zhalfir",
    "0tmsv77",
    [
      ruleFor(TARGET, { rule: "can't phase in" }, { while: selfIs({ zone: "battlefield", controller: "you" }) }),
      { do: "phase out", what: TARGET },
    ],
    { objects: { ...NONLAND, kind: "permanent", other: true } },
  ),
  means(
    "Experimental Frenzy",
    "07oai3o",
    always(inHand("you"), UNPLAYABLE),
    always(spellsOf("you", { castFrom: "hand", owner: "you" }), BANNED),
  ),
  means(
    "Tomik, Distinguished Advokist",
    "1rw47sh",
    ruleWhile(isAmong("active player", "each opponent"), all(cardsIn("graveyard", undefined, LAND)), UNPLAYABLE),
  ),
  means(
    "Cornered Market",
    "05koap2",
    always(all({ ...ANY_ZONE, ...LIKE_A_NONTOKEN, ...not({ supertypes: ["basic"] }) }), UNPLAYABLE),
  ),
  means("Dosan the Falling Leaf", "0w8m4ys", always(all({ kind: "spell", ...NOT_ACTIVE }), BANNED)),
  means(
    "City of Solitude",
    "01u5z3m",
    always(all({ kind: "spell", ...NOT_ACTIVE }), BANNED),
    always(all({ ...ANY_ZONE, ...NOT_ACTIVE }), MUTE),
  ),
  means(
    "Hand to Hand",
    "1ib3ce5",
    ruleWhile(IN_COMBAT, all({ kind: "spell", types: ["instant"] }), BANNED),
    ruleWhile(IN_COMBAT, all(ANY_ZONE), { ...MUTE, exceptMana: true }),
  ),
  means("Stabilizer", "18grss3", always(all({ zone: "hand" }), { ...MUTE, name: "cycling" })),
  means("Rock Jockey", "0jgk506", asSpell(BANNED, happened({ event: "move", how: "play", player: "you" }))),
  means(
    "Rock Jockey",
    "1g1rfod",
    ruleWhile(selfIs({ status: ["was cast", "entered this turn"] }), "you", { rule: "can't play lands" }),
  ),
  means(
    "Ward of Bones",
    "16nbh28",
    ...(["creature", "artifact", "enchantment"] as const).map((type) =>
      always(spellsOf(richerIn(type), { types: [type] }), BANNED),
    ),
  ),
  means("Ward of Bones", "1iof4i1", always(richerIn("land"), { rule: "can't play lands" })),
  does("Flamescroll Celebrant // Revel in Silence", "1owbcp5", [
    ruleFor(spellsOf("each opponent"), BANNED),
    ruleFor(all({ types: ["planeswalker"], controller: "each opponent" }), { ...MUTE, name: "loyalty" }),
    EXILE_SELF,
  ]),
  means(
    "Akron Legionnaire",
    "1a7jc6c",
    always(all({ ...YOUR_CREATURE, noneOf: [{ name: "Akron Legionnaire" }, { types: ["artifact"] }] }), {
      rule: "can't attack",
    }),
  ),
  means(
    "Intercessor's Arrest",
    "08quf45",
    standing("attached", ...PACIFIED, rule({ rule: "can't crew" }), rule({ ...MUTE, exceptMana: true })),
  ),
  means("Exalted Dragon", "0ezifhm", ownToll({ do: "sacrifice", what: one(LAND) })),
  means("Leviathan", "0vn8zzu", ownToll({ do: "sacrifice", what: pick(all({ subtypes: ["Island"] }), 2) })),
  means(
    "Floodtide Serpent",
    "19pi8o8",
    ownToll({ do: "move", what: one({ types: ["enchantment"], controller: "you" }), to: "hand" }),
  ),
  means("Reclamation", "1i7adjj", landToll("B")),
  means("Flooded Woodlands", "1osz6cf", landToll("G")),
  means(
    "Onakke Oathkeeper",
    "1b07a3p",
    always(all(CREATURE), { rule: "attack cost", whom: YOUR_WALKERS, cost: { mana: "{1}" } }),
  ),
  means(
    "Nils, Discipline Enforcer",
    "0l8lsm0",
    always(all({ ...CREATURE, counter: "any" }), {
      rule: "attack cost",
      whom: allOf("you", YOUR_WALKERS),
      cost: { mana: "{1}", times: { amount: "counters", on: "affected" } },
    }),
  ),
  means(
    "Awesome Presence",
    "1de1jwg",
    always(all(CREATURE), { rule: "block cost", what: ATTACHED, cost: { mana: "{3}" } }),
  ),
  means("Talruum Piper", "1kszmdg", luring({ ...CREATURE, keywords: ["flying"] })),
  means("Marble Priest", "1okkvew", luring({ subtypes: ["Wall"] })),
  means(
    "Tanglewalker",
    "1p0zmxg",
    always(all(YOUR_CREATURE), {
      rule: "can't be blocked",
      by: { controller: controllerOf(all({ types: ["artifact", "land"] })) },
    }),
  ),
  means(
    "Hooded Horror",
    "1rmjdyw",
    ruleWhile(
      atLeast(howMany({ ...CREATURE, controller: "defending player" }), {
        amount: "greatest for one",
        of: "each player",
        value: howMany({ ...CREATURE, controller: "each" }),
      }),
      "self",
      { rule: "can't be blocked" },
    ),
  ),
  means(
    "Ironclaw Curse",
    "1bx0hw2",
    always("attached", {
      rule: "can't block",
      what: { compare: [{ stat: "power", op: ">=", to: statOf("toughness", "attached") }] },
    }),
  ),
  means(
    "Jasmine Boreal of the Seven",
    "03xgeuh",
    always(all({ ...YOUR_CREATURE, status: ["no abilities"] }), {
      rule: "can't be blocked",
      by: not({ status: ["no abilities"] }),
    }),
  ),
  means(
    "Pompous Gadabout",
    "0wu23i1",
    always("self", {
      rule: "can't be blocked",
      by: not({ is: playersWhere(all(CREATURE), atLeast({ amount: "distinct", quality: "name", among: "each" }, 1)) }),
    }),
  ),
  means(
    "Become the Pilot",
    "0kadi2o",
    standing("attached", plusBoth(2)),
    ruleWhile(negated(isAmong(controllerOf({ ref: "attacked", of: "attached" }), ownerOf("attached"))), "attached", {
      rule: "can't be blocked",
    }),
  ),
  means(
    "Fall from Favor",
    "0xshna0",
    ruleWhile(negated(isAmong(controllerOf("attached"), "monarch")), "attached", { rule: "doesn't untap" }),
  ),
  means(
    "Flowering Lumberknot",
    "1tekyx4",
    whileSo(negated(matches("paired with self", { keywords: ["soulbond"] })), "self", ...PACIFIED),
  ),
  means(
    "Artifact Ward",
    "1yq3r97",
    always("attached", { rule: "can't be targeted", by: { kind: "ability", source: { types: ["artifact"] } } }),
  ),
  means("Frenzied Baloth", "1fw8f59", always(all(CREATURE), { rule: "unpreventable in combat" })),
  means(
    "Kaya, Bane of the Dead",
    "0xdqn76",
    always(allOf("each opponent", all({ kind: "permanent", controller: "each opponent" })), {
      rule: "targeted despite hexproof",
    }),
  ),
  means(
    "The Wandering Emperor",
    "08keofh",
    ruleWhile(selfIs({ status: ["entered this turn"] }), "self", { rule: "activates as an instant", name: "loyalty" }),
  ),
  means(
    "Hundred-Handed One",
    "19ve3aa",
    whileSo(selfIs({ mark: "monstrous" }), "self", having("reach"), rule({ rule: "extra blocks", count: 99 })),
  ),
  means("Indomitable Might", "1hgnap2", always("attached", { rule: "may assign as unblocked" })),
  means(
    "Brothers Yamazaki",
    "0i59u5v",
    ruleWhile(
      compare(howMany({ kind: "permanent", name: "Brothers Yamazaki" }), "=", 2),
      all({ kind: "permanent", name: "Brothers Yamazaki" }),
      { rule: "ignores legend rule" },
    ),
  ),
  means(
    "Sanctum of All",
    "1lfhgjz",
    ruleWhile(
      atLeast(howMany({ subtypes: ["Shrine"], controller: "you" }), 6),
      all({ subtypes: ["Shrine"], controller: "you", other: true }),
      { rule: "triggers again" },
    ),
  ),
  means(
    "Panoptic Projektor",
    "1qk5bey",
    always(all({ kind: "permanent", controller: "you" }), { rule: "triggers again", on: [{ event: "turn face up" }] }),
  ),
  means(
    "Winter, Misanthropic Guide",
    "01x509n",
    ruleWhile(atLeast(typesBuried(), 4), "each opponent", { rule: "hand size", set: sum(7, negative(typesBuried())) }),
  ),
  means(
    "Lens of Clarity",
    "0q7vpiv",
    always("you", { rule: "sees top card" }),
    always(all({ ...CREATURE, status: ["face down"], ...not({ controller: "you" }) }), { rule: "may be looked at" }),
  ),
  means(
    "Capricopian",
    "0ppy2zc",
    activated(
      { mana: "{2}" },
      { effects: [addCounters("self", 1), may({ do: "reselect attack", what: "self", among: "each player" })] },
      { anyPlayer: true, if: both(isAmong("you", { ref: "attacked", of: "self" }), inStep("declare attackers")) },
    ),
  ),
  does("Role Reversal", "1g0d05z", [{ do: "exchange control", what: TARGET, with: TARGET }], {
    objects: { kind: "permanent" },
    count: 2,
    group: "a shared permanent type",
  }),
  does(
    "Urborg",
    "077uang",
    [
      {
        do: "either",
        options: [
          [lastingChange(TARGET, "end of turn", { change: "lose", keywords: ["first strike"] })],
          [
            lastingChange(TARGET, "end of turn", {
              change: "lose",
              keywords: ["landwalk"],
              land: { subtypes: ["Swamp"] },
            }),
          ],
        ],
      },
    ],
    { objects: CREATURE },
  ),
  means(
    "Mystic Decree",
    "0u4bo6r",
    standing(
      all(CREATURE),
      { change: "lose", keywords: ["flying"] },
      { change: "lose", keywords: ["landwalk"], land: { subtypes: ["Island"] } },
    ),
  ),
];

function typesBuried(): Amount {
  return { amount: "distinct", quality: "card type", among: all(inGraveyard("you")) };
}

/** Single cards that can be played, or let others be played, from somewhere other than a hand. */

import type { Condition, EventPattern, Ref, RuleChange } from "../../../../cards/index.ts";
import {
  asItEnters,
  atLeast,
  CREATURE,
  ENTERS,
  keyword,
  SELF,
  saved,
  selfIs,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
  YOUR_UPKEEP,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { DIES as ANY_DEATH, both, compare, happened, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, not, PERMANENT_TYPED } from "../../../terms/filters.ts";
import { always } from "../../abilities/static.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { dealing } from "./short-effects.ts";
import {
  cardsIn,
  castFree,
  gainsUntilEndOfTurn,
  INSTANT_OR_SORCERY,
  inGraveyard,
  NONLAND,
  ruleFor,
  statOf,
  topOf,
  upTo,
} from "./shorthand.ts";
import { asSpell, cheaperBy, howMany, ruleWhile, spellsOf, standing } from "./standing.ts";

const PLAY: RuleChange = { rule: "may play" };
const TOP = topOf("you");
const GRAVEYARD = all(inGraveyard("you"));
const FROM_GRAVEYARD = { kind: "cast option", name: "from graveyard", from: "graveyard" } as const;
const RISEN = selfIs({ paid: "from graveyard" });

function arrivedBy(pattern: Partial<EventPattern>): Ref {
  return all(inGraveyard("you", { history: { event: "move", to: "graveyard", ...pattern } }));
}

function parityOfPower(remainder: 0 | 1): Condition {
  const power = statOf("power", "self");
  return compare(sum(power, times(-2, { amount: "half", of: power, round: "down" })), "=", remainder);
}

export const ZONE_PLAY_CARDS: readonly WrittenOut[] = [
  does("Tarrian's Journal // The Tomb of Aclazotz", "0shet9k", [
    ruleFor(GRAVEYARD, {
      rule: "may play",
      spell: CREATURE,
      single: true,
      entersWith: [withCounters(1, "finality")],
      becomes: [{ change: "add types", subtypes: ["Vampire"] }],
    }),
  ]),
  does("Urianger Augurelt", "0d1nees", [ruleFor("exiled with self", { rule: "may play", grants: [cheaperBy("{2}")] })]),
  does("Kaya the Inexorable", "0x73ch4", [
    {
      do: "emblem",
      abilities: [
        when(YOUR_UPKEEP, [
          castFree(
            upTo(
              1,
              all({
                kind: "card",
                zone: ["hand", "graveyard", "exile"],
                owner: "you",
                ...not({ status: ["face down"], ...not({ mark: "foretold" }) }),
              }),
            ),
            { spell: { supertypes: ["legendary"] } },
          ),
        ]),
      ],
    },
  ]),
  means(
    "God-Eternal Kefnet",
    "0t84914",
    always("you", { rule: "reveals first draw", optional: true }),
    when({ event: "action", name: "reveal a first draw", source: SELF, object: INSTANT_OR_SORCERY }, [
      { do: "copy", what: "event object", as: "copy" },
      { do: "cast", what: saved("copy"), grants: [cheaperBy("{2}")] },
    ]),
  ),
  means("The Lunar Whale", "17tzhu2", ruleWhile(selfIs({ history: { event: "attack" } }), TOP, PLAY)),
  means(
    "Evendo Brushrazer",
    "1176trs",
    ruleWhile(
      both(YOUR_TURN, happened({ event: "move", how: "sacrifice", player: "you", object: not({ kind: "token" }) })),
      "exiled with self",
      PLAY,
    ),
  ),
  means("Emet-Selch, Unsundered // Hades, Sorcerer of Eld", "069trmt", ruleWhile(YOUR_TURN, GRAVEYARD, PLAY)),
  means(
    "Tinybones, Bauble Burglar",
    "15qu76o",
    ruleWhile(YOUR_TURN, all(cardsIn("exile", undefined, { counter: "stash", ...not({ owner: "you" }) })), {
      ...PLAY,
      anyMana: true,
    }),
  ),
  means("Grolnok, the Omnivore", "10aq9d8", always(all(cardsIn("exile", "you", { counter: "croak" })), PLAY)),
  means("Colfenor's Plans", "068h5cq", standing("exiled with self", rule({ rule: "may be looked at" }), rule(PLAY))),
  means("Intellect Devourer", "06uffxt", always("exiled with self", { ...PLAY, anyMana: "color" })),
  means(
    "Cemetery Illuminator",
    "1xggo2k",
    always(TOP, { ...PLAY, oncePerTurn: true, spell: { shares: { quality: "card type", with: "exiled with self" } } }),
  ),
  means(
    "Thundermane Dragon",
    "167rs0k",
    always(TOP, {
      ...PLAY,
      spell: { ...CREATURE, compare: [{ stat: "power", op: ">=", to: 4 }] },
      entersWith: [{ mod: "then", effects: [gainsUntilEndOfTurn("self", keyword("haste"))] }],
    }),
  ),
  means(
    "Galea, Kindler of Hope",
    "1pijq8z",
    always(TOP, { ...PLAY, spell: { subtypes: ["Aura"] } }),
    always(TOP, {
      ...PLAY,
      spell: { subtypes: ["Equipment"] },
      grants: [when(ENTERS, [{ do: "attach", what: "self", to: TARGET }], { targets: [{ objects: YOUR_CREATURE }] })],
    }),
  ),
  means(
    "Banon, the Returners' Leader",
    "1u03bv6",
    ruleWhile(YOUR_TURN, arrivedBy({ notFrom: "battlefield" }), { ...PLAY, spell: CREATURE, oncePerTurn: true }),
  ),
  means(
    "Kagha, Shadow Archdruid",
    "0okixjn",
    ruleWhile(YOUR_TURN, all({ is: arrivedBy({ from: "library" }), ...PERMANENT_TYPED }), {
      ...PLAY,
      oncePerTurn: true,
    }),
  ),
  means(
    "Ian Malcolm, Chaotician",
    "080w4uy",
    always(all({ is: "exiled with self", ...not({ owner: "active player" }) }), {
      ...PLAY,
      who: "active player",
      spell: NONLAND,
      anyMana: true,
      oncePerTurn: true,
    }),
  ),
  means(
    "Haakon, Stromgald Scourge",
    "0m3t2fe",
    FROM_GRAVEYARD,
    asSpell({ rule: "can't be cast" }, negated(selfIs({ castFrom: "graveyard", owner: "you" }))),
  ),
  means(
    "Worldheart Phoenix",
    "17zxiqi",
    { ...FROM_GRAVEYARD, cost: { mana: "{W}{U}{B}{R}{G}" } },
    asItEnters([withCounters(2)], { if: RISEN }),
  ),
  means(
    "Undead Sprinter",
    "0yhu8jc",
    { ...FROM_GRAVEYARD, if: happened({ ...ANY_DEATH, object: { ...CREATURE, ...not({ subtypes: ["Zombie"] }) } }) },
    asItEnters([withCounters(1)], { if: RISEN }),
  ),
  means(
    "Risen Executioner",
    "0lg8auz",
    FROM_GRAVEYARD,
    asSpell({ rule: "costs more", mana: "{1}", times: howMany(inGraveyard("you", CREATURE)) }, RISEN),
  ),
  means(
    "Kianne, Corrupted Memory",
    "00m0er8",
    ruleWhile(parityOfPower(0), spellsOf("you", not(CREATURE)), { rule: "as though flash" }),
  ),
  means(
    "Kianne, Corrupted Memory",
    "0wihebg",
    ruleWhile(parityOfPower(1), spellsOf("you", CREATURE), { rule: "as though flash" }),
  ),
  means("Fastbond", "03ffvwr", always("you", { rule: "extra lands", count: "any" })),
  means(
    "Fastbond",
    "0cbqows",
    when({ event: "move", how: "play", player: "you" }, [dealing(1, "you")], {
      if: atLeast({ amount: "history", of: { event: "move", how: "play", player: "you" }, beforeEvent: true }, 1),
    }),
  ),
];

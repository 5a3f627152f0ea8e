/** Single cards whose costs are paid in something unusual, or depend on something unusual. */

import {
  type Ability,
  type Amount,
  CARD_TYPES,
  type Change,
  type Cost,
  type CostAction,
  type EventPattern,
  ZONES,
} from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  boost,
  CREATURE,
  count,
  DRAW,
  gain,
  IS_CAST,
  keyword,
  one,
  saved,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum, times } from "../../../terms/amounts.ts";
import { happened, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { AN_OPPONENT } from "../../../terms/references.ts";
import { always } from "../../abilities/static.ts";
import { ITS_TARGETS } from "../../changes/prices.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { copyOf, dealing, inHand, lastingChange } from "./short-effects.ts";
import {
  ANY_TARGET,
  allOf,
  CREATURE_OR_PLANESWALKER,
  cardsIn,
  howManyOf,
  INSTANT_OR_SORCERY,
  inGraveyard,
  LAND,
  manaValueAtMost,
  pick,
  statOf,
  tokenOf,
} from "./shorthand.ts";
import { asSpell, cheaperBy, howMany, ruleWhile, spellsOf, standing, thereIs, youControl } from "./standing.ts";

const upkeep = (...actions: readonly CostAction[]): Ability => ({ ...keyword("cumulative upkeep"), cost: { actions } });
const PICK_OPPONENT: CostAction = { do: "select", what: AN_OPPONENT, as: "opponent" };
const opponentGains = (amount: number): CostAction[] => [
  PICK_OPPONENT,
  { do: "gain life", who: saved("opponent"), amount },
];
const tally = (of: EventPattern): Amount => ({ amount: "history", of });
const OTHER_HOLDERS = pick(
  all({
    controller: "you",
    other: true,
    counter: "any",
    ...anyOf([{ types: ["artifact"] }, CREATURE_OR_PLANESWALKER]),
  }),
);
const ONE_COUNTER: CostAction = { do: "remove counters", on: OTHER_HOLDERS, amount: 1 };
const TARGET_COUNT = count({ ref: "targets", of: "affected" });
const SACRIFICED: EventPattern = { event: "move", how: "sacrifice" };
const TIMES_PAID: Amount = { amount: "times paid", name: "additional" };

/** A cast from the command zone has been counted by the time that its cost is reduced. */
const EARLIER_CASTS = sum(
  { amount: "command zone casts", of: "affected" },
  negative(howMany({ is: "affected", castFrom: "command" })),
);

function equipLess(mana: string, by: Amount): Ability[] {
  return [
    { ...keyword("equip"), cost: { mana } },
    always("self", { rule: "ability cost", name: "equip", amount: negative(by) }),
  ];
}

/** An additional cost that may be paid any number of times. */
function asOftenAsWished(action: CostAction): Ability {
  return { kind: "extra cost", optional: "additional", repeatable: true, cost: { actions: [action] } };
}

function withFlash(cost: Cost): Change {
  return gain({ kind: "cast option", name: "alternative cost", cost, timing: "instant" });
}

export const PRICE_CARDS: readonly WrittenOut[] = [
  means(
    "Tekuthal, Inquiry Dominus",
    "0wyo2xr",
    activated(
      { mana: "{1}{U/P}{U/P}", actions: [ONE_COUNTER, ONE_COUNTER, ONE_COUNTER] },
      { effects: [addCounters("self", 1, "indestructible")] },
    ),
  ),
  means(
    "Clay Golem",
    "1ax3kyl",
    activated(
      { mana: "{6}", actions: [{ do: "roll", sides: 8, as: "rolled" }] },
      { effects: [{ do: "action", action: "monstrosity", amount: howManyOf("rolled") }] },
    ),
  ),
  means("Roar of Jukai", "0pt4sqk", {
    ...keyword("splice"),
    filter: { subtypes: ["Arcane"] },
    cost: { actions: opponentGains(5) },
  }),
  means("Skyshroud Cutter", "0pbx32r", {
    kind: "cast option",
    name: "alternative cost",
    if: youControl("Forest"),
    cost: { actions: [{ do: "gain life", who: "each other player", amount: 5 }] },
  }),
  means("Wall of Shards", "0w1erzf", upkeep(...opponentGains(1))),
  means("Braid of Fire", "0ei45w7", upkeep({ do: "add mana", mana: { mana: "listed", options: [["R"]] } })),
  means("Psychic Vortex", "09ia2z5", upkeep({ do: "draw", count: 1 })),
  means("Karplusan Minotaur", "1vswhql", upkeep({ do: "flip" })),
  means(
    "Karplusan Minotaur",
    "1jx0yqb",
    when({ event: "action", name: "lose flip", player: "you" }, [dealing(1, TARGET)], {
      targets: [{ ...ANY_TARGET, byOpponent: true }],
    }),
  ),
  means(
    "Varchild's War-Riders",
    "02w8m5f",
    upkeep(PICK_OPPONENT, { do: "create", who: saved("opponent"), token: tokenOf(1, "R", ["Survivor"]) }),
  ),
  means(
    "Herald of Leshrac",
    "05t5mv5",
    upkeep({
      do: "apply",
      to: one({ ...LAND, ...not({ controller: "you" }) }),
      changes: [{ change: "control", by: "you" }],
      until: "forever",
    }),
  ),
  does("Herald of Leshrac", "13qmisl", [
    {
      do: "for each",
      of: "each other player",
      together: true,
      effects: [
        lastingChange(all({ ...LAND, controller: "you", owner: "each" }), "forever", { change: "control", by: "each" }),
      ],
    },
  ]),
  means("Hogaak, Arisen Necropolis", "0bs5gsw", asSpell({ rule: "takes no mana" })),
  means("Aluren", "123wnkl", standing(spellsOf("each player", { ...CREATURE, ...manaValueAtMost(3) }), withFlash({}))),
  means(
    "Primal Prayers",
    "04k6wyj",
    standing(
      spellsOf("you", { ...CREATURE, ...manaValueAtMost(3) }),
      withFlash({ actions: [{ do: "remove counters", on: "you", counter: "energy", amount: 1 }] }),
    ),
  ),
  means(
    "Dream Halls",
    "1fwh7t3",
    always(spellsOf("each player"), {
      rule: "alternative cost",
      cost: { actions: [{ do: "discard", what: pick(inHand("you", { shares: { quality: "color", with: "self" } })) }] },
    }),
  ),
  means(
    "Weftwalking",
    "0pydbhy",
    ruleWhile(negated(happened({ event: "cast", player: "active player" })), spellsOf("active player"), {
      rule: "alternative cost",
      cost: {},
    }),
  ),
  means(
    "Ob Nixilis, the Adversary",
    "1i52u52",
    {
      kind: "extra cost",
      optional: "casualty",
      cost: {
        actions: [{ do: "sacrifice", what: one({ ...CREATURE, compare: [{ stat: "power", op: ">=", to: "X" }] }) }],
      },
    },
    when(
      IS_CAST,
      [
        {
          do: "copy",
          what: "self",
          except: [
            { change: "remove types", supertypes: ["legendary"] },
            { change: "set loyalty", loyalty: "X" },
          ],
        },
      ],
      { if: selfIs({ paid: "casualty" }) },
    ),
  ),
  does("Jace, Mirror Mage", "0u9lp9h", [
    {
      do: "create",
      token: copyOf(
        "self",
        { change: "remove types", supertypes: ["legendary"] },
        { change: "set loyalty", loyalty: 1 },
      ),
    },
  ]),
  does("Jace, Mirror Mage", "1h1rz71", [
    { ...DRAW, as: "drawn" },
    { do: "reveal", what: saved("drawn") },
    { do: "remove counters", on: "self", counter: "loyalty", amount: statOf("mana value", saved("drawn")) },
  ]),
  does("Smoky Lounge // Misty Salon", "0xw0ox6", [
    {
      do: "add mana",
      mana: { mana: "listed", options: [["R", "R"]] },
      only: { spells: { subtypes: ["Room"] }, action: "unlock" },
    },
  ]),
  does("Niko Defies Destiny", "0s3dnl3", [
    {
      do: "add mana",
      mana: { mana: "listed", options: [["W", "U"]] },
      only: { spells: { keywords: ["foretell"] }, action: "foretell" },
    },
  ]),
  does("Niko Defies Destiny", "1cni5i8", [
    { do: "gain life", amount: times(2, howMany(cardsIn("exile", "you", { mark: "foretold" }))) },
  ]),
  means("Dream Devourer", "1xa7707", when({ event: "action", name: "foretell", player: "you" }, [boost("self", 2, 0)])),
  means("Dragonfire Blade", "16mn99w", ...equipLess("{4}", statOf("colors", ITS_TARGETS))),
  means(
    "Belt of Giant Strength",
    "1f8ewfc",
    ...equipLess("{10}", { amount: "greatest", of: [0, statOf("power", ITS_TARGETS)] }),
  ),
  means("Power Artifact", "1bbupyv", always("attached", { rule: "ability cost", amount: -2, leaveOne: true })),
  means(
    "Agatha of the Vile Cauldron",
    "1xji2a4",
    always(all(YOUR_CREATURE), {
      rule: "ability cost",
      amount: negative({ amount: "greatest", of: [0, statOf("power", "self")] }),
      leaveOne: true,
    }),
  ),
  means(
    "Convergence of Dominion",
    "1qm2brx",
    ruleWhile(thereIs({ status: ["commander"], owner: "you", controller: "you" }), all(inGraveyard("you")), {
      rule: "ability cost",
      amount: -2,
      leaveOne: true,
    }),
  ),
  means(
    "Tezzeret, Betrayer of Flesh",
    "1psiwho",
    ruleWhile(
      negated(happened({ event: "activate", player: "you", object: { types: ["artifact"], zone: "battlefield" } })),
      all({ types: ["artifact"] }),
      { rule: "ability cost", amount: -2, by: "you" },
    ),
  ),
  means(
    "Tithe Taker",
    "1omehp9",
    ruleWhile(YOUR_TURN, spellsOf("each opponent"), { rule: "costs more", mana: "{1}" }),
    ruleWhile(YOUR_TURN, all({ zone: ZONES }), {
      rule: "ability cost",
      amount: 1,
      by: "each opponent",
      exceptMana: true,
    }),
  ),
  means(
    "Hinata, Dawn-Crowned",
    "1nsowcc",
    always(spellsOf("you"), { rule: "costs less", mana: "{1}", times: TARGET_COUNT }),
  ),
  means(
    "Hinata, Dawn-Crowned",
    "1xl5w7m",
    always(spellsOf("each opponent"), { rule: "costs more", mana: "{1}", times: TARGET_COUNT }),
  ),
  means(
    "Gonti, Canny Acquisitor",
    "1uilvbk",
    always(spellsOf("you", not({ owner: "you" })), { rule: "costs less", mana: "{1}" }),
  ),
  means(
    "Myth Unbound",
    "1cuvuez",
    always(all({ kind: "spell", status: ["commander"], owner: "you" }), {
      rule: "costs less",
      mana: "{1}",
      times: EARLIER_CASTS,
    }),
  ),
  means(
    "Lumbering Megasloth",
    "1w51put",
    cheaperBy("{1}", { amount: "counters", on: allOf("each player", all({ kind: "permanent" })) }),
  ),
  means("The Balrog, Durin's Bane", "1pqttxd", cheaperBy("{1}", tally(SACRIFICED))),
  means("Hollow One", "1fzx72i", cheaperBy("{2}", tally({ event: "move", how: "discard", player: "you" }))),
  means(
    "Valiant Changeling",
    "1bo5tq3",
    cheaperBy("{1}", {
      amount: "least",
      of: [5, { amount: "distinct", quality: "creature type", among: all(YOUR_CREATURE) }],
    }),
  ),
  means(
    "Sailors' Bane",
    "199y9hn",
    cheaperBy(
      "{1}",
      howMany({
        kind: "card",
        zone: ["exile", "graveyard"],
        owner: "you",
        ...anyOf([INSTANT_OR_SORCERY, { status: ["has an Adventure"] }]),
      }),
    ),
  ),
  means(
    "Avatar of Might",
    "1cmpwwo",
    cheaperBy("{6}", undefined, {
      test: "some",
      of: "each opponent",
      condition: atLeast(howMany({ ...CREATURE, controller: "each" }), sum(howMany(YOUR_CREATURE), 4)),
    }),
  ),
  means(
    "Korvold, Gleeful Glutton",
    "1gx5b3t",
    cheaperBy(
      "{1}",
      sum(
        ...CARD_TYPES.map(
          (type): Amount => ({
            amount: "least",
            of: [1, tally({ ...SACRIFICED, player: "you", object: { types: [type] } })],
          }),
        ),
      ),
    ),
  ),
  means(
    "Dargo, the Shipwrecker",
    "1hlf38p",
    asOftenAsWished({ do: "sacrifice", what: one(anyOf([{ types: ["artifact"] }, CREATURE])) }),
    cheaperBy(
      "{2}",
      sum(TIMES_PAID, tally({ ...SACRIFICED, player: "you", object: anyOf([{ types: ["artifact"] }, CREATURE]) })),
    ),
  ),
  means(
    "Hierophant Bio-Titan",
    "0cn1jku",
    asOftenAsWished({
      do: "remove counters",
      on: one({ ...YOUR_CREATURE, counter: "+1/+1" }),
      counter: "+1/+1",
      amount: 1,
    }),
    cheaperBy("{2}", TIMES_PAID),
  ),
  means("Deal Broker", "13lul9q", { kind: "pregame", allows: "act in a draft" }),
  means("Deal Broker", "0oo6cqq", { kind: "pregame", allows: "act in a draft" }),
];

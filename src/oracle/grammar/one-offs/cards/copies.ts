/** Single cards that make tokens or copies of permanents. */

import type { Ability, Amount, Change, Condition, Modification, Ref, TokenSpec } from "../../../../cards/index.ts";
import {
  activated,
  asItEnters,
  atLeast,
  atNext,
  CREATURE,
  count,
  ENTERS,
  gain,
  keyword,
  one,
  SELF,
  TARGET,
  when,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { negative, sum } from "../../../terms/amounts.ts";
import { both, compare, DIES, happened, negated, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { FLIP_UNTIL_LOST } from "../../verbs/processes.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { copyOf, countersOn, isAmong, lastingChange, pickOf, playersWhere, reflexively } from "./short-effects.ts";
import {
  controllerOf,
  exiling,
  exists,
  howManyOf,
  inGraveyard,
  NONLAND,
  put,
  ruleFor,
  statOf,
  those,
  tokenOf,
} from "./shorthand.ts";

const CHOSEN = saved("chosen");
const FLIPS_WON: Amount = { amount: "history", of: { event: "action", name: "win flip", player: "you" } };
const NO_TOKENS_YET = negated(happened({ event: "create", player: "you" }));
const sized = (power: Amount, toughness: Amount = power): Change => ({ change: "set stats", power, toughness });
const sizeOf = (of: Ref): Change => sized(statOf("power", of), statOf("toughness", of));
const WURM: TokenSpec = {
  ...tokenOf(0, "G", ["Phyrexian", "Wurm"], { abilities: [keyword("trample"), { ...keyword("toxic"), amount: 1 }] }),
  except: [sized({ amount: "mana spent" })],
};

function copiesInstead(of: Ref, condition: Condition): Ability {
  const copies: Modification = { mod: "tokens", tokens: [copyOf(of)], count: "event amount", instead: true };
  return { kind: "replacement", on: { event: "create", player: "you" }, if: condition, optional: true, with: [copies] };
}

export const COPY_CARDS: readonly WrittenOut[] = [
  does("Pia Nalaar, Chief Mechanic", "1e6qi96", [
    { do: "choose", choice: "number", least: 1, as: "paid" },
    {
      do: "pay",
      cost: { actions: [{ do: "remove counters", on: "you", counter: "energy", amount: howManyOf("paid") }] },
      then: [
        {
          do: "create",
          token: {
            ...tokenOf(0, "W", ["Vehicle"], {
              name: "Nalaar Aetherjet",
              colors: [],
              types: ["artifact"],
              abilities: [keyword("flying"), { ...keyword("crew"), amount: 2 }],
            }),
            except: [sized(howManyOf("paid"))],
          },
        },
      ],
    },
  ]),
  means("Valentin, Dean of the Vein // Lisette, Dean of the Root", "0t7l3af", {
    kind: "replacement",
    on: { ...DIES, object: { ...CREATURE, controller: "each opponent", ...not({ kind: "token" }) } },
    with: [
      { mod: "zone", to: "exile" },
      {
        mod: "then",
        effects: [
          reflexively([
            {
              do: "pay",
              cost: { mana: "{2}" },
              then: [
                {
                  do: "create",
                  token: tokenOf(1, "B", ["Pest"], {
                    colors: ["B", "G"],
                    abilities: [when({ ...DIES, object: SELF }, [{ do: "gain life", amount: 1 }])],
                  }),
                },
              ],
            },
          ]),
        ],
      },
    ],
  }),
  means(
    "Littjara Mirrorlake",
    "0y6i7hk",
    activated(
      { mana: "{2}{G}{G}{U}", tap: true, actions: [{ do: "sacrifice", what: "self" }] },
      {
        targets: [{ objects: YOUR_CREATURE }],
        effects: [{ do: "create", token: copyOf(TARGET), counters: [{ counter: "+1/+1", amount: 1 }] }],
      },
      { timing: "sorcery" },
    ),
  ),
  does("Dance of Many", "1w6o2l3", [put("put by self", "exile")]),
  means(
    "Dance of Many",
    "0xq0489",
    when({ event: "move", from: "battlefield", object: { is: "put by self" } }, [{ do: "sacrifice", what: "self" }]),
  ),
  does("Arcane Artisan", "16yli42", [atNext("end", put("put by self", "exile"))]),
  does(
    "Fractured Identity",
    "0mhsgbu",
    [
      { do: "select", what: playersWhere("each player", negated(isAmong("each", controllerOf(TARGET)))), as: "others" },
      put(TARGET, "exile"),
      { do: "create", who: saved("others"), token: copyOf(TARGET) },
    ],
    { objects: { kind: "permanent", ...NONLAND } },
  ),
  does(
    "Nahiri, the Unforgiving",
    "01vl9es",
    [
      exiling(TARGET, "exiled"),
      { do: "create", token: copyOf(saved("exiled")), as: "token" },
      lastingChange(saved("token"), "forever", gain(keyword("haste"))),
      atNext("end", put(saved("token"), "exile")),
    ],
    {
      objects: inGraveyard("you", {
        ...anyOf([CREATURE, { subtypes: ["Equipment"] }]),
        compare: [{ stat: "mana value", op: "<", to: countersOn("self", "loyalty") }],
      }),
    },
  ),
  means(
    "Hulking Metamorph",
    "0evbt4g",
    asItEnters(
      [
        {
          mod: "copy",
          of: one({ ...anyOf([{ types: ["artifact"] }, CREATURE]), controller: "you", other: true }),
          except: [{ change: "add types", types: ["artifact", "creature"] }, sizeOf("self")],
        },
      ],
      { optional: true },
    ),
  ),
  means(
    "Undercover Operative",
    "1gnn1mb",
    asItEnters(
      [
        { mod: "first", effects: [{ do: "select", what: one({ ...CREATURE, other: true }), as: "chosen" }] },
        { mod: "copy", of: CHOSEN },
        withCounters(count(those("chosen", { controller: "you" })), "shield"),
      ],
      { optional: true, if: exists(all({ ...CREATURE, other: true })) },
    ),
  ),
  does(
    "Soul Separator",
    "0vc64ny",
    [
      exiling(TARGET, "exiled"),
      {
        do: "create",
        token: copyOf(
          saved("exiled"),
          sized(1),
          { change: "add types", subtypes: ["Spirit"] },
          gain(keyword("flying")),
        ),
      },
      { do: "create", token: { ...tokenOf(0, "B", ["Zombie"]), except: [sizeOf(TARGET)] } },
    ],
    { objects: inGraveyard("you", CREATURE) },
  ),
  does("Benthic Anomaly", "1pq7x4n", [
    {
      do: "for each",
      of: "each opponent",
      effects: [{ do: "select", what: one({ ...CREATURE, controller: "each" }), as: "chosen" }],
    },
    {
      do: "create",
      token: copyOf(
        pickOf(CHOSEN),
        sizeOf(CHOSEN),
        { change: "set colors", colors: [] },
        { change: "set types", types: ["creature"], subtypes: ["Eldrazi"] },
      ),
    },
  ]),
  does("Calamity, Galloping Inferno", "009zxbp", [
    {
      do: "repeat",
      times: 2,
      effects: [
        {
          do: "create",
          token: copyOf(
            one({
              ...CREATURE,
              ...not({ supertypes: ["legendary"] }),
              history: { event: "action", name: "saddle", source: SELF },
            }),
          ),
          tapped: true,
          attacking: true,
          as: "token",
        },
        atNext("end", { do: "sacrifice", what: saved("token") }),
      ],
    },
  ]),
  does(
    "Echoing Assault",
    "1xagw3k",
    [
      {
        do: "create",
        token: copyOf(TARGET, sized(1)),
        tapped: true,
        attacking: true,
        attackingWhom: "event player",
        as: "token",
      },
      atNext("end", { do: "sacrifice", what: saved("token") }),
    ],
    { objects: { ...CREATURE, ...not({ kind: "token" }), attacking: "event player" } },
  ),
  does(
    "Augmenter Pugilist // Echoing Equation",
    "1bkj6lb",
    [
      lastingChange(all({ ...YOUR_CREATURE, ...not({ is: TARGET }) }), "end of turn", {
        change: "copy",
        of: TARGET,
        except: [{ change: "remove types", supertypes: ["legendary"] }],
      }),
    ],
    { objects: YOUR_CREATURE },
  ),
  means("Rendmaw, Creaking Nest", "08h12ad", {
    kind: "triggered",
    trigger: {
      on: [
        ENTERS,
        { event: "cast", player: "you", object: { kind: "card", compare: [{ stat: "card types", op: ">=", to: 2 }] } },
        {
          event: "move",
          how: "play",
          to: "battlefield",
          player: "you",
          object: { compare: [{ stat: "card types", op: ">=", to: 2 }] },
        },
      ],
    },
    effects: [
      {
        do: "create",
        who: "each player",
        token: tokenOf(2, "B", ["Bird"], { abilities: [keyword("flying")] }),
        tapped: true,
        as: "birds",
      },
      ruleFor(saved("birds"), { rule: "goaded" }, "forever"),
    ],
  }),
  does(
    "Mindlink Mech",
    "0omeaqd",
    [
      lastingChange("self", "end of turn", {
        change: "copy",
        of: TARGET,
        except: [
          sized(4, 3),
          { change: "add types", types: ["artifact"], subtypes: ["Vehicle"] },
          gain(keyword("flying")),
        ],
      }),
    ],
    {
      objects: {
        ...CREATURE,
        ...not({ supertypes: ["legendary"] }),
        history: { event: "action", name: "crew", source: SELF },
      },
    },
  ),
  does("Mirror March", "0pnr1au", [
    { do: "note", amount: FLIPS_WON, as: "earlier" },
    FLIP_UNTIL_LOST,
    {
      do: "create",
      token: copyOf("event object"),
      count: sum(FLIPS_WON, negative(howManyOf("earlier"))),
      as: "tokens",
    },
    lastingChange(saved("tokens"), "forever", gain(keyword("haste"))),
    atNext("end", put(saved("tokens"), "exile")),
  ]),
  does("The Master, Gallifrey's End", "0yfr7l9", [
    {
      do: "may",
      effects: [exiling("event object", "exiled")],
      then: [
        {
          do: "select",
          what: pickOf(
            playersWhere(
              "each opponent",
              compare(statOf("life", "each"), "=", {
                amount: "stat",
                stat: "life",
                of: "each opponent",
                take: "greatest",
              }),
            ),
          ),
          as: "chosen",
        },
        {
          do: "either",
          who: CHOSEN,
          between: "villainous options",
          options: [[{ do: "lose life", who: "actor", amount: 4 }], [{ do: "create", token: copyOf(saved("exiled")) }]],
        },
      ],
    },
  ]),
  does("Wurmquake", "0rxglrg", [
    { do: "create", token: WURM },
    {
      do: "create",
      token: WURM,
      count: count(playersWhere("each opponent", atLeast(countersOn("each", "poison"), 3))),
    },
  ]),
  does("Crafty Cutpurse", "0acvdon", [
    {
      do: "replace",
      replacement: { on: { event: "create", player: "each opponent" }, with: [{ mod: "recipient", to: "you" }] },
      until: "end of turn",
    },
  ]),
  means(
    "Esix, Fractal Bloom",
    "1gfhinx",
    copiesInstead(
      one({ ...CREATURE, other: true }),
      both(YOUR_TURN, NO_TOKENS_YET, exists(all({ ...CREATURE, other: true }))),
    ),
  ),
  means("Moonlit Meditation", "1u5nj94", copiesInstead("attached", NO_TOKENS_YET)),
];

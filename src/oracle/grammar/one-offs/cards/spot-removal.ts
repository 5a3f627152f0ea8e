/** Single spells and abilities that remove particular permanents. */

import { COLORS, type Condition, type Effect, type Filter, type Ref } from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  boost,
  CREATURE,
  count,
  creatureToken,
  DRAW,
  keyword,
  TARGET,
} from "../../../../cards/keywords/shorthand.ts";
import { sum, times } from "../../../terms/amounts.ts";
import { both, compare, either, matches, YOUR_TURN } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { BEFORE_ATTACKERS } from "../../conditions/timing.ts";
import { inPiles } from "../../verbs/dividing.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  AN_OPPONENT_TARGET,
  ARTIFACT,
  besides,
  destroying,
  diedAmong,
  drawing,
  ENCHANTMENT,
  heldBy,
  losing,
  namesakeOf,
  PERMANENT,
  whenThisTurn,
} from "./common-steps.ts";
import { lastingChange, playersWhere } from "./short-effects.ts";
import {
  exists,
  gainsUntilEndOfTurn,
  inGraveyard,
  LAND,
  NONLAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
  those,
} from "./shorthand.ts";

const burying = (what: Ref, as?: string): Effect => ({ ...destroying(what, as), noRegeneration: true });

/** A creature that has blocked, or been blocked by, a creature matching `source` this turn. */
function metInCombat(source: Filter): Filter {
  return {
    ...CREATURE,
    ...anyOf([{ history: { event: "block", source } }, { history: { event: "blocked", source } }]),
  };
}

const atEndOfCombat = (...effects: Effects): Effect =>
  whenThisTurn({ event: "step", step: "end of combat" }, ...effects);
const blockedByTarget: Filter = { ...CREATURE, history: { event: "blocked", source: { is: TARGET } } };
const NONLAND_PERMANENT: Filter = { ...PERMANENT, ...NONLAND };
const HAS_COMMONEST_COLOR: Condition = either(
  COLORS.map((color) => {
    const tinted: Filter = { ...PERMANENT, colors: [color], implied: "colors" };
    return both(
      matches(TARGET, tinted),
      atLeast(count(all(tinted)), { amount: "most alike", quality: "color", among: all(PERMANENT) }),
    );
  }),
);

export const SPOT_REMOVAL_CARDS: readonly WrittenOut[] = [
  does(
    "Wretched Banquet",
    "1oq9gvs",
    [
      onlyIf(
        compare(statOf("power", TARGET), "<=", { amount: "stat", stat: "power", of: all(CREATURE), take: "least" }),
        [destroying(TARGET)],
      ),
    ],
    A_CREATURE,
  ),
  does(
    "Winnow",
    "0a8mfeb",
    [onlyIf(exists(besides(TARGET, { ...PERMANENT, ...namesakeOf(TARGET) })), [destroying(TARGET)]), DRAW],
    { objects: NONLAND_PERMANENT },
  ),
  does(
    "Blow Your House Down",
    "1of9sd4",
    [ruleFor(TARGET, { rule: "can't block" }), destroying(all({ is: TARGET, subtypes: ["Wall"] }))],
    { objects: CREATURE, count: 3, min: 0 },
  ),
  does(
    "Break the Spell",
    "1r9r6uv",
    [
      destroying(TARGET, "gone"),
      onlyIf(exists(those("gone", anyOf([{ controller: "you" }, { kind: "token" }]))), [DRAW]),
    ],
    { objects: ENCHANTMENT },
  ),
  does("Thraben Exorcism", "04m9isk", [put(TARGET, "exile")], {
    objects: anyOf([{ subtypes: ["Spirit"] }, { ...CREATURE, keywords: ["disturb"] }, ENCHANTMENT]),
  }),
  does("Time to Reflect", "10gxrto", [put(TARGET, "exile")], { objects: metInCombat({ subtypes: ["Zombie"] }) }),
  does("You Cannot Pass!", "0xraijh", [destroying(TARGET)], {
    objects: metInCombat({ ...CREATURE, supertypes: ["legendary"] }),
  }),
  does("Venomous Breath", "0v70nq8", [atEndOfCombat(destroying(all(metInCombat({ is: TARGET }))))], A_CREATURE),
  does(
    "Gaze of the Gorgon",
    "0kq3h9j",
    [{ do: "regenerate", what: TARGET }, atEndOfCombat(destroying(all(metInCombat({ is: TARGET }))))],
    A_CREATURE,
  ),
  does("Glyph of Doom", "1ysef3i", [atEndOfCombat(destroying(all(blockedByTarget)))], {
    objects: { ...CREATURE, subtypes: ["Wall"] },
  }),
  does(
    "Triton Tactics",
    "0i96nlz",
    [
      boost(TARGET, 0, 3),
      { do: "untap", what: TARGET },
      atEndOfCombat(
        { do: "tap", what: all(blockedByTarget) },
        ruleFor(all(blockedByTarget), { rule: "doesn't untap" }, "next untap step"),
      ),
    ],
    { objects: CREATURE, count: 2, min: 0 },
  ),
  does(
    "Ride Down",
    "00z675a",
    [
      select(
        playersWhere(
          all(CREATURE),
          atLeast(
            {
              amount: "history",
              of: { event: "block", object: { is: TARGET }, source: { is: "each" } },
              thisCombat: true,
            },
            1,
          ),
        ),
        "riders",
      ),
      destroying(TARGET),
      gainsUntilEndOfTurn(saved("riders"), keyword("trample")),
    ],
    { objects: { ...CREATURE, status: ["blocking"] } },
  ),
  does(
    "Murderous Spoils",
    "0s57n5p",
    [
      select(all({ subtypes: ["Equipment"], attachedTo: TARGET }), "spoils"),
      burying(TARGET),
      lastingChange(saved("spoils"), "forever", { change: "control", by: "you" }),
    ],
    { objects: merge(CREATURE, not({ colors: ["B"] })) },
  ),
  does(
    "Dismantle",
    "01ej76n",
    [
      destroying(TARGET),
      onlyIf(matches(TARGET, { counter: "any" }), [
        {
          do: "either",
          options: ["+1/+1", "charge"].map((counter) => [
            addCounters(pick(heldBy("you", ARTIFACT)), { amount: "counters", on: TARGET }, counter),
          ]),
        },
      ]),
    ],
    { objects: ARTIFACT },
  ),
  does(
    "Split the Party",
    "1nu9k76",
    [put(pick(heldBy(TARGET, CREATURE), { amount: "half", of: count(heldBy(TARGET, CREATURE)), round: "up" }), "hand")],
    A_PLAYER,
  ),
  does("Omen of Fire", "19264si", [
    put(all({ subtypes: ["Island"] }), "hand"),
    {
      do: "sacrifice",
      who: "each player",
      what: pick(
        heldBy("actor", anyOf([{ subtypes: ["Plains"] }, { colors: ["W"] }])),
        count(heldBy("actor", { ...PERMANENT, colors: ["W"] })),
      ),
    },
  ]),
  does(
    "Invoke Despair",
    "00823tk",
    (["creature", "enchantment", "planeswalker"] as const).map((type) => ({
      do: "try",
      effects: [{ do: "sacrifice", who: TARGET, what: pick(heldBy(TARGET, { types: [type] })) }],
      otherwise: [losing(2, TARGET), DRAW],
    })),
    AN_OPPONENT_TARGET,
  ),
  does(
    "Linessa, Zephyr Mage",
    "1lwg8pa",
    [CREATURE, ARTIFACT, ENCHANTMENT, LAND].map((kind) => put(pick(heldBy(TARGET, kind)), "hand", { who: TARGET })),
    A_PLAYER,
  ),
  does(
    "Mogg Infestation",
    "1q3ynsc",
    [
      destroying(heldBy(TARGET, CREATURE), "gone"),
      { do: "create", who: TARGET, token: creatureToken(1, ["R"], ["Goblin"]), count: times(2, diedAmong("gone")) },
    ],
    A_PLAYER,
  ),
  does("Mageta the Lion", "1dyfypm", [burying(all({ ...CREATURE, other: true }))]),
  does("Windgrace's Judgment", "0e0sf1l", [destroying(TARGET)], {
    objects: { ...NONLAND_PERMANENT, controller: "each opponent" },
    count: "any",
    group: "one for each player",
  }),
  does(
    "Paradoxical Outcome",
    "0zz2cni",
    [put(TARGET, "hand", { as: "back" }), drawing(count(those("back", { kind: "card", owner: "you" })))],
    { objects: { ...NONLAND_PERMANENT, controller: "you", noneOf: [LAND, { kind: "token" }] }, count: "any" },
  ),
  does("Aether Burst", "1oy1b7k", [put(TARGET, "hand")], {
    objects: CREATURE,
    min: 0,
    count: sum(1, count(all(inGraveyard("each player", { name: "Aether Burst" })))),
  }),
  does(
    "Do or Die",
    "1dxol2n",
    inPiles({ name: "pile" }, "you", heldBy(TARGET, CREATURE), TARGET, (taken) => [burying(taken)]).value,
    A_PLAYER,
  ),
  means(
    "Diaochan, Artful Beauty",
    "1r5ziz4",
    activated(
      { tap: true },
      {
        targets: [A_CREATURE, { ...A_CREATURE, byOpponent: true }],
        effects: [destroying(TARGET), destroying(SECOND_TARGET)],
      },
      { if: both(YOUR_TURN, BEFORE_ATTACKERS) },
    ),
  ),
  does("Barrin's Unmaking", "0p2tcqv", [onlyIf(HAS_COMMONEST_COLOR, [put(TARGET, "hand")])], { objects: PERMANENT }),
  does("Tsabo's Assassin", "1eip3zl", [onlyIf(HAS_COMMONEST_COLOR, [burying(TARGET)])], A_CREATURE),
  does(
    "Sorin, Lord of Innistrad",
    "1yjb1zz",
    [destroying(TARGET, "gone"), put(those("gone", { kind: "card", zone: "graveyard" }), "battlefield")],
    { objects: anyOf([CREATURE, { types: ["planeswalker"], other: true }]), count: 3, min: 0 },
  ),
];

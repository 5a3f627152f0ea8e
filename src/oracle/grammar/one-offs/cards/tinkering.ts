/** Single spells and abilities about attachments, counters, tapping and attacks. */

import type {
  Amount,
  Condition,
  Duration,
  Effect,
  Filter,
  Modification,
  Ref,
  TargetSpec,
} from "../../../../cards/index.ts";
import {
  activated,
  addCounters,
  atLeast,
  atNext,
  boost,
  CREATURE,
  count,
  DRAW,
  keyword,
  may,
  selfIs,
  TARGET,
  withCounters,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { both, matches } from "../../../terms/conditions.ts";
import { all, anyOf, merge, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { BEFORE_ATTACKERS } from "../../conditions/timing.ts";
import { SUSPENDED } from "../../nouns/targets.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  A_PLAYER,
  ARTIFACT,
  besides,
  destroying,
  drawing,
  gaining,
  heldBy,
  OPPOSING_CREATURE,
  PERMANENT,
  replacingThisTurn,
  whenThisTurn,
} from "./common-steps.ts";
import { dealing, isAmong, lastingChange } from "./short-effects.ts";
import {
  ANY_TARGET,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  exiling,
  exists,
  gainsUntilEndOfTurn,
  howManyOf,
  LAND,
  onlyIf,
  pick,
  put,
  ruleFor,
  SECOND_TARGET,
  select,
  statOf,
  upTo,
} from "./shorthand.ts";

const controlBy = (to: Ref, by: Ref, until: Duration = "forever"): Effect =>
  lastingChange(to, until, { change: "control", by });
const enteringWith = (object: Filter, mod: Modification): Effect =>
  replacingThisTurn({ event: "move", to: "battlefield", object }, mod);
const PRESSED: TargetSpec = {
  objects: {
    ...CREATURE,
    controller: "active player",
    status: ["held since turn began"],
    ...not({ subtypes: ["Wall"] }),
  },
};
const destroyedUnlessItAttacks = (is: Ref): Effect =>
  atNext("end", destroying(all({ is, ...PERMANENT, ...not({ history: { event: "attack" } }) })));
const PRESSING: Effects = [ruleFor(TARGET, { rule: "must attack" }), destroyedUnlessItAttacks(TARGET)];
const THEIR_TURN: Condition = isAmong("each opponent", "active player");
const unattachFrom = (host: Ref): Effect => ({
  do: "unattach",
  what: all({ subtypes: ["Equipment"], attachedTo: host }),
});

function removingUpTo(most: Amount, counter?: string): Effects {
  return [
    {
      do: "choose",
      choice: "number",
      most: { amount: "least", of: [most, { amount: "counters", on: TARGET, counter }] },
      as: "wanted",
    },
    { do: "remove counters", on: TARGET, counter, amount: howManyOf("wanted"), as: "removed" },
  ];
}

export const TINKERING_CARDS: readonly WrittenOut[] = [
  does("Disarm", "0v7e2ug", [unattachFrom(TARGET)], A_CREATURE),
  does("Fulgent Distraction", "03l5dip", [{ do: "tap", what: TARGET }, unattachFrom(TARGET)], {
    objects: CREATURE,
    count: 2,
  }),
  does(
    "Unexpected Request",
    "0dsbmgk",
    [
      controlBy(TARGET, "you", "end of turn"),
      { do: "untap", what: TARGET },
      gainsUntilEndOfTurn(TARGET, keyword("haste")),
      select(upTo(1, heldBy("you", { subtypes: ["Equipment"] })), "gear"),
      onlyIf(exists(saved("gear")), [
        { do: "attach", what: saved("gear"), to: TARGET },
        atNext("end", { do: "unattach", what: saved("gear") }),
      ]),
    ],
    A_CREATURE,
  ),
  does(
    "Zack Fair",
    "0n0vxkh",
    [
      gainsUntilEndOfTurn(TARGET, keyword("indestructible")),
      { do: "copy counters", from: "self", on: TARGET },
      {
        do: "attach",
        what: pick(all({ ...PERMANENT, subtypes: ["Equipment"], is: { ref: "attachments", of: "self" } })),
        to: TARGET,
      },
    ],
    { objects: YOUR_CREATURE },
  ),
  does("Gremlin Mine", "1yywhqx", removingUpTo(4, "charge"), { objects: merge(ARTIFACT, not(CREATURE)) }),
  does("Price of Betrayal", "1b41gx9", removingUpTo(5), {
    objects: anyOf([ARTIFACT, CREATURE_OR_PLANESWALKER]),
    players: "each opponent",
  }),
  does("Hex Parasite", "0oidol3", [...removingUpTo("X"), boost("self", howManyOf("removed"), 0)], {
    objects: PERMANENT,
  }),
  does("Jinxed Choker", "0n7ymyp", [
    {
      do: "either",
      options: [
        [addCounters("self", 1, "charge")],
        [{ do: "remove counters", on: "self", counter: "charge", amount: 1 }],
      ],
    },
  ]),
  does(
    "Jhoira's Timebug",
    "0ir3d6m",
    [
      onlyIf(matches(TARGET, { counter: "time" }), [
        may({
          do: "either",
          options: [
            [{ do: "remove counters", on: TARGET, counter: "time", amount: 1 }],
            [addCounters(TARGET, 1, "time")],
          ],
        }),
      ]),
    ],
    {
      objects: anyOf([
        { ...PERMANENT, zone: "battlefield", controller: "you" },
        { ...SUSPENDED, owner: "you" },
      ]),
    },
  ),
  means(
    "Sage of Hours",
    "01qt90d",
    activated(
      { actions: [{ do: "remove counters", on: "self", counter: "+1/+1", amount: "all", as: "hours" }] },
      {
        effects: [
          {
            do: "repeat",
            times: { amount: "quotient", of: howManyOf("hours"), by: 5, round: "down" },
            effects: [{ do: "extra turn" }],
          },
        ],
      },
    ),
  ),
  does("Zameck Guildmage", "1q3pua8", [enteringWith(YOUR_CREATURE, withCounters(1))]),
  does("Combine Guildmage", "03fj2ta", [enteringWith(YOUR_CREATURE, withCounters(1))]),
  does("Due Respect", "0ak0uyo", [enteringWith({}, { mod: "tapped" }), DRAW]),
  does("Nahiri's Lithoforming", "1n36in5", [
    { do: "sacrifice", what: pick(heldBy("you", LAND), "X"), as: "gone" },
    drawing(count(saved("gone"))),
    { do: "repeat", times: "X", effects: [ruleFor("you", { rule: "extra lands", count: 1 })] },
    enteringWith({ ...LAND, controller: "you" }, { mod: "tapped" }),
  ]),
  does("Cone of Cold", "0r5gbjf", [
    { do: "roll", sides: 20, as: "result" },
    select(all(OPPOSING_CREATURE), "chilled"),
    { do: "tap", what: saved("chilled") },
    onlyIf(atLeast(howManyOf("result"), 10), [ruleFor(saved("chilled"), { rule: "doesn't untap" }, "next untap step")]),
    onlyIf(atLeast(howManyOf("result"), 20), [
      {
        ...replacingThisTurn({ event: "move", to: "battlefield", object: OPPOSING_CREATURE }, { mod: "tapped" }),
        until: "your next turn",
      },
    ]),
  ]),
  means(
    "Nettling Imp",
    "0g7p3mz",
    activated({ tap: true }, { targets: [PRESSED], effects: PRESSING }, { if: both(THEIR_TURN, BEFORE_ATTACKERS) }),
  ),
  means(
    "Norritt",
    "0roqd6r",
    activated({ tap: true }, { targets: [PRESSED], effects: PRESSING }, { if: BEFORE_ATTACKERS }),
  ),
  means(
    "Arcum's Whistle",
    "0yua69m",
    activated(
      { mana: "{3}", tap: true },
      {
        targets: [PRESSED],
        effects: [
          {
            do: "pay",
            who: "active player",
            cost: { mana: "{1}", times: statOf("mana value", TARGET) },
            otherwise: PRESSING,
          },
        ],
      },
      { if: BEFORE_ATTACKERS },
    ),
  ),
  does("Tidal Flats", "0jmqxr7", [
    {
      do: "for each",
      of: all({ ...CREATURE, status: ["attacking"], ...not({ keywords: ["flying"] }) }),
      effects: [
        {
          do: "pay",
          who: controllerOf("each"),
          cost: { mana: "{1}" },
          otherwise: [gainsUntilEndOfTurn(all({ ...YOUR_CREATURE, blocking: "each" }), keyword("first strike"))],
        },
      ],
    },
  ]),
  does("Gaze of Pain", "1pbdxfu", [
    {
      do: "delay",
      trigger: { on: [{ event: "unblocked", object: YOUR_CREATURE }] },
      until: "end of turn",
      repeats: true,
      body: {
        targets: [A_CREATURE],
        effects: [
          {
            do: "may",
            effects: [{ ...dealing(statOf("power", "event object"), TARGET), from: "event object" }],
            then: [ruleFor("event object", { rule: "assigns no damage" })],
          },
        ],
      },
    },
  ]),
  does(
    "Delif's Cone",
    "13k6fzw",
    [
      whenThisTurn(
        { event: "unblocked", object: { is: TARGET } },
        {
          do: "may",
          effects: [gaining(statOf("power", "event object"))],
          then: [ruleFor("event object", { rule: "assigns no damage" })],
        },
      ),
    ],
    { objects: YOUR_CREATURE },
  ),
  does(
    "Turnabout",
    "1vdwcq4",
    [
      { do: "choose", choice: "card type", among: ["artifact", "creature", "land"] },
      {
        do: "either",
        options: [
          [{ do: "tap", what: heldBy(TARGET, { ...PERMANENT, chosen: "card type" }) }],
          [{ do: "untap", what: heldBy(TARGET, { ...PERMANENT, chosen: "card type" }) }],
        ],
      },
    ],
    A_PLAYER,
  ),
  does("Breaking Wave", "0ic6ous", [
    select(all({ ...CREATURE, status: ["tapped"] }), "down"),
    select(besides(saved("down"), CREATURE), "up"),
    {
      do: "at once",
      effects: [
        { do: "untap", what: saved("down") },
        { do: "tap", what: saved("up") },
      ],
    },
  ]),
  means(
    "Rocket Launcher",
    "0nzo1g7",
    activated(
      { mana: "{2}" },
      { targets: [ANY_TARGET], effects: [dealing(1, TARGET), atNext("end", destroying("self"))] },
      { if: selfIs({ status: ["held since turn began"] }) },
    ),
  ),
  does("Legion's Initiative", "0d821y0", [
    exiling(all(YOUR_CREATURE), "gone"),
    atNext(
      "beginning of combat",
      put(saved("gone"), "battlefield", { controller: "owner", as: "back" }),
      gainsUntilEndOfTurn(saved("back"), keyword("haste")),
    ),
  ]),
  does("Plasma Caster", "1ol0zjp", [{ do: "flip", then: [put(TARGET, "exile")], otherwise: [dealing(1, TARGET)] }], {
    objects: { ...CREATURE, blocking: "attached" },
  }),
  does(
    "Crooked Scales",
    "0rzuqgy",
    [
      {
        do: "process",
        effects: [
          {
            do: "flip",
            then: [destroying(TARGET)],
            otherwise: [
              { do: "pay", cost: { mana: "{3}" }, then: [{ do: "again" }], otherwise: [destroying(SECOND_TARGET)] },
            ],
          },
        ],
      },
    ],
    { objects: OPPOSING_CREATURE },
    { objects: YOUR_CREATURE },
  ),
];

/** Single cards that change who controls a permanent, or whom it attacks. */

import type { Effect, Filter, Ref } from "../../../../cards/index.ts";
import {
  addCounters,
  atNext,
  boost,
  CREATURE,
  count,
  DRAW,
  gain,
  keyword,
  may,
  one,
  onSelf,
  SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { all, anyOf } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import type { Effects } from "../../../tree/meanings.ts";
import { always } from "../../abilities/static.ts";
import { rule } from "../../changes/subject.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { inHand, lastingChange, ownerOf, pickOf } from "./short-effects.ts";
import { allOf, exists, howManyOf, NONLAND, onlyIf, put, ruleFor, SECOND_TARGET, tokenOf } from "./shorthand.ts";

const ENTERS_ATTACKING = { tapped: true, attacking: true } as const;
const SMALL_ATTACKER: Filter = { ...YOUR_CREATURE, compare: [{ stat: "power", op: "<=", to: 1 }] };
const controlledBy = (what: Ref, by: Ref): Effect => lastingChange(what, "forever", { change: "control", by });

/** Everyone's new permanents are settled before any of them changes hands. */
function passing(direction: "left" | "right"): Effects {
  const taken = all({ kind: "permanent", ...NONLAND, other: true, controller: { ref: direction, of: "each" } });
  const effects: Effects = [
    { do: "select", what: taken, as: "taken" },
    onlyIf(exists(saved("taken")), [controlledBy(saved("taken"), "each")]),
  ];
  return [{ do: "for each", of: "each player", together: true, effects }];
}

export const ALLEGIANCE_CARDS: readonly WrittenOut[] = [
  means("Frantic Scapegoat", "0sab9wg", {
    kind: "triggered",
    trigger: { on: [{ event: "move", to: "battlefield", object: { ...YOUR_CREATURE, other: true } }], batch: 1 },
    if: selfIs({ mark: "suspected" }),
    effects: [
      {
        do: "may",
        effects: [
          {
            do: "select",
            what: one({ is: "event object", kind: "permanent", noneOf: [{ mark: "suspected" }] }),
            as: "culprit",
          },
        ],
        then: [
          onlyIf(exists(saved("culprit")), [
            { do: "action", action: "suspect", what: saved("culprit") },
            { do: "unsuspect", what: "self" },
          ]),
        ],
      },
    ],
  }),
  does("Eliminate the Impossible", "1ovrb1o", [
    { do: "action", action: "investigate" },
    boost(all({ ...CREATURE, controller: "each opponent" }), -2, 0),
    { do: "unsuspect", what: all({ ...CREATURE, controller: "each opponent", mark: "suspected" }) },
  ]),
  does("Aminatou, the Fateshifter", "0hrwarp", [
    { do: "choose", choice: "word", among: ["left", "right"] },
    onlyIf({ test: "chosen word", word: "left" }, passing("left"), passing("right")),
  ]),
  does("Bucknard's Everfull Purse", "192djba", [
    { do: "roll", sides: 4, as: "result" },
    { do: "create", token: { token: "predefined", name: "Treasure" }, count: howManyOf("result") },
    controlledBy("self", { ref: "right", of: "you" }),
  ]),
  does("Vislor Turlough", "09xghpv", [
    may(
      { do: "select", what: AN_OPPONENT, as: "opponent" },
      controlledBy("self", saved("opponent")),
      ruleFor(
        "self",
        { rule: "goaded" },
        { while: exists(all({ ...SELF, kind: "permanent", controller: saved("opponent") })) },
      ),
    ),
  ]),
  does("Elrond of the White Council", "1pqdanj", [
    { do: "vote", words: ["fellowship", "aid"], secret: true },
    {
      do: "for each",
      of: { ref: "voters", word: "fellowship" },
      effects: [{ do: "select", who: "each", what: one({ ...CREATURE, controller: "each" }), as: "chosen" }],
    },
    lastingChange(
      saved("chosen"),
      "forever",
      { change: "control", by: "you" },
      gain(onSelf([rule({ rule: "can't attack", whom: ownerOf("self") })])),
    ),
    addCounters(all(YOUR_CREATURE), count({ ref: "voters", word: "aid" })),
  ]),
  does("Seraph", "0xkg8kg", [
    atNext("end", put("event object", "battlefield", { as: "raised" }), {
      do: "delay",
      trigger: {
        on: [
          { event: "action", name: "lose control", player: "you", object: SELF },
          { event: "move", from: "battlefield", object: { ...SELF, controller: "you" } },
        ],
      },
      body: { effects: [{ do: "sacrifice", what: saved("raised") }] },
    }),
  ]),
  does("Kaalia of the Vast", "14msh4p", [
    may(
      put(
        pickOf(
          inHand("you", { ...CREATURE, ...anyOf(["Angel", "Demon", "Dragon"].map((name) => ({ subtypes: [name] }))) }),
        ),
        "battlefield",
        { ...ENTERS_ATTACKING, attackingWhom: "event player" },
      ),
    ),
  ]),
  does("Zara, Renegade Recruiter", "0zait8c", [
    { do: "look", what: inHand("defending player") },
    may(
      put(pickOf(inHand("defending player", CREATURE)), "battlefield", {
        ...ENTERS_ATTACKING,
        attackingWhom: allOf("defending player", all({ types: ["planeswalker"], controller: "defending player" })),
        as: "borrowed",
      }),
      atNext("end", put(saved("borrowed"), "hand")),
    ),
  ]),
  does(
    "Portal Manipulator",
    "01b3tkl",
    [{ do: "reselect attack", what: SECOND_TARGET, among: TARGET }],
    { players: "each player" },
    { objects: { ...CREATURE, status: ["attacking"], controller: { ref: "opponents", of: TARGET } }, count: "any" },
  ),
  does(
    "Nahiri, the Unforgiving",
    "1wd2sld",
    [ruleFor(TARGET, { rule: "must attack", whom: "each player" }, "your next turn")],
    { objects: CREATURE, min: 0 },
  ),
  means("Noble Quarry", "063jo9l", always(allOf("self", "attached"), { rule: "all must block" })),
  means("Neyith of the Dire Hunt", "0ogbw68", {
    kind: "triggered",
    trigger: {
      on: [
        { event: "action", name: "fight", object: YOUR_CREATURE },
        { event: "blocked", object: YOUR_CREATURE },
      ],
      batch: 1,
    },
    effects: [DRAW],
  }),
  means(
    "Rigo, Streetwise Mentor",
    "1jwrxcr",
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "attack", object: { ...SMALL_ATTACKER, attacking: "each player" } }],
        batch: 1,
        per: "player",
      },
      effects: [DRAW],
    },
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "attack", object: SMALL_ATTACKER, source: { types: ["planeswalker"] } }],
        batch: 1,
        per: "source",
      },
      effects: [DRAW],
    },
  ),
  means("Watcher of Hours", "1wp6kqy", {
    kind: "triggered",
    zone: "exile",
    trigger: { on: [{ event: "remove counters", counter: "time", object: SELF, by: "you" }], eachCounter: true },
    effects: [{ do: "action", action: "surveil", amount: 1 }],
  }),
  does("Perch Protection", "0zdkrjm", [
    { do: "create", token: tokenOf(2, "U", ["Bird"], { abilities: [keyword("flying")] }), count: 4 },
    onlyIf(selfIs({ paid: "gift" }), [
      { do: "phase out", what: all({ kind: "permanent", controller: "you" }) },
      lastingChange(
        "you",
        "your next turn",
        rule({ rule: "life can't change" }),
        gain({ ...keyword("protection"), filter: {} }),
      ),
    ]),
    put("self", "exile"),
  ]),
];

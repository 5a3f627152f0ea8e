/** Single cards that create tokens. */

import type { Ability, Amount, Change, Condition, Effect, Ref, TokenSpec } from "../../../../cards/index.ts";
import {
  activated,
  atLeast,
  atNext,
  CREATURE,
  count,
  creatureToken,
  DRAW,
  ENTERS,
  gain,
  keyword,
  onSelf,
  SELF,
  selfIs,
  TARGET,
  when,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { both, matches } from "../../../terms/conditions.ts";
import { all, anyOf, not } from "../../../terms/filters.ts";
import { AN_OPPONENT, saved } from "../../../terms/references.ts";
import { does, means, type WrittenOut } from "../written-out.ts";
import { allOf, exists, onlyIf, pick, put, select, statOf, topOf } from "./shorthand.ts";

const seaCreature = (size: number, type: string): TokenSpec => creatureToken(size, ["U"], [type]);
const copyOf = (of: Ref, ...except: Change[]): TokenSpec => ({
  token: "copy",
  of,
  except: except.length > 0 ? except : undefined,
});
const twoIf = (condition: Condition): Amount => ({ amount: "if", condition, then: 2, otherwise: 1 });
const EXPERIENCE: Amount = { amount: "counters", counter: "experience", on: "you" };
const ZOMBIES: Amount = { amount: "if", condition: selfIs({ paid: "madness" }), then: "X", otherwise: 3 };
const ATTACKING = { tapped: true, attacking: true } as const;

function upgrading(type: string, token: TokenSpec): Ability {
  return {
    kind: "replacement",
    on: { event: "create", player: "you", object: { subtypes: [type] } },
    with: [{ mod: "tokens", tokens: [token], count: "event amount", instead: true }],
  };
}

/** With no card exiled, X is undefined and can't be paid. */
export function pricedByImprint(...effects: Effect[]): Ability {
  return activated(
    { mana: "{1}", times: statOf("mana value", "exiled with self"), tap: true },
    { effects },
    { if: exists("exiled with self") },
  );
}

export const TOKEN_MAKING_CARDS: readonly WrittenOut[] = [
  means("Fisher's Talent", "0xafu2l", upgrading("Fish", seaCreature(3, "Shark"))),
  means("Fisher's Talent", "1ykdkrw", upgrading("Shark", seaCreature(8, "Octopus"))),
  means("Prototype Portal", "0bi7syw", pricedByImprint({ do: "create", token: copyOf("exiled with self") })),
  means("Autarch Mammoth", "1xzfcl3", {
    kind: "triggered",
    trigger: { on: [ENTERS, { event: "attack", object: { ...SELF, mark: "saddled" } }] },
    effects: [{ do: "create", token: creatureToken(3, ["G"], ["Elephant"]) }],
  }),
  does("Fisher's Talent", "0adj7w5", [
    { do: "look", what: topOf("you"), as: "seen" },
    onlyIf(matches(saved("seen"), { types: ["land"] }), [
      {
        do: "may",
        effects: [{ do: "reveal", what: saved("seen") }],
        then: [{ do: "create", token: seaCreature(1, "Fish") }],
      },
    ]),
    DRAW,
  ]),
  does("Mirror Match", "0w26glq", [
    {
      do: "for each",
      of: all({ ...CREATURE, attacking: allOf("you", all({ types: ["planeswalker"], controller: "you" })) }),
      together: true,
      effects: [{ do: "create", token: copyOf("each"), blocking: "each", as: "made" }],
    },
    atNext("end of combat", put(saved("made"), "exile")),
  ]),
  does("Printlifter Ooze", "1wu6s5m", [
    {
      do: "create",
      token: creatureToken(0, ["G"], ["Ooze"], { abilities: [keyword("trample")] }),
      counters: [{ counter: "+1/+1", amount: count(all(YOUR_CREATURE)) }],
    },
  ]),
  does("Daxos the Returned", "00vz3dr", [
    {
      do: "create",
      token: creatureToken(0, ["W", "B"], ["Spirit"], {
        types: ["enchantment", "creature"],
        abilities: [onSelf([{ change: "set stats", power: EXPERIENCE, toughness: EXPERIENCE }], { defining: true })],
      }),
    },
  ]),
  does("From Under the Floorboards", "09i867d", [
    { do: "create", token: creatureToken(2, ["B"], ["Zombie"]), count: ZOMBIES, tapped: true },
    { do: "gain life", amount: ZOMBIES },
  ]),
  does(
    "Hazel of the Rootbloom",
    "0fiqrm6",
    [
      {
        do: "create",
        token: copyOf(TARGET),
        count: twoIf(matches(TARGET, { subtypes: ["Squirrel"] })),
      },
    ],
    { objects: { kind: "token", controller: "you" } },
  ),
  does("Anax, Hardened in the Forge", "0mcgzpv", [
    {
      do: "create",
      token: creatureToken(1, ["R"], ["Satyr"], { abilities: [onSelf([{ change: "rule", rule: "can't block" }])] }),
      count: twoIf(atLeast(statOf("power", "event object"), 4)),
    },
  ]),
  does("Faerie Artisans", "0zmnozh", [
    { do: "create", token: copyOf("event object", { change: "add types", types: ["artifact"] }), as: "made" },
    put(all({ is: "put by self", ...not({ is: saved("made") }) }), "exile"),
  ]),
  does(
    "Runo Stromkirk // Krothuss, Lord of the Deep",
    "1lxpln1",
    [
      {
        do: "create",
        token: copyOf(TARGET),
        ...ATTACKING,
        count: twoIf(
          matches(TARGET, anyOf(["Kraken", "Leviathan", "Octopus", "Serpent"].map((type) => ({ subtypes: [type] })))),
        ),
      },
    ],
    { objects: { ...CREATURE, status: ["attacking"], other: true } },
  ),
  does("Vesuvan Duplimancy", "0eov1fr", [
    {
      do: "create",
      token: copyOf("event targets", { change: "remove types", supertypes: ["legendary"] }),
    },
  ]),
  does("Ghired, Conclave Exile", "1bmurxw", [
    {
      do: "create",
      token: copyOf(pick(all({ ...YOUR_CREATURE, kind: "token" }))),
      ...ATTACKING,
    },
  ]),
  does(
    "Mythos of Illuna",
    "0x907ou",
    [
      onlyIf(
        both(atLeast({ amount: "mana spent", type: "R" }, 1), atLeast({ amount: "mana spent", type: "G" }, 1)),
        [
          {
            do: "create",
            token: copyOf(
              TARGET,
              gain(
                when(ENTERS, [{ do: "fight", what: "self", with: TARGET }], {
                  if: selfIs(CREATURE),
                  targets: [{ objects: { ...CREATURE, ...not({ controller: "you" }) }, min: 0 }],
                }),
              ),
            ),
          },
        ],
        [{ do: "create", token: copyOf(TARGET) }],
      ),
    ],
    { objects: { kind: "permanent" } },
  ),
  does("Three Dog, Galaxy News DJ", "1h007j2", [
    {
      do: "pay",
      cost: {
        mana: "{2}",
        actions: [
          {
            do: "sacrifice",
            what: pick(all({ subtypes: ["Aura"], attachedTo: "self", controller: "you" })),
            as: "aura",
          },
        ],
      },
      then: [
        {
          do: "reflexive",
          body: {
            effects: [
              {
                do: "for each",
                of: all({ ...YOUR_CREATURE, status: ["attacking"], other: true }),
                together: true,
                effects: [{ do: "create", token: copyOf(saved("aura")), attachedTo: "each" }],
              },
            ],
          },
        },
      ],
    },
  ]),
  does("Ingenious Mastery", "0af4fso", [
    onlyIf(
      selfIs({ paid: "alternative cost" }),
      [
        { do: "draw", count: 3 },
        select(AN_OPPONENT, "opponent"),
        { do: "create", who: saved("opponent"), token: { token: "predefined", name: "Treasure" }, count: 2 },
        { do: "action", who: saved("opponent"), action: "scry", amount: 2 },
      ],
      [{ do: "draw", count: "X" }],
    ),
  ]),
  does(
    "Tempt with Reflections",
    "1iehufz",
    [
      { do: "create", token: copyOf(TARGET) },
      {
        do: "may",
        who: "each opponent",
        effects: [{ do: "create", who: "actor", token: copyOf(TARGET) }],
        as: "tempted",
      },
      { do: "create", token: copyOf(TARGET), count: count(saved("tempted")) },
    ],
    { objects: YOUR_CREATURE },
  ),
  does("Mardu Siegebreaker", "1id7qdm", [
    {
      do: "for each",
      of: "each opponent",
      together: true,
      effects: [{ do: "create", token: copyOf("exiled with self"), ...ATTACKING, attackingWhom: "each", as: "made" }],
    },
    {
      do: "delay",
      trigger: { on: [{ event: "step", step: "end", player: "you" }] },
      body: { effects: [{ do: "sacrifice", what: saved("made") }] },
    },
  ]),
  does(
    "The Eleventh Hour",
    "192g382",
    [
      {
        do: "create",
        token: copyOf(
          TARGET,
          { change: "name", name: "Prisoner Zero" },
          ...(["artifact", "enchantment", "land", "planeswalker"] as const).map(
            (family): Change => ({ change: "remove types", family }),
          ),
          { change: "set types", subtypes: ["Alien"] },
          { change: "add types", supertypes: ["legendary"] },
        ),
      },
    ],
    { objects: CREATURE },
  ),
];

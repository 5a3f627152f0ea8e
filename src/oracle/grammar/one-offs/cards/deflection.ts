/** Single spells and abilities that prevent, redirect or resize damage. */

import type { Amount, Condition, Effect, Filter } from "../../../../cards/index.ts";
import {
  atLeast,
  CREATURE,
  DRAW,
  one,
  SELF,
  selfIs,
  TARGET,
  YOUR_CREATURE,
} from "../../../../cards/keywords/shorthand.ts";
import { sum } from "../../../terms/amounts.ts";
import { matches } from "../../../terms/conditions.ts";
import { all, not } from "../../../terms/filters.ts";
import { saved } from "../../../terms/references.ts";
import { does, type WrittenOut } from "../written-out.ts";
import {
  A_CREATURE,
  destroying,
  drawing,
  gaining,
  nextTimeThisTurn,
  PERMANENT,
  replacingThisTurn,
} from "./common-steps.ts";
import { dealing, reflexively } from "./short-effects.ts";
import {
  ANY_TARGET,
  CREATURE_OR_PLANESWALKER,
  controllerOf,
  INSTANT_OR_SORCERY,
  onlyIf,
  put,
  SECOND_TARGET,
  select,
  topOf,
} from "./shorthand.ts";

const THIS_SOURCE: Filter = { is: saved("source") };
const CHOOSE_SOURCE: Effect = { do: "choose source", as: "source" };
const byAmount = (condition: Condition, then: Amount, otherwise: Amount): Amount => ({
  amount: "if",
  condition,
  then,
  otherwise,
});

export const DEFLECTION_CARDS: readonly WrittenOut[] = [
  does("Eye for an Eye", "0zl34li", [
    CHOOSE_SOURCE,
    nextTimeThisTurn(
      { event: "damage", source: THIS_SOURCE, player: "you" },
      { mod: "then", effects: [dealing("event amount", controllerOf("event source"))] },
    ),
  ]),
  does(
    "Kill-Suit Cultist",
    "1hi383s",
    [
      nextTimeThisTurn(
        { event: "damage", object: { is: TARGET } },
        { mod: "instead", effects: [destroying("event object")] },
      ),
    ],
    A_CREATURE,
  ),
  does("Aegis of Honor", "0l44glt", [
    nextTimeThisTurn(
      { event: "damage", player: "you", source: { kind: "spell", ...INSTANT_OR_SORCERY } },
      { mod: "recipient", to: controllerOf("event source") },
    ),
  ]),
  does(
    "Shield Dancer",
    "191bddo",
    [
      nextTimeThisTurn(
        { event: "damage", combat: true, object: SELF, source: { is: TARGET } },
        { mod: "recipient", to: "event source" },
      ),
    ],
    { objects: { ...CREATURE, status: ["attacking"] } },
  ),
  does("Circle of Protection: Shadow", "1h9k22h", [
    { do: "choose source", filter: { ...CREATURE, ...PERMANENT, keywords: ["shadow"] }, as: "source" },
    nextTimeThisTurn(
      { event: "damage", player: "you", source: { ...THIS_SOURCE, ...CREATURE, keywords: ["shadow"] } },
      { mod: "prevent" },
    ),
  ]),
  does("Forcefield", "1nfl5cc", [
    { do: "choose source", filter: { ...CREATURE, status: ["unblocked"] }, as: "source" },
    nextTimeThisTurn(
      { event: "damage", combat: true, player: "you", source: { ...THIS_SOURCE, ...CREATURE, status: ["unblocked"] } },
      { mod: "prevent", amount: sum("event amount", -1) },
    ),
  ]),
  does("Bone Mask", "1tbyzw2", [
    CHOOSE_SOURCE,
    nextTimeThisTurn(
      { event: "damage", player: "you", source: THIS_SOURCE },
      { mod: "prevent", then: [put(topOf("you", "event amount"), "exile")] },
    ),
  ]),
  does("Shadowbane", "1iub7e8", [
    CHOOSE_SOURCE,
    nextTimeThisTurn(
      { event: "damage", player: "you", object: YOUR_CREATURE, source: THIS_SOURCE },
      { mod: "prevent", then: [onlyIf(matches("event source", { colors: ["B"] }), [gaining("event amount")])] },
    ),
  ]),
  does("Comeuppance", "0e3t3a0", [
    replacingThisTurn(
      {
        event: "damage",
        player: "you",
        object: { types: ["planeswalker"], controller: "you" },
        source: not({ controller: "you" }),
      },
      {
        mod: "prevent",
        then: [
          onlyIf(
            matches("event source", CREATURE),
            [dealing("event amount", "event source")],
            [dealing("event amount", controllerOf("event source"))],
          ),
        ],
      },
    ),
  ]),
  does("New Way Forward", "189wbip", [
    CHOOSE_SOURCE,
    nextTimeThisTurn(
      { event: "damage", player: "you", source: THIS_SOURCE },
      {
        mod: "prevent",
        then: [
          onlyIf(atLeast("event amount", 1), [
            reflexively([dealing("event amount", controllerOf("event source")), drawing("event amount")]),
          ]),
        ],
      },
    ),
  ]),
  does("Ajani's Aid", "1klymab", [
    select(one(CREATURE), "source"),
    replacingThisTurn({ event: "damage", combat: true, source: THIS_SOURCE }, { mod: "prevent" }),
  ]),
  does(
    "Elvish Healer",
    "16b2qml",
    [
      {
        ...replacingThisTurn({ event: "damage", object: { is: TARGET }, player: TARGET }, { mod: "prevent" }),
        shield: byAmount(matches(TARGET, { ...CREATURE, colors: ["G"] }), 2, 1),
      },
    ],
    ANY_TARGET,
  ),
  does("Inspire Awe", "1fbaxzg", [
    replacingThisTurn(
      {
        event: "damage",
        combat: true,
        source: { noneOf: [{ ...CREATURE, status: ["enchanted"] }, { types: ["enchantment", "creature"] }] },
      },
      { mod: "prevent" },
    ),
    { do: "action", action: "scry", amount: 2 },
  ]),
  does("Undergrowth", "0de7xq7", [
    onlyIf(
      selfIs({ paid: "additional" }),
      [
        replacingThisTurn(
          { event: "damage", combat: true, source: not({ ...CREATURE, colors: ["R"] }) },
          { mod: "prevent" },
        ),
      ],
      [replacingThisTurn({ event: "damage", combat: true }, { mod: "prevent" })],
    ),
  ]),
  does("Fighting Chance", "0oo7pft", [
    {
      do: "for each",
      of: all({ ...CREATURE, status: ["blocking"] }),
      effects: [
        {
          do: "flip",
          then: [replacingThisTurn({ event: "damage", combat: true, source: { is: "each" } }, { mod: "prevent" })],
        },
      ],
    },
  ]),
  does("Blood of the Martyr", "0ros980", [
    {
      do: "replace",
      replacement: {
        on: { event: "damage", object: CREATURE },
        optional: true,
        with: [{ mod: "recipient", to: "you" }],
      },
      until: "end of turn",
    },
  ]),
  does("Equal Treatment", "0269pbt", [replacingThisTurn({ event: "damage" }, { mod: "set", amount: 2 }), DRAW]),
  does(
    "Overblaze",
    "1owj4xw",
    [replacingThisTurn({ event: "damage", source: { is: TARGET } }, { mod: "multiply", amount: 2 })],
    { objects: PERMANENT },
  ),
  does("Desperate Gambit", "02ph74h", [
    { do: "choose source", filter: { controller: "you" }, as: "source" },
    {
      do: "flip",
      then: [nextTimeThisTurn({ event: "damage", source: THIS_SOURCE }, { mod: "multiply", amount: 2 })],
      otherwise: [nextTimeThisTurn({ event: "damage", source: THIS_SOURCE }, { mod: "prevent" })],
    },
  ]),
  does(
    "Captain's Maneuver",
    "0qv3oc1",
    [
      {
        ...replacingThisTurn(
          { event: "damage", object: { is: TARGET }, player: TARGET },
          { mod: "recipient", to: SECOND_TARGET },
        ),
        shield: "X",
      },
    ],
    { objects: CREATURE_OR_PLANESWALKER, players: "each player" },
    { objects: CREATURE_OR_PLANESWALKER, players: "each player", distinct: true },
  ),
];

/** The keyword actions (701) that can be said in the vocabulary. The engine carries out the others itself. */

import type { Effect } from "../effect.ts";
import type { FaceDefinition } from "../index.ts";
import type { KeywordAction } from "../keyword.ts";
import type { Amount, Condition, Filter, Ref } from "../selection.ts";
import { digAndCast } from "./casting.ts";
import {
  activated,
  addCounters,
  all,
  BLANK_FACE,
  count,
  creatureToken,
  DRAW,
  gain,
  keyword,
  may,
  not,
  one,
  onSelf,
  saved,
  YOUR_CREATURE,
} from "./shorthand.ts";

export type BuiltInAction =
  | "scry"
  | "surveil"
  | "fateseal"
  | "time travel"
  | "proliferate"
  | "manifest"
  | "cloak"
  | "clash"
  | "assimilate"
  | "venture into the dungeon"
  | "venture into Undercity"
  | "be tempted by the Ring";

/** "each" is the permanent that acts or is acted on, and "actor" its controller or the player who acts. */
type Steps = (amount: number, subtype: string) => readonly Effect[];

const itIs = (filter: Filter): Condition => ({ test: "matches", what: "each", filter });
const ACTOR = { who: "actor" } as const;
const ACTORS_CREATURE: Filter = { ...YOUR_CREATURE, controller: "actor" };
const ARMY: Filter = { ...ACTORS_CREATURE, subtypes: ["Army"] };
const TOP: Ref = { ref: "top", count: 1 };
const LEAST_TOUGHNESS: Amount = { amount: "stat", stat: "toughness", of: all(ACTORS_CREATURE), take: "least" };

const JACE_TOKEN: Filter = { kind: "token", types: ["planeswalker"], subtypes: ["Jace"], controller: "actor" };
const JACE: FaceDefinition = {
  ...BLANK_FACE,
  colors: ["U"],
  types: ["planeswalker"],
  subtypes: ["Jace"],
  loyalty: 0,
  abilities: [
    activated({ loyalty: -1 }, { effects: [{ do: "action", action: "surveil", amount: 1 }] }),
    activated({ loyalty: -3 }, { effects: [DRAW] }),
  ],
};

export const ACTION_STEPS: Readonly<Record<Exclude<KeywordAction, BuiltInAction>, Steps>> = {
  investigate: () => [{ do: "create", ...ACTOR, token: { token: "predefined", name: "Clue" } }],
  learn: () => [
    {
      do: "may",
      ...ACTOR,
      effects: [{ do: "discard", ...ACTOR, what: one({ zone: "hand" }) }],
      then: [{ do: "draw", ...ACTOR, count: 1 }],
      otherwise: [{ ...may({ do: "bring in", ...ACTOR, filter: { subtypes: ["Lesson"] }, revealed: true }), ...ACTOR }],
    },
  ],
  incubate: (amount) => [
    {
      do: "create",
      ...ACTOR,
      token: { token: "predefined", name: "Incubator" },
      counters: [{ counter: "+1/+1", amount }],
    },
  ],
  populate: () => [
    { do: "create", ...ACTOR, token: { token: "copy", of: one({ ...ACTORS_CREATURE, kind: "token" }) } },
  ],
  bolster: (amount) => [
    addCounters(one({ ...ACTORS_CREATURE, compare: [{ stat: "toughness", op: "=", to: LEAST_TOUGHNESS }] }), amount),
  ],
  amass: (amount, subtype) => [
    {
      do: "if",
      condition: { test: "exists", of: all(ARMY) },
      otherwise: [{ do: "create", ...ACTOR, token: creatureToken(0, ["B"], [subtype, "Army"]) }],
    },
    { do: "select", ...ACTOR, what: one(ARMY), as: "army" },
    addCounters(saved("army"), amount),
    {
      do: "apply",
      to: all({ is: saved("army"), noneOf: [{ subtypes: [subtype] }] }),
      changes: [{ change: "add types", subtypes: [subtype] }],
      until: "forever",
    },
  ],
  "empower Jace": (amount) => [
    {
      do: "if",
      condition: { test: "exists", of: all(JACE_TOKEN) },
      otherwise: [{ do: "create", ...ACTOR, token: { token: "described", face: JACE } }],
    },
    { do: "select", ...ACTOR, what: one(JACE_TOKEN), as: "result" },
    addCounters(saved("result"), amount, "loyalty"),
  ],
  "manifest dread": () => [
    { do: "look", ...ACTOR, what: { ref: "top", count: 2 }, as: "seen" },
    {
      do: "action",
      ...ACTOR,
      action: "manifest",
      what: { ref: "chosen", from: saved("seen"), count: 1 },
      as: "result",
    },
    { do: "move", what: { ref: "rest", name: "seen" }, to: "graveyard" },
  ],
  discover: (amount) =>
    digAndCast(
      { compare: [{ stat: "mana value", op: "<=", to: amount }] },
      { do: "move", what: saved("hit"), to: "hand" },
    ),
  monstrosity: (amount) => [addCounters("each", amount), { do: "mark", what: "each", mark: "monstrous" }],
  adapt: (amount) => [{ do: "if", condition: not(itIs({ counter: "+1/+1" })), then: [addCounters("each", amount)] }],
  explore: () => [
    { do: "reveal", ...ACTOR, what: TOP, as: "top" },
    {
      do: "if",
      condition: { test: "matches", what: saved("top"), filter: { types: ["land"] } },
      then: [{ do: "move", what: saved("top"), to: "hand" }],
      otherwise: [addCounters("each", 1), { ...may({ do: "move", what: saved("top"), to: "graveyard" }), ...ACTOR }],
    },
  ],
  connive: (amount) => [
    { do: "draw", ...ACTOR, count: amount },
    { do: "discard", ...ACTOR, what: { ref: "chosen", from: all({ zone: "hand" }), count: amount }, as: "discarded" },
    addCounters("each", count(all({ is: saved("discarded"), noneOf: [{ types: ["land"] }] }))),
  ],
  endure: (amount) => [
    {
      do: "may",
      ...ACTOR,
      effects: [addCounters("each", amount)],
      otherwise: [{ do: "create", ...ACTOR, token: creatureToken(amount, ["W"], ["Spirit"]) }],
    },
  ],
  goad: () => [{ do: "apply", to: "each", changes: [{ change: "rule", rule: "goaded" }], until: "your next turn" }],
  exert: () => [
    {
      do: "apply",
      to: "each",
      changes: [{ change: "rule", rule: "doesn't untap for you" }],
      until: "your next untap step",
    },
  ],
  detain: () => [
    {
      do: "apply",
      to: "each",
      changes: [
        { change: "rule", rule: "can't attack" },
        { change: "rule", rule: "can't block" },
        { change: "rule", rule: "can't activate" },
      ],
      until: "your next turn",
    },
  ],
  suspect: () => [
    { do: "mark", what: "each", mark: "suspected" },
    {
      do: "apply",
      to: "each",
      changes: [gain(keyword("menace"), onSelf([{ change: "rule", rule: "can't block" }]))],
      until: { while: { test: "matches", what: "each", filter: { mark: "suspected" } } },
    },
  ],
};

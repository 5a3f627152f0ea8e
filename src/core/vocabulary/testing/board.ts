/** A small fixed board on which one term of the vocabulary is tried, written as data rather than as Oracle text. */

import { it, expect as verify } from "vitest";
import type {
  Ability,
  CardDefinition,
  Change,
  Effect,
  EventPattern,
  FaceDefinition,
  Filter,
  Modification,
  Ref,
  RuleChange,
} from "../../../cards/index.ts";
import { BLANK_FACE, CREATURE, TARGET } from "../../../cards/keywords/shorthand.ts";
import type { Answer, Card, Table } from "../../../scenario/api.ts";
import { expect, test } from "../../testing/kit.ts";

export const named = (name: string): Ref => ({ ref: "all", filter: { name } });
export const every = (filter: Filter): Ref => ({ ref: "all", filter });
export const ALLY: Ref = named("Ally");
export const FOE: Ref = named("Foe");
export const GAIN: Effect = { do: "gain life", amount: 1 };

export const does = (...effects: Effect[]): Ability => ({ kind: "activated", cost: {}, effects });
export const changes = (affects: Ref, ...all: Change[]): Ability => ({ kind: "static", affects, changes: all });
export const rules = (affects: Ref, rule: RuleChange): Ability => changes(affects, { change: "rule", ...rule });
export const replaces = (on: EventPattern, ...mods: Modification[]): Ability => ({
  kind: "replacement",
  on,
  with: mods,
});

function creature(name: string, size: number, more: Partial<FaceDefinition>): FaceDefinition {
  return { ...BLANK_FACE, name, types: ["creature"], power: size, toughness: size, ...more };
}

const FACES: readonly FaceDefinition[] = [
  creature("Scholar", 1, {
    prepareSpell: {
      ...BLANK_FACE,
      name: "Lesson",
      manaCost: "{0}",
      types: ["instant"],
      abilities: [{ kind: "spell", effects: [GAIN] }],
    },
  }),
  creature("Ally", 2, { manaCost: "{1}{G}", colors: ["G"], subtypes: ["Elf", "Wizard"] }),
  creature("Foe", 3, { manaCost: "{2}{R}", colors: ["R"], subtypes: ["Goblin"] }),
  creature("Legend", 1, { supertypes: ["legendary"], manaCost: "{W}{U}", colors: ["W", "U"] }),
  creature("Pupil", 1, { flipped: creature("Master", 4, {}) }),
  creature("Kicker", 1, {
    manaCost: "{1}",
    abilities: [{ kind: "keyword", keyword: "kicker", cost: { mana: "{1}" } }],
  }),
  { ...BLANK_FACE, name: "Grove", types: ["land"], subtypes: ["Forest"] },
  { ...BLANK_FACE, name: "Blade", types: ["artifact"], subtypes: ["Equipment"] },
  {
    ...BLANK_FACE,
    name: "Charm",
    types: ["enchantment"],
    subtypes: ["Aura"],
    abilities: [{ kind: "keyword", keyword: "enchant", filter: CREATURE }],
  },
  {
    ...BLANK_FACE,
    name: "Spark",
    manaCost: "{1}{R}",
    colors: ["R"],
    types: ["instant"],
    abilities: [
      {
        kind: "spell",
        targets: [{ objects: CREATURE, players: "each player" }],
        effects: [{ do: "damage", to: TARGET, amount: 2 }],
      },
    ],
  },
];

const door = (name: string): FaceDefinition => ({
  ...BLANK_FACE,
  name,
  manaCost: "{1}",
  types: ["enchantment"],
  subtypes: ["Room"],
});
const ROOM: CardDefinition = { name: "Attic // Cellar", layout: "split", faces: [door("Attic"), door("Cellar")] };

const SHEET: CardDefinition = {
  name: "Sheet",
  layout: "stickers",
  faces: [{ ...BLANK_FACE, name: "Sheet" }],
  stickers: [{ kind: "stats", tickets: 0, power: 5, toughness: 1 }],
};

/** Alice has Host, a 1/1 with the abilities being tried, and Ally, a green 2/2. Bob has Foe, a red 3/3. */
export interface Board extends Pick<Table, "game" | "alice" | "bob"> {
  readonly host: Card;
  readonly ally: Card;
  readonly foe: Card;
  /** Activates Host's first activated ability and resolves everything, giving these answers. */
  use(...answers: Answer[]): void;
  /** Bob casts an instant that deals 2 damage. */
  spark(target: Card | Table["bob"]): void;
}

/** The abilities, what to do, and what the rules say that it comes to. */
export type Trial = readonly [
  abilities: Ability | readonly Ability[],
  act: (board: Board) => unknown,
  expected: unknown,
];

function boardOn({ game, alice, bob }: Pick<Table, "game" | "alice" | "bob">): Board {
  const host = alice.put("battlefield", "Host");
  const board = { game, alice, bob, host, ally: alice.put("battlefield", "Ally"), foe: bob.put("battlefield", "Foe") };
  return {
    ...board,
    use(...answers): void {
      alice.activate(host, { ability: 0 });
      if (!game.question) game.resolveAll();
      for (const answer of answers) (game.question?.player ?? alice).choose(answer);
    },
    spark(target): void {
      bob.addMana("{R}{R}");
      bob.cast(bob.put("hand", "Spark"), { targets: [target] });
    },
  };
}

/** One test for each trial, and one that fails if any of the terms has none. */
export function tryTerms(terms: readonly string[], trials: Readonly<Record<string, Trial>>): void {
  it("has a trial of every term", () => {
    verify(terms.length).toBeGreaterThan(0);
    verify(terms.filter((term) => !JSON.stringify(trials[term]?.[0] ?? "").includes(`"${term}"`))).toEqual([]);
  });
  for (const [term, [abilities, act, expected]] of Object.entries(trials))
    test(term, (table) => {
      const front = creature("Host", 1, { abilities: [abilities].flat() });
      const host: CardDefinition = JSON.stringify(abilities).includes("transform")
        ? { name: "Host", layout: "transform", faces: [front, creature("Back", 4, { abilities: front.abilities })] }
        : { name: "Host", layout: "normal", faces: [front] };
      for (const card of [host, SHEET, ROOM]) table.define(card);
      for (const face of FACES) table.define({ name: face.name, layout: "normal", faces: [face] });
      expect(act(boardOn(table))).toEqual(expected);
    });
}

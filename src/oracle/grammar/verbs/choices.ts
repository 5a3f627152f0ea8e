/** "Choose ...", coins and dice. */

import type { Choice, Color, Effect, Filter, Ref } from "../../../cards/index.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import { list, map, oneOf, phrase, series, table, token } from "../../parser/combinators.ts";
import { all, not } from "../../terms/filters.ts";
import { field } from "../../terms/search.ts";
import { number } from "../nouns/numbers.ts";
import { chosen, indefinite, things } from "../nouns/things.ts";
import { color } from "../nouns/type-words.ts";
import { actingOn, type Effects, type Instruction, measuring, who } from "./deeds.ts";

interface Asked {
  readonly choice: Choice;
  readonly among?: readonly string[];
  readonly colors?: readonly Color[];
  readonly otherThan?: Color;
  readonly players?: Ref;
  readonly names?: Filter;
}

const asked = oneOf<Asked>(
  table<Asked>({
    "a color": { choice: "color" },
    "a creature type": { choice: "creature type" },
    "a card type": { choice: "card type" },
    "a basic land type": { choice: "basic land type" },
    "a number": { choice: "number" },
    "a card name": { choice: "name" },
    "a player": { choice: "player", players: "each player" },
    "an opponent": { choice: "player", players: "each opponent" },
  }),
  phrase`${indefinite} name`((names) => (names.kind === "card" ? { choice: "name", names } : undefined)),
  phrase`a card name other than ${indefinite} name`((names) => ({ choice: "name", names: not(names) })),
  phrase`a color other than ${color}`((otherThan) => ({ choice: "color", otherThan })),
  phrase`a number between ${number} and ${number}`((least, most) =>
    most > least && most - least <= 20
      ? { choice: "number", among: Array.from({ length: most - least + 1 }, (_, step) => String(least + step)) }
      : undefined,
  ),
  map(series(color, "or"), (colors) => ({ choice: "color", colors })),
);

const CHOSEN_PLAYER: Thing = { ref: "chosen player", sort: "player" };

export const choices: Instruction = oneOf<Effects>(
  phrase`choose(s) ${list(asked, "and")}`((questions, c) => {
    if (c.scope.actor?.plural) return undefined;
    for (const { choice } of questions) {
      c.scope = record(c.scope, choice, CHOSEN_PLAYER);
      if (choice === "player") c.scope = mention(c.scope, CHOSEN_PLAYER);
    }
    return questions.map((question): Effect => ({ do: "choose", ...who(c), ...question }));
  }),
  // The color is picked as the mana is added, which comes to the same.
  phrase`choose a color of ${indefinite}`((filter, c) => {
    c.scope = record(c.scope, "color of", { ref: all(filter), sort: "object" });
    return c.tokens[c.end + 1]?.word === "add" ? [] : undefined;
  }),
  phrase`choose ${things}`((thing, c) => {
    const parts = field(thing.ref, "ref") === "both" ? (field(thing.ref, "of") as Ref[]) : [thing.ref];
    const isNewTarget = (ref: Ref): boolean => (field(ref, "index") as number) >= c.before.targets.length;
    c.scope = record(c.scope, "chosen", thing);
    return !c.scope.actor && parts.every(isNewTarget) ? [] : undefined;
  }),
  phrase`choose(s) ${chosen()}`((thing, c) =>
    actingOn(c, thing, "chosen", (what) => ({ do: "select", ...who(c), what })),
  ),
  phrase`flip(s) a coin`((c) => (c.scope.actor?.plural ? undefined : [{ do: "flip", ...who(c) }])),
  phrase`roll ${oneOf(
    phrase`a ${token(({ word }) => (/^d[1-9]\d?$/.test(word) ? Number(word.slice(1)) : undefined))}`((sides) => sides),
    table({ "a six-sided die": 6 }),
  )}`((sides, c) => (c.scope.actor ? undefined : measuring(c, "rolled", { do: "roll", sides }))),
);

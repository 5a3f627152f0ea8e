/** "Choose ...". */

import type { Choice, Color, Effect, Filter, Ref } from "../../../cards/index.ts";
import { before, unlessJust } from "../../parser/boundaries.ts";
import { list, map, oneOf, phrase, series, table, use } from "../../parser/combinators.ts";
import { isListable, not } from "../../terms/filters.ts";
import { isRef } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { group, type Thing, who } from "../../tree/meanings.ts";
import { indefinite } from "../nouns/determiners.ts";
import { number } from "../nouns/numbers.ts";
import { WITH_MOST_LIFE } from "../nouns/players.ts";
import { chosen, things } from "../nouns/things.ts";
import { cardType, color, subtype } from "../nouns/type-words.ts";
import { coinsAndDice } from "./chance.ts";
import { actingOn, type Verb } from "./deeds.ts";

interface Asked {
  readonly choice: Choice;
  readonly among?: readonly string[];
  readonly colors?: readonly Color[];
  readonly otherThan?: Color;
  readonly notType?: string;
  readonly players?: Ref;
  readonly names?: Filter;
}

const asked = oneOf<Asked>(
  table<Asked>({
    "a color": { choice: "color" },
    "a creature type": { choice: "creature type" },
    "a land type": { choice: "land type" },
    "a card type": { choice: "card type" },
    "a basic land type": { choice: "basic land type" },
    "a number": { choice: "number" },
    "(a|any) card name": { choice: "name" },
    "a player": { choice: "player", players: "each player" },
    "an opponent": { choice: "player", players: "each opponent" },
    "a player with the most life or tied for most life": { choice: "player", players: WITH_MOST_LIFE },
  }),
  phrase`${unlessJust("a card", indefinite)} name`((names) =>
    names.kind === "card" ? { choice: "name", names } : undefined,
  ),
  phrase`a card name other than ${indefinite} name`((names) => ({ choice: "name", names: not(names) })),
  phrase`a creature type other than ${subtype}`((notType) => ({ choice: "creature type", notType })),
  phrase`a color other than ${color}`((otherThan) => ({ choice: "color", otherThan })),
  phrase`a number between ${number} and ${number}`((least, most) =>
    most > least && most - least <= 20
      ? { choice: "number", among: Array.from({ length: most - least + 1 }, (_, step) => String(least + step)) }
      : undefined,
  ),
  map(series(cardType, "or"), (among) => ({ choice: "card type", among })),
  map(series(color, "or"), (colors) => ({ choice: "color", colors })),
);

const CHOSEN_PLAYER: Thing = { ref: "chosen player", sort: "player" };

export const choices: Verb = oneOf<Deed>(
  phrase`choose(s) ${list(asked, "and")}`((questions, c) =>
    c.actor?.plural
      ? undefined
      : {
          value: questions.map((question): Effect => ({ do: "choose", ...who(c), ...question })),
          mentions: questions.some(({ choice }) => choice === "player") ? [CHOSEN_PLAYER] : [],
          roles: Object.fromEntries(questions.map(({ choice }) => [choice, CHOSEN_PLAYER])),
        },
  ),
  // The color is picked as the mana is added, which comes to the same.
  phrase`choose a color of ${indefinite} ${before(". add")}`((filter) => ({
    value: [],
    roles: { "color of": group(filter) },
  })),
  phrase`choose ${things}`((thing, c) => {
    const parts = isRef(thing.ref, "both") ? thing.ref.of : [thing.ref];
    return !c.actor && parts.every((ref) => c.isNewTarget(ref)) ? { value: [], roles: { chosen: thing } } : undefined;
  }),
  phrase`choose each ${use("description")}`(({ filter }, c) =>
    c.actor || !isListable(filter) ? undefined : actingOn(group(filter), "chosen", (what) => ({ do: "select", what })),
  ),
  phrase`choose(s) ${chosen()}`((thing, c) => actingOn(thing, "chosen", (what) => ({ do: "select", ...who(c), what }))),
  coinsAndDice,
);

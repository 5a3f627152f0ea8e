/** Trigger conditions and replacement effects that exist for one card. */

import { oneOf, type Parser, phrase, series } from "../../parser/combinators.ts";
import { anyOf } from "../../terms/filters.ts";
import type { Replacing, Triggering } from "../../tree/meanings.ts";
import { occurrence } from "../abilities/events/parties.ts";
import { would } from "../abilities/replacements/would.ts";
import { introducing } from "../nodes.ts";
import { rounding } from "../nouns/amounts.ts";
import { pronoun } from "../nouns/pronouns.ts";
import { predefined } from "../verbs/tokens.ts";
import { oneOff } from "./one-off.ts";

const CYCLES = { event: "activate", name: "cycling", player: "you" } as const;

export const ONE_OFF_TRIGGERS: Parser<Triggering> = oneOf<Triggering>(
  // The "while" is for the second event alone, and says only where the ability works.
  oneOff(
    { "Astral Drift": "1bexkat" },
    phrase`whenever you cycle ~ or cycle another card while ~ is on the battlefield`(() => ({
      trigger: {
        on: [
          { ...CYCLES, object: { is: "self" } },
          { ...CYCLES, object: { kind: "card", other: true } },
        ],
      },
    })),
  ),
  oneOff(
    { "Caged Sun": "1o2aaz8" },
    introducing<Triggering>(
      phrase`whenever a land's ability causes you to add one or more mana of the chosen color`(() => ({
        value: {
          trigger: { on: [{ event: "mana", player: "you", object: { types: ["land"] }, mana: "chosen color" }] },
        },
        roles: { color: { ref: "self", sort: "object" } },
      })),
    ),
  ),
  oneOff(
    { "Tchotchke Elemental": "1sesvez" },
    phrase`whenever you create a token or put a counter or a sticker on ${occurrence}`(({ object }) => ({
      trigger: {
        on: [
          { event: "create", player: "you", object: { kind: "token" } },
          { event: "add counters", by: "you", object },
          { event: "sticker", player: "you", object },
        ],
      },
    })),
  ),
);

export const ONE_OFF_REPLACEMENTS: Parser<Replacing> = oneOf<Replacing>(
  oneOff(
    { "Academy Manufactor": "1325kf3" },
    phrase`if you would create a ${series(predefined, "or")} token, instead create one of each`((names) => ({
      replacement: {
        on: { event: "create", player: "you", object: anyOf(names.map((name) => ({ subtypes: [name] }))) },
        with: [
          {
            mod: "tokens",
            tokens: names.map((name) => ({ token: "predefined", name })),
            count: "event amount",
            instead: true,
          },
        ],
      },
    })),
  ),
  oneOff(
    { "Vorinclex, Monstrous Raider": "1g1eisx" },
    phrase`if ${would} , they put half that many of each of those kinds of counters on ${pronoun} instead ${rounding}`(
      ({ on }, _, round) => ({
        replacement: { on, with: [{ mod: "set", amount: { amount: "half", of: "event amount", round } }] },
      }),
    ),
  ),
  oneOff(
    { "Wheel of Sun and Moon": "0rkh3jn" },
    phrase`if ${would} , instead that card is revealed and put on the bottom of that player's library`(({ on }) => ({
      replacement: {
        on,
        with: [
          { mod: "first", effects: [{ do: "reveal", what: "event object" }] },
          { mod: "zone", to: "library", position: "bottom" },
        ],
      },
    })),
  ),
);

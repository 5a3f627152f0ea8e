/** Replacement and prevention effects (614, 615). */

import type { EventPattern } from "../../../../cards/index.ts";
import { oneOf, optional, type Parser, phrase, words, wrapped } from "../../../parser/combinators.ts";
import type { Replacing } from "../../../tree/meanings.ts";
import { circumstance } from "../../conditions/timing.ts";
import { inPassing } from "../../nodes.ts";
import { number } from "../../nouns/numbers.ts";
import { withCounters } from "../../verbs/destinations.ts";
import { objectParty } from "../events/parties.ts";
import { stepName } from "../events/steps.ts";
import { otherMana, outcome } from "./outcomes.ts";
import { prevention } from "./prevention.ts";
import { would } from "./would.ts";

/**
 * Whether the replacement is about one particular object leaving the battlefield. It then needs no duration, since it
 * ends with that object.
 */
function endsWithObject({ from, object }: EventPattern): boolean {
  return from === "battlefield" && typeof object?.is === "object";
}

const worded = oneOf<Replacing>(
  phrase`${words("if|the next time")} ${would} ${optional(inPassing(circumstance))} , ${outcome}`(
    (word, { on, thisTurn }, when, found) =>
      found.suits(on)
        ? {
            replacement: { on, if: when, optional: found.optional, with: found.with },
            until: thisTurn ? "end of turn" : endsWithObject(on) && !on.to ? "forever" : undefined,
            once: word === "if" ? undefined : true,
          }
        : undefined,
  ),
  prevention,
  phrase`damage that would reduce your life total to less than ${number} reduces it to ${number} instead`(
    (life, again) =>
      life === again
        ? {
            replacement: {
              on: { event: "lose life", player: "you", name: "damage" },
              with: [{ mod: "life floor", life }],
            },
          }
        : undefined,
  ),
  phrase`if a spell or ability an opponent controls causes you to discard ~, put it onto the battlefield ${optional(withCounters)} instead of putting it into your graveyard`(
    (arrival) => ({
      replacement: {
        on: { event: "move", how: "discard", player: "you", object: { is: "self" }, causedBy: "each opponent" },
        with: [
          { mod: "zone", to: "battlefield" },
          ...(arrival?.counters ?? []).map((one) => ({ mod: "counters", ...one }) as const),
        ],
      },
    }),
  ),
  phrase`if ~ would be destroyed , regenerate it`(() => ({
    replacement: {
      on: { event: "destroy", object: { is: "self" } },
      regeneration: true,
      with: [
        {
          mod: "instead",
          effects: (["heal", "tap", "remove from combat"] as const).map((step) => ({ do: step, what: "self" })),
        },
      ],
    },
  })),
  phrase`${objectParty} tapped for mana produce ${otherMana}`(({ object }, mod) => ({
    replacement: { on: { event: "mana", tapped: true, object }, with: [mod] },
  })),
  phrase`${words("skip your|players skip their")} ${stepName}`((who, [step, ...others]) =>
    others.length > 0 || step === "beginning of combat"
      ? undefined
      : {
          replacement: {
            on: { event: "step", step, player: who === "skip your" ? "you" : "each player" },
            with: [{ mod: "instead", effects: [] }],
          },
        },
  ),
);

export const replacement: Parser<Replacing> = wrapped(worded, (replacing) => ({ is: "replacement", replacing }));

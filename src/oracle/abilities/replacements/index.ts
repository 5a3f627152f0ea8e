/** Replacement and prevention effects (614, 615). */

import type { Condition } from "../../../cards/index.ts";
import { during } from "../../conditions/timing.ts";
import { oneOf, optional, type Parser, phrase, use, words } from "../../parser/combinators.ts";
import type { Replacing } from "../../parser/grammar.ts";
import { inPassing } from "../../phrases/qualifiers.ts";
import { objectParty } from "../events/parties.ts";
import { stepName } from "../events/steps.ts";
import { otherMana, outcome } from "./outcomes.ts";
import { prevention } from "./prevention.ts";
import { would } from "./would.ts";

const circumstance = optional(
  inPassing(
    oneOf<Condition>(
      during,
      phrase`while ${use("condition")}`((condition) => condition),
    ),
  ),
);

export const replacement: Parser<Replacing> = oneOf<Replacing>(
  phrase`${words("if|the next time")} ${would} ${circumstance} , ${outcome}`((word, { on, thisTurn }, when, found) =>
    found.suits(on)
      ? {
          replacement: { on, if: when, optional: found.optional, with: found.with },
          until: thisTurn ? "end of turn" : undefined,
          once: word === "if" ? undefined : true,
        }
      : undefined,
  ),
  prevention,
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

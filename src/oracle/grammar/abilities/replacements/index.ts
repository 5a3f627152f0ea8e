/** Replacement and prevention effects (614, 615). */

import type { EventPattern } from "../../../../cards/index.ts";
import { map, oneOf, optional, type Parser, phrase, series, words } from "../../../parser/combinators.ts";
import type { Replacing } from "../../../parser/grammar.ts";
import { anyOf } from "../../../terms/filters.ts";
import { nameRead } from "../../../terms/search.ts";
import { circumstance } from "../../conditions/timing.ts";
import { number } from "../../nouns/numbers.ts";
import { unreachable } from "../../nouns/pronouns.ts";
import { inPassing } from "../../nouns/qualifiers.ts";
import { withCounters } from "../../verbs/destinations.ts";
import { predefined } from "../../verbs/tokens.ts";
import { objectParty } from "../events/parties.ts";
import { stepName } from "../events/steps.ts";
import { otherMana, outcome } from "./outcomes.ts";
import { prevention } from "./prevention.ts";
import { namesEvent, would } from "./would.ts";

/** One about a particular object leaving the battlefield needs no duration: it ends with that object. */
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

/** A pattern can't name the parts of the event that triggered the ability: in it they would be its own. */
export const replacement: Parser<Replacing> = map(worded, (found, c) => {
  // Nor can later sentences name the parts of the replaced event, which is yet to happen.
  const mentions = c.scope.mentions.map((thing) =>
    namesEvent(thing.ref) && !c.before.mentions.includes(thing) ? { ...thing, ref: unreachable({}).ref } : thing,
  );
  c.scope = { ...c.scope, mentions };
  if (namesEvent(found.replacement.on)) return undefined;
  const { source } = c.scope.done;
  if (!source || source === c.before.done.source) return found;
  return { ...found, first: [{ do: "choose source", filter: source.filter, as: nameRead(source.ref) }] };
});

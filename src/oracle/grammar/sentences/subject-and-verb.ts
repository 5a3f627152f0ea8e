/** One clause: a subject, or none, and what it does. */

import type { Cost, Ref } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { usesX } from "../../../cards/visit.ts";
import { before, isAfter, isBefore, opening } from "../../parser/boundaries.ts";
import {
  best,
  lazy,
  many,
  map,
  node,
  oneOf,
  optional,
  phrase,
  series,
  use,
  wrapped,
} from "../../parser/combinators.ts";
import { eachAlone, inOrder } from "../../terms/effects.ts";
import { rewritten } from "../../terms/search.ts";
import { type Effects, type Setting, who } from "../../tree/meanings.ts";
import { carriedOut, framed, stepSeparator } from "../nodes.ts";
import { whereX } from "../nouns/amounts.ts";
import { players } from "../nouns/things.ts";
import { becomingAnAura } from "../verbs/becoming-an-aura.ts";
import { choices } from "../verbs/choices.ts";
import { chosenKinds } from "../verbs/chosen-kinds.ts";
import { turnChanges } from "../verbs/combat.ts";
import { counters } from "../verbs/counters.ts";
import { type Instruction, inflectedWord } from "../verbs/deeds.ts";
import { keepingByType, keepingParty, keepingSome, piles } from "../verbs/dividing.ts";
import { exchanges } from "../verbs/exchanges.ts";
import { eachPlayerKeeps } from "../verbs/keeping.ts";
import { lastingClauses, lastingInstructions } from "../verbs/lasting.ts";
import { looking } from "../verbs/looking.ts";
import { mana } from "../verbs/mana.ts";
import { enteringSpell } from "../verbs/mana-riders.ts";
import { moves } from "../verbs/moves.ts";
import { anyAmountPaid, randomPlayers } from "../verbs/open-choices.ts";
import { openOffer, pricedChoices } from "../verbs/open-offers.ts";
import {
  coloredPayment,
  energyPayment,
  isPaid,
  openPayment,
  paying,
  payment,
  repeatedPayment,
} from "../verbs/payments.ts";
import { permanents } from "../verbs/permanents.ts";
import { playerChanges } from "../verbs/player-changes.ts";
import { happenings, playerInstructions } from "../verbs/players.ts";
import { portions } from "../verbs/portions.ts";
import { processes } from "../verbs/processes.ts";
import { severalReturned } from "../verbs/several-targets.ts";
import { sharedObject } from "../verbs/shared-object.ts";
import { castingIfAble, permission, stack } from "../verbs/stack.ts";
import { gainingSuspend } from "../verbs/suspending.ts";
import { tokens } from "../verbs/tokens.ts";
import { voting } from "../verbs/voting.ts";
import { wishes } from "../verbs/wishes.ts";
import { writtenActions } from "../verbs/written-actions.ts";
import { objectClause } from "./object-as-subject.ts";

/** What a player does. The words are the same as a command, but for the verb's ending. */
const anyVerb: Instruction = carriedOut(
  oneOf(
    moves,
    looking,
    permanents,
    counters,
    playerInstructions,
    mana,
    tokens,
    stack,
    lastingInstructions,
    keepingSome,
    writtenActions,
    exchanges,
    wishes,
    castingIfAble,
    portions,
    keepingParty,
    choices,
    keepingByType,
    randomPlayers,
    anyAmountPaid,
    sharedObject,
    severalReturned,
  ),
);

const verb: Instruction = opening(inflectedWord, anyVerb, false);
const inflected: Instruction = opening(inflectedWord, anyVerb);

const JOINS = stepSeparator("[,] [and] then", "and|, and|,");

function inTurn(deed: Instruction): Instruction {
  return map(many(deed, JOINS), inOrder);
}

/** One thing or another, as the player picks. */
function either(option: Instruction): Instruction {
  return wrapped(series(option, "or"), (options) => ({ is: "options", options }));
}

const alternatives = either(verb);

/** The actor, where that is several players. */
function several({ actor }: Setting): Ref | undefined {
  return actor?.plural ? actor.ref : undefined;
}

function paidAlone(players: Ref | undefined, cost: Cost): Cost {
  if (players === undefined) return cost;
  return {
    ...cost,
    actions: cost.actions && eachAlone(players, cost.actions),
    oneOf: cost.oneOf?.map((one) => paidAlone(players, one)),
  };
}

const lasting = carriedOut(lastingClauses);

const caused: Instruction = phrase`have ${framed(
  "caused",
  oneOf(
    objectClause,
    playerChanges,
    lazy(() => playerClause),
    lasting,
  ),
)}`((effects) => effects);

const optionally: Instruction = oneOf<Effects>(
  phrase`may ${carriedOut(oneOf(permission, openPayment, coloredPayment, repeatedPayment, energyPayment))}`(
    (effects) => effects,
  ),
  phrase`may ${payment} ${isBefore(", where")}`((cost, definesX, c) =>
    isPaid(cost) && (definesX || !usesX("cost", cost))
      ? [{ do: "pay", ...who(c), cost: paidAlone(several(c), cost) }]
      : undefined,
  ),
  phrase`may ${opening("pay any amount", oneOf(best(inTurn(verb)), alternatives, caused), false)}`((effects, c) => [
    { do: "may", ...who(c), effects: eachAlone(several(c), effects) },
  ]),
);

/** "discards a card unless they pay {1}". */
const avoidable: Instruction = phrase`${isAfter("then")} ${inflected} unless (they|that player) ${payment}`(
  (isLaterStep, effects, cost, c) =>
    c.actor?.plural || isLaterStep
      ? [{ do: "pay", ...who(c), cost: paidAlone(several(c), cost), otherwise: eachAlone(several(c), effects) }]
      : undefined,
);

/** 701.55a. */
const villainousChoice: Instruction =
  phrase`${phrase`faces a villainous choice —`((c) => c)} ${use("clauses")} , or ${use("clauses")}`(
    (c, first, second) => {
      const faced: Effects = [{ do: "either", ...who(c), options: [first, second], between: "villainous options" }];
      const of = several(c);
      // In the options, "that player" is the one who is facing the choice.
      return of === undefined
        ? faced
        : [
            {
              do: "for each",
              of,
              effects: rewritten("effects", faced, { ref: (ref, inside) => (same(ref, of) ? "each" : inside(ref)) }),
            },
          ];
    },
  );

export const doings: Instruction = best(
  oneOf(
    inTurn(oneOf(inflected, avoidable, villainousChoice, optionally, either(inflected))),
    inTurn(oneOf(verb, optionally, alternatives)),
  ),
);

const playerClause: Instruction = oneOf<Effects>(
  node`an opponent ${doings}`((does) => ({ is: "an opponent does", does })),
  node`${players} [each|also] ${doings} ${optional(whereX)}`((who, does, x) => ({ is: "player does", who, does, x })),
);

export const clause: Instruction = framed(
  "clause",
  oneOf(
    phrase`[also] ${verb}`((effects) => effects),
    alternatives,
    carriedOut(piles),
    pricedChoices,
    playerClause,
    openOffer(doings),
    objectClause,
    lasting,
    voting,
    processes,
    turnChanges,
    happenings,
    gainingSuspend,
    eachPlayerKeeps,
    chosenKinds,
    becomingAnAura,
    playerChanges,
    phrase`${paying} or ${verb}`((cost, otherwise, c): Effects | undefined =>
      c.actor || cost.mana ? undefined : [{ do: "pay", cost, otherwise }],
    ),
    enteringSpell,
    // No one has to make the mana for it (118.3c), so it is a choice with a consequence.
    phrase`${paying} ${before(". if you don't")}`((cost): Effects | undefined =>
      cost.mana ? [{ do: "pay", cost }] : undefined,
    ),
  ),
);

/** Offers that are open to several players, or whose price depends on a choice. */

import type { Amount, Condition, Ref } from "../../../cards/index.ts";
import { endingBefore, opening } from "../../parser/boundaries.ts";
import { implied, map, node, oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { negated } from "../../terms/conditions.ts";
import { isDoing } from "../../terms/effects.ts";
import { all } from "../../terms/filters.ts";
import { saved } from "../../terms/references.ts";
import { refersTo } from "../../terms/search.ts";
import type { Effects, Thing } from "../../tree/meanings.ts";
import type { Introduction } from "../../tree/wrappers.ts";
import { inPassing, introducing } from "../nodes.ts";
import { manaCost, number } from "../nouns/numbers.ts";
import { ownName, pronoun } from "../nouns/pronouns.ts";
import type { Instruction } from "./deeds.ts";

const anyone = table<Ref>({ "any player": "each player", "any opponent": "each opponent" });

/** The words inside are said of whichever player is being asked. */
const asked = introducing(
  map(anyone, (ref): Introduction<Thing> => ({ value: { ref, sort: "player", plural: true } })),
);

function damageAccepted(of: Ref, source: Thing, amount: Amount): Effects | undefined {
  return source.ref === "self" ? [{ do: "may", who: of, effects: [{ do: "damage", to: "actor", amount }] }] : undefined;
}

/** What any player may do, as the one effect that asks them all. */
export function openOffer(doings: Instruction): Instruction {
  const offer = oneOf<Effects>(
    phrase`${anyone} may have ${oneOf(ownName, pronoun)} deal ${number} damage to them`(damageAccepted),
    node`${asked} ${opening("may", doings)} ${implied(undefined)}`((who, does, x) => ({
      is: "player does",
      who,
      does,
      x,
    })),
  );
  const taken = table({ "if (a player does|they do)": true, "if no one does": false });
  return phrase`${inPassing(offer)} . ${taken} , ${endingBefore(".", use("clauses"))}`(
    ([ask, other], isTaken, then, { name }) => {
      if (other || !isDoing(ask, "may", "pay") || refersTo("effects", then, "actor")) return undefined;
      const someoneDid: Condition = { test: "exists", of: saved(name) };
      return [
        { ...ask, as: name },
        { do: "if", condition: isTaken ? someoneDid : negated(someoneDid), then },
      ];
    },
  );
}

const payer = map(pronoun, ({ ref, sort, plural }) => (sort === "player" && !plural ? ref : undefined));

export const pricedChoices: Instruction = oneOf<Effects>(
  phrase`${opening("that player", payer)} may choose any number of ${use("description")} and pay ${manaCost} for each creature chosen this way . if the player does , untap those creatures`(
    (who, { filter }, mana, { name }) => [
      { do: "select", who, what: { ref: "chosen", from: all(filter), count: "any" }, as: name },
      {
        do: "if",
        condition: { test: "exists", of: saved(name) },
        then: [
          {
            do: "pay",
            who,
            cost: { mana, times: { amount: "count", of: saved(name) } },
            then: [{ do: "untap", who, what: saved(name) }],
          },
        ],
      },
    ],
  ),
  phrase`you may flip a coin . if you win the flip , ${use("clauses")} . if you lose the flip , ${use("clauses")}`(
    (then, otherwise) => [{ do: "may", effects: [{ do: "flip", then, otherwise }] }],
  ),
);

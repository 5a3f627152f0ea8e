/** Coins and dice. */

import type { Amount } from "../../../cards/index.ts";
import { oneOf, phrase, table, token, use } from "../../parser/combinators.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { who } from "../../tree/meanings.ts";
import { number, numberOrX } from "../nouns/numbers.ts";
import { measuring, type Verb } from "./deeds.ts";

const die = oneOf<number>(
  token(({ word }) => (/^d[1-9]\d?$/.test(word) ? Number(word.slice(1)) : undefined)),
  table({ "six-sided (die|dice)": 6 }),
);

const modifier = phrase`add ${use("amount")}`((amount): Amount => amount);

const deed = use("clauses");

export const coinsAndDice: Verb = oneOf<Deed>(
  phrase`flip(s) a coin`((c) => (c.actor?.plural ? undefined : [{ do: "flip", ...who(c) }])),
  phrase`flip a coin . if it comes up heads , ${deed} . if it comes up tails , ${deed}`((then, otherwise, c) =>
    c.actor ? undefined : [{ do: "flip", heads: true, then, otherwise }],
  ),
  phrase`flip ${number} coins . take an extra turn after this one for each coin that comes up heads`((count, c) =>
    c.actor ? undefined : [{ do: "flip", count, heads: true, then: [{ do: "extra turn" }] }],
  ),
  phrase`roll ${number} ${die} and store those results on (it|~)`((count, sides) => [
    { do: "store rolls", dice: { sides, count } },
  ]),
  phrase`reroll any number of ~ 's stored results`(() => [{ do: "store rolls" }]),
  phrase`roll a ${die}`((sides, c) => (c.actor ? undefined : measuring("rolled", [{ do: "roll", sides }]))),
  phrase`roll a ${die} and ${modifier}`((sides, plus, c) =>
    c.actor ? undefined : measuring("rolled", [{ do: "roll", sides, plus }]),
  ),
  phrase`roll two ${die} and choose one result`((sides, { actor, name }): Deed | undefined =>
    actor
      ? undefined
      : {
          value: [{ do: "roll", sides, count: 2, as: name, otherAs: `${name}o` }],
          roles: {
            "chosen result": { ref: saved(name), sort: "object" },
            "other result": { ref: saved(`${name}o`), sort: "object" },
          },
        },
  ),
  phrase`roll ${numberOrX} ${die}`((count, sides, c) =>
    c.actor ? undefined : measuring("rolled", [{ do: "roll", sides, count }]),
  ),
);

/** Exerting a creature as it attacks (701.43d). */

import type { Ability } from "../../../cards/index.ts";
import { oneOf, optional, type Parser, phrase, use } from "../../parser/combinators.ts";
import { pronoun, selfOrHost } from "../nouns/pronouns.ts";

const proviso = optional(phrase`if ${use("condition")} ,`((condition) => condition));
const reward = optional(phrase`when you do, ${use("body")}`((body) => body));

export const exertOption: Parser<Ability> =
  phrase`${proviso} you may exert ${oneOf(selfOrHost, pronoun)} as (it|he|she) attacks . ${reward}`(
    (condition, { ref }, body): Ability | undefined => {
      const cost = { actions: [{ do: "action", action: "exert" }] } as const;
      const then = body && [{ do: "reflexive", body } as const];
      return ref === "self"
        ? {
            kind: "static",
            affects: "self",
            changes: [{ change: "rule", rule: "attack option", cost, then }],
            if: condition,
          }
        : undefined;
    },
  );

/** The words for the keyword actions that are written out in full. `cards/keywords/` says what each means. */

import {
  afterAirbending,
  beheld,
  blight,
  EARTHBEND_TARGET,
  earthbend,
  FORAGING,
  HARNESS,
  recruit,
  support,
  supportTargets,
} from "../../../cards/keywords/written-actions.ts";
import { map, oneOf, phrase, table } from "../../parser/combinators.ts";
import { saved } from "../../terms/references.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, isSpell, who } from "../../tree/meanings.ts";
import { indefinite } from "../nouns/determiners.ts";
import { numberOrX } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { asking } from "../nouns/targets.ts";
import { objects } from "../nouns/things.ts";
import { actingOn, type Verb } from "./deeds.ts";

/** The ones that can be costs as well. */
export const payableActions: Verb = oneOf<Deed>(
  phrase`blight(s) ${numberOrX}`((amount, c) => ({
    value: [{ ...blight(amount, actorRef(c), c.name), ...who(c) }],
    roles: {
      blighted: { ref: saved(c.name), sort: "object", filter: { types: ["creature"], controller: actorRef(c) } },
    },
  })),
  phrase`behold ${indefinite}`((filter, { actor }) =>
    actor
      ? undefined
      : actingOn({ ref: beheld(filter), sort: "object", filter }, "beheld", (what) => ({ do: "reveal", what })),
  ),
);

export const writtenActions: Verb = oneOf<Deed>(
  payableActions,
  phrase`${asking(table({ earthbend: EARTHBEND_TARGET }))} ${numberOrX}`(({ ref }, amount, { actor }) =>
    actor ? undefined : earthbend(ref, amount),
  ),
  phrase`airbend ${objects}`((thing, { actor, name }) => {
    const within = (effects: Effects): Effects => [...effects, afterAirbending(name)];
    return actor
      ? undefined
      : actingOn(thing, "exiled", (what) => ({ do: "move", what, to: "exile" }), { to: "exile", within });
  }),
  map(asking(phrase`support ${numberOrX}`((count, c) => supportTargets(count, !isSpell(c)))), ({ ref }) => [
    support(ref),
  ]),
  phrase`forage`(({ actor }) => (actor ? undefined : [{ do: "either", options: FORAGING.map((way) => [way]) }])),
  phrase`recruit`(({ actor, name }) => (actor ? undefined : recruit(name))),
  phrase`harness ~`(() => [HARNESS]),
);

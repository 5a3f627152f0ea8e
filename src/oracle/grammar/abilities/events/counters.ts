/** Triggers on counters that leave a card or a permanent, or that pile up on it. */

import type { EventPattern, Trigger } from "../../../../cards/index.ts";
import { before } from "../../../parser/boundaries.ts";
import type { Parser } from "../../../parser/combinators.ts";
import { flag, oneOf, phrase } from "../../../parser/combinators.ts";
import { compare } from "../../../terms/conditions.ts";
import type { Thing, Triggering } from "../../../tree/meanings.ts";
import type { Introduction } from "../../../tree/wrappers.ts";
import { introducing } from "../../nodes.ts";
import { counterKind, number } from "../../nouns/numbers.ts";
import { selfIn } from "../../nouns/zones.ts";

const SELF: Thing = { ref: "self", sort: "object" };
const inExile = flag("while it's exiled");

function removal(counter: string): EventPattern {
  return { event: "remove counters", counter, object: { is: "self" } };
}

function ofSelf(trigger: Trigger, isExiled: boolean): Introduction<Triggering> {
  return { value: { trigger }, mentions: [SELF], cues: isExiled ? selfIn("exile") : [] };
}

export const counterTrigger: Parser<Triggering> = introducing(
  oneOf<Introduction<Triggering>>(
    phrase`whenever a ${counterKind} counter is removed from ~ ${inExile}`((counter, isExiled) =>
      ofSelf({ on: [removal(counter)], eachCounter: true }, isExiled),
    ),
    phrase`when the last ${counterKind} counter is removed from ~ while it's exiled`((counter) =>
      ofSelf({ on: [removal(counter)], while: compare({ amount: "counters", counter, on: "self" }, "=", 0) }, true),
    ),
    phrase`(when|whenever) there are ${number} or more ${counterKind} counters on ~ ${before(", (exile it|sacrifice it|remove all)")}`(
      (least, counter) => ofSelf({ state: compare({ amount: "counters", counter, on: "self" }, ">=", least) }, false),
    ),
  ),
);

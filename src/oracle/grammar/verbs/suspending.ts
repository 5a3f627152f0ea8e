/** Giving suspend to a card that an effect has exiled with time counters (702.62). */

import type { Change, Filter, Ref } from "../../../cards/index.ts";
import { opening } from "../../parser/boundaries.ts";
import { oneOf, phrase } from "../../parser/combinators.ts";
import { all, not } from "../../terms/filters.ts";
import type { Effects } from "../../tree/meanings.ts";
import { recalled } from "../nodes.ts";
import { pronoun } from "../nouns/pronouns.ts";
import type { Instruction } from "./deeds.ts";

const GAINS_SUSPEND: Change = { change: "gain", abilities: [{ kind: "keyword", keyword: "suspend" }] };

export function suspending(cards: Ref, without: Filter = {}): Effects {
  return [
    { do: "apply", to: all({ is: cards, zone: "exile", ...without }), changes: [GAINS_SUSPEND], until: "forever" },
  ];
}

export const LACKS_SUSPEND = not({ keywords: ["suspend"] });

/** The words do nothing to a card that didn't get to exile. */
export const gainingSuspend: Instruction = oneOf<Effects>(
  phrase`each card exiled this way that doesn't have suspend gains suspend ${recalled("all exiled")}`(({ ref }) =>
    suspending(ref, LACKS_SUSPEND),
  ),
  phrase`${opening("it", pronoun)} gains suspend`(({ ref }) => suspending(ref)),
);

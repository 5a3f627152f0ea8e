/** Trigger conditions: from "when", "whenever" or "at" up to the comma. */

import type { Condition, Trigger } from "../../../../cards/index.ts";
import { same } from "../../../../cards/same.ts";
import { mention, type Scope } from "../../../binding/discourse.ts";
import {
  flag,
  hasWord,
  many,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  table,
  use,
} from "../../../parser/combinators.ts";
import type { Lasting } from "../../../parser/grammar.ts";
import { both, compare, matches } from "../../../terms/conditions.ts";
import { contains, field } from "../../../terms/search.ts";
import { state } from "../../conditions/objects.ts";
import { circumstance } from "../../conditions/timing.ts";
import { inPassing } from "../../nouns/qualifiers.ts";
import { anyHappening, type Happening } from "./happening.ts";
import { objectEvent } from "./objects.ts";
import { playerEvent } from "./players.ts";
import { stepEvent } from "./steps.ts";

/** "For the first time each turn": nothing like it has happened before. */
function firstTime(found: Happening): Happening | undefined {
  const [pattern, ...others] = found.on;
  if (!pattern || others.length > 0) return undefined;
  if (pattern.player && !pattern.object && !found.batch) return { ...found, on: [{ ...pattern, nth: 1 }] };
  if (!pattern.object?.is || found.batch) return undefined;
  const first = compare({ amount: "history", of: pattern, beforeEvent: true }, "=", 0);
  return { ...found, while: both(first, found.while) };
}

const limit = inPassing(
  oneOf<Condition>(
    circumstance,
    phrase`while ${state}`((filter) => (filter.mark ? matches("self", filter) : undefined)),
  ),
);

const event = phrase`${oneOf(objectEvent, playerEvent)} ${flag("for the first time each turn")} ${optional(limit)}`(
  (found, first, when, c) => {
    // "When ~ enters and when you sacrifice it".
    c.scope = mention(c.scope, ...found.mentions.filter(({ ref }) => ref === "self"));
    // In "cycle ~ or cycle another card while ~ is on the battlefield", the limit says only where the second works.
    if (when && found.on.length > 1 && found.on.some(({ name, object }) => name === "cycling" && object?.is === "self"))
      return !first && same(when, matches("self", { zone: "battlefield" })) ? found : undefined;
    const timed = when ? { ...found, while: both(when, found.while) } : found;
    return first ? firstTime(timed) : timed;
  },
);

const clause = oneOf<Happening>(
  phrase`(when|whenever) ${many(event, "or|,|, or")}`((found, c) => {
    const isList = hasWord(c, "or");
    return found.length === 1 || isList ? anyHappening(found) : undefined;
  }),
  phrase`at ${stepEvent}`((found) => found),
);

function withParts(scope: Scope, found: Happening): Scope {
  return { ...mention(scope, ...found.mentions), thatMuch: found.hasAmount ? "event amount" : scope.thatMuch };
}

/** A state is something that can be true now, not something that has happened. */
function isState(condition: Condition): boolean {
  return !contains(
    condition,
    (part) =>
      field(part, "amount") === "history" ||
      (field(part, "paid") ?? field(part, "castBy")) !== undefined ||
      part === "was cast",
  );
}

export const trigger: Parser<Lasting & { readonly trigger: Trigger }> = oneOf<Lasting & { readonly trigger: Trigger }>(
  phrase`${map(many(clause, "and"), anyHappening)} ${optional(table({ "this turn": "end of turn", "this combat": "end of combat" }))}`(
    (found, until, c) => {
      const { on, batch, per } = found;
      c.scope = withParts(c.scope, found);
      return { trigger: { on, batch, per, while: found.while }, until };
    },
  ),
  phrase`(when|whenever) ${use("condition")}`((condition) =>
    isState(condition) ? { trigger: { state: condition } } : undefined,
  ),
);

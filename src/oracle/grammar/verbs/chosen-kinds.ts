/** Instructions about everything "of the creature type of your choice", or of a color, which is chosen first. */

import type { Effect, Filter } from "../../../cards/index.ts";
import { oneOf, phrase, table, use } from "../../parser/combinators.ts";
import { all, isListable, merge } from "../../terms/filters.ts";
import { type Effects, group } from "../../tree/meanings.ts";
import { framed, introducing } from "../nodes.ts";
import type { Instruction } from "./deeds.ts";

interface Kind {
  readonly choosing: Effect;
  readonly filter: Filter;
}

const quality = table({ "creature type": "creature type", color: "color" });

const kind = phrase`${use("description")} of the ${quality} of your choice`(
  ({ filter, plural }, choice): Kind | undefined =>
    plural && isListable(filter)
      ? { choosing: { do: "choose", choice }, filter: merge(filter, { chosen: choice }) }
      : undefined,
);

const creatures = introducing(
  phrase`creatures of the creature type of your choice`(() => {
    const subject = group({ types: ["creature"], chosen: "creature type" });
    return { value: subject, roles: { subject } };
  }),
);

export const chosenKinds: Instruction = oneOf<Effects>(
  phrase`destroy all ${kind}`(({ choosing, filter }) => [choosing, { do: "destroy", what: all(filter) }]),
  phrase`untap all ${kind}`(({ choosing, filter }) => [choosing, { do: "untap", what: all(filter) }]),
  phrase`return all ${kind} to their owners 's hands`(({ choosing, filter }) => [
    choosing,
    { do: "move", what: all(filter), to: "hand" },
  ]),
  phrase`${creatures} ${framed("said of the subject", use("changes"))}`(({ ref: to }, { changes, until, options }) =>
    until && !options
      ? [
          { do: "choose", choice: "creature type" },
          { do: "apply", to, changes, until },
        ]
      : undefined,
  ),
);

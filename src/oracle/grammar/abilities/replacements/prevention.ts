/** Prevention and redirection of damage that don't start with "if" (615). */

import type { Amount, Duration, EventPattern, Modification } from "../../../../cards/index.ts";
import { many, map, oneOf, optional, type Parser, phrase } from "../../../parser/combinators.ts";
import { namesEvent } from "../../../terms/search.ts";
import type { Replacing } from "../../../tree/meanings.ts";
import { duration } from "../../nouns/durations.ts";
import { numberOrX } from "../../nouns/numbers.ts";
import { things } from "../../nouns/things.ts";
import { damageKind } from "../events/objects.ts";
import { dealer, objectParty, type Party, party, recipient } from "../events/parties.ts";
import { rider } from "./outcomes.ts";

/** The parts of "dealt to you this turn by creatures", which come in any order. */
interface Extent {
  readonly to?: Party;
  readonly by?: Party;
  readonly toAndBy?: Party;
  readonly until?: Duration;
}

const part = oneOf<Extent>(
  phrase`to ${party}`((to) => ({ to })),
  phrase`by ${objectParty}`((by) => ({ by })),
  phrase`to and dealt by ${objectParty}`((toAndBy) => ({ toAndBy })),
  map(duration, (until) => ({ until })),
);

function joined(parts: readonly Extent[]): Extent | undefined {
  const extent: Extent = Object.assign({}, ...parts);
  return Object.keys(extent).length === parts.length ? extent : undefined;
}

const extent = oneOf<Extent>(
  phrase`that would be dealt ${optional(many(part))}`((parts = []) => joined(parts)),
  phrase`[that] ${objectParty} would deal ${optional(many(part))}`((by, parts = []) => joined([{ by }, ...parts])),
);

interface Damage {
  readonly combat: boolean | undefined;
  readonly extent: Extent;
  readonly shield?: Amount;
}

const damage = oneOf<Damage>(
  phrase`all ${damageKind} damage ${extent}`((combat, extent) => ({ combat, extent })),
  phrase`the next ${numberOrX} ${damageKind} damage ${extent}`((shield, combat, extent) =>
    // One shield for several recipients, or one each? The words don't say.
    extent.to && !extent.to.named ? undefined : { combat, extent, shield },
  ),
);

function replacing({ combat, extent, shield }: Damage, mod: Modification): Replacing | undefined {
  const { to, by, toAndBy, until } = extent;
  const pattern = (target: Party | undefined, source: Party | undefined): EventPattern => ({
    event: "damage",
    source: dealer(source),
    ...recipient(target),
    combat,
  });
  if (!toAndBy) return { replacement: { on: pattern(to, by), with: [mod] }, until, shield };
  if (to || by || shield) return undefined;
  return {
    replacement: { on: pattern(toAndBy, undefined), with: [mod] },
    also: { on: pattern(undefined, toAndBy), with: [mod] },
    until,
  };
}

export const prevention: Parser<Replacing> = oneOf<Replacing>(
  phrase`prevent ${damage} ${optional(rider)}`((found, then) =>
    // The additional effect can't refer to the damage event, since "it" would have to mean each event's recipient.
    then && namesEvent("effects", then) ? undefined : replacing(found, { mod: "prevent", then }),
  ),
  phrase`${damage} is dealt to ${things} instead`((found, { ref, plural }) =>
    plural ? undefined : replacing(found, { mod: "recipient", to: ref }),
  ),
);

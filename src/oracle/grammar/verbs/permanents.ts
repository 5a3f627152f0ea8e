/** Instructions that act on permanents where they are. */

import type { Ref } from "../../../cards/index.ts";
import { map, oneOf, optional, phrase, table } from "../../parser/combinators.ts";
import { all, isListable } from "../../terms/filters.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Setting, type Thing, who } from "../../tree/meanings.ts";
import { framed, introducing } from "../nodes.ts";
import { counted } from "../nouns/amounts.ts";
import { described } from "../nouns/determiners.ts";
import { needing, pronoun } from "../nouns/pronouns.ts";
import { objects, permanentsNamed, permanentsPicked, picked, things } from "../nouns/things.ts";
import { actingOn, affecting, isChoice, type Verb } from "./deeds.ts";

const stickerKind = table({ name: "name", ability: "ability", art: "art", "power and toughness": "stats" });

/** Neither of the two things in "attach A to B" can be the other's "it". */
const attachment = introducing(map(permanentsPicked, (thing) => ({ value: thing, roles: { subject: thing } })));

const tapping = table({ "tap(s)": "tap", "untap(s)": "untap" });
const inTheirControl = map(described, ({ filter }) => (filter.controller && isListable(filter) ? filter : undefined));

/** Two objects: "A and B", or "two target creatures", for which the same reference is given twice. */
export function pairOf(c: Setting, { ref }: Thing): { what: Ref; with: Ref } | undefined {
  if (typeof ref === "string") return undefined;
  if (ref.ref === "target") {
    const { count, min } = c.targetOf(ref) ?? {};
    return count === 2 && min === undefined ? { what: ref, with: ref } : undefined;
  }
  const [what, other, third] = ref.ref === "both" ? ref.of : [];
  return what && other && !third ? { what, with: other } : undefined;
}

export const permanents: Verb = oneOf<Deed>(
  phrase`${tapping} ${permanentsPicked}`((verb, thing, c) =>
    actingOn(thing, verb === "tap" ? "tapped" : "untapped", (what) => ({ do: verb, ...who(c), what })),
  ),
  // 702.170c.
  phrase`${pronoun} becomes plotted`(({ ref: what }) => [{ do: "mark", what, mark: "plotted" }]),
  phrase`${pronoun} becomes saddled until end of turn`(({ ref: what }) => [
    { do: "mark", what, mark: "saddled", untilEndOfTurn: true },
  ]),
  phrase`tap or untap ${permanentsNamed}`(({ ref: what, plural }, c) =>
    plural
      ? undefined
      : [{ do: "either", ...who(c), options: [[{ do: "tap", ...who(c), what }], [{ do: "untap", ...who(c), what }]] }],
  ),
  phrase`(transform(s)|convert(s)) ${permanentsNamed}`((thing) =>
    thing.filter?.kind === "card" ? undefined : affecting(thing, (what) => ({ do: "transform", what })),
  ),
  phrase`turn(s) ${picked} ${table({ "face up": "turn face up", "face down": "turn face down" })}`((thing, verb, c) =>
    affecting(thing, (what) => ({ do: verb, ...who(c), what })),
  ),
  phrase`lock or unlock a door of ${objects}`(({ ref: what }) => [
    { do: "either", options: [[{ do: "lock", what }], [{ do: "unlock", what }]] },
  ]),
  phrase`flip ${permanentsNamed}`(({ ref }) => (ref === "self" ? [{ do: "flip over", what: ref }] : undefined)),
  phrase`regenerate ${permanentsNamed}`(({ ref }) => [{ do: "regenerate", what: ref }]),
  phrase`unattach ${permanentsNamed}`(({ ref, filter }) =>
    ref !== "self" && filter?.types?.includes("creature") ? undefined : [{ do: "unattach", what: ref }],
  ),
  phrase`remove ${permanentsNamed} from combat`(({ ref }) => [{ do: "remove from combat", what: ref }]),
  phrase`attach(es) ${attachment} to ${framed("done by the subject", needing("permanent", oneOf(things, picked)))}`(
    (thing, host, c) =>
      // "Attached to a creature to another creature" means other than that one.
      host.plural ||
      (thing.filter?.attachedTo && host.filter?.other) ||
      (c.actor && (isChoice(thing) || isChoice(host)))
        ? undefined
        : [{ do: "attach", what: thing.ref, to: host.ref }],
  ),
  phrase`exchange control of ${objects}`((thing, c) => {
    const pair = pairOf(c, thing);
    return pair && [{ do: "exchange control", ...pair }];
  }),
  phrase`${tapping} ${counted(inTheirControl)}`((verb, { amount, value }, c) =>
    typeof amount === "object"
      ? [{ do: verb, ...who(c), what: { ref: "chosen", from: all(value), count: amount } }]
      : undefined,
  ),
  phrase`put(s) (a|an) ${optional(stickerKind)} sticker on ${picked}`((kind, thing, c) =>
    affecting(thing, (on) => ({ do: "sticker", ...who(c), on, kind })),
  ),
);

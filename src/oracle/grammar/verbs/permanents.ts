/** Instructions that act on permanents where they are. */

import type { Ref } from "../../../cards/index.ts";
import type { Thing } from "../../binding/discourse.ts";
import { type Context, earlierInSentence, map, oneOf, optional, phrase, table } from "../../parser/combinators.ts";
import { all, isListable } from "../../terms/filters.ts";
import { counted } from "../nouns/amounts.ts";
import { described, objects, picked, things } from "../nouns/things.ts";
import { actingOn, type Effects, fixing, type Instruction, isChoice, who } from "./deeds.ts";

const stickerKind = table({ name: "name", ability: "ability", art: "art", "power and toughness": "stats" });

/** Neither of the two things in "attach A to B" can be the other's "it". */
const attachment = phrase`${picked}`((thing, c) => {
  c.scope = { ...c.scope, subject: thing };
  return thing;
});

const tapping = table({ "tap(s)": "tap", "untap(s)": "untap" });
const inTheirControl = map(described, ({ filter }) => (filter.controller && isListable(filter) ? filter : undefined));

/** Two objects: "A and B", or "two target creatures", for which the same reference is given twice. */
export function pairOf({ scope }: Context, { ref }: Thing): { what: Ref; with: Ref } | undefined {
  if (typeof ref === "string") return undefined;
  if (ref.ref === "target") {
    const { count, min } = scope.targets[ref.index] ?? {};
    return count === 2 && min === undefined ? { what: ref, with: ref } : undefined;
  }
  const [what, other, third] = ref.ref === "both" ? ref.of : [];
  return what && other && !third ? { what, with: other } : undefined;
}

export const permanents: Instruction = oneOf<Effects>(
  phrase`${tapping} ${picked}`((verb, thing, c) =>
    actingOn(c, thing, `${verb}ped`, (what) => ({ do: verb, ...who(c), what })),
  ),
  phrase`tap or untap ${objects}`(({ ref: what, plural }, c) =>
    plural
      ? undefined
      : [{ do: "either", ...who(c), options: [[{ do: "tap", ...who(c), what }], [{ do: "untap", ...who(c), what }]] }],
  ),
  phrase`(transform(s)|convert(s)) ${objects}`((thing, c) => {
    // A card can't transform, so after "cards exiled with ~", "it" is ~.
    if (thing.filter?.kind !== "card") return fixing(c, thing, (what) => ({ do: "transform", what }));
    return earlierInSentence(c).includes("~") ? [{ do: "transform", what: "self" }] : undefined;
  }),
  phrase`turn(s) ${picked} ${table({ "face up": "turn face up", "face down": "turn face down" })}`((thing, verb, c) =>
    fixing(c, thing, (what) => ({ do: verb, ...who(c), what })),
  ),
  phrase`flip ${objects}`(({ ref }) => (ref === "self" ? [{ do: "flip over", what: ref }] : undefined)),
  phrase`regenerate ${objects}`(({ ref }) => [{ do: "regenerate", what: ref }]),
  phrase`unattach ${objects}`(({ ref, filter }) =>
    ref !== "self" && filter?.types?.includes("creature") ? undefined : [{ do: "unattach", what: ref }],
  ),
  phrase`remove ${objects} from combat`(({ ref }) => [{ do: "remove from combat", what: ref }]),
  phrase`attach(es) ${attachment} to ${oneOf(things, picked)}`((thing, host, c) =>
    // "Attached to a creature to another creature" means other than that one.
    host.plural ||
    (thing.filter?.attachedTo && host.filter?.other) ||
    (c.scope.actor && (isChoice(thing) || isChoice(host)))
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
    fixing(c, thing, (on) => ({ do: "sticker", ...who(c), on, kind })),
  ),
);

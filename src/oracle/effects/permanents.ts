/** Instructions that act on permanents where they are. */

import { oneOf, optional, phrase, table } from "../parser/combinators.ts";
import { objects, picked, things } from "../phrases/things.ts";
import { actingOn, type Effects, fixing, type Instruction, isChoice, who } from "./acting.ts";

const stickerKind = table({ name: "name", ability: "ability", art: "art", "power and toughness": "stats" });

/** Neither of the two things in "attach A to B" can be the other's "it". */
const attachment = phrase`${picked}`((thing, c) => {
  c.scope = { ...c.scope, subject: thing };
  return thing;
});

export const permanents: Instruction = oneOf<Effects>(
  phrase`${table({ "tap(s)": "tap", "untap(s)": "untap" })} ${picked}`((verb, thing, c) =>
    actingOn(c, thing, `${verb}ped`, (what) => ({ do: verb, ...who(c), what })),
  ),
  phrase`tap or untap ${objects}`(({ ref: what, plural }, c) =>
    plural
      ? undefined
      : [{ do: "either", ...who(c), options: [[{ do: "tap", ...who(c), what }], [{ do: "untap", ...who(c), what }]] }],
  ),
  phrase`(transform(s)|convert(s)) ${objects}`((thing, c) => fixing(c, thing, (what) => ({ do: "transform", what }))),
  phrase`turn(s) ${picked} ${table({ "face up": "turn face up", "face down": "turn face down" })}`((thing, verb, c) =>
    fixing(c, thing, (what) => ({ do: verb, ...who(c), what })),
  ),
  phrase`${table({ regenerate: "regenerate", unattach: "unattach" })} ${objects}`((verb, { ref }) => [
    { do: verb, what: ref },
  ]),
  phrase`remove ${objects} from combat`(({ ref }) => [{ do: "remove from combat", what: ref }]),
  phrase`attach(es) ${attachment} to ${oneOf(things, picked)}`((thing, host, c) =>
    host.plural || (c.scope.actor && (isChoice(thing) || isChoice(host)))
      ? undefined
      : [{ do: "attach", what: thing.ref, to: host.ref }],
  ),
  phrase`exchange control of ${objects}`(({ ref }) => {
    const [what, other, third] = typeof ref === "object" && ref.ref === "both" ? ref.of : [];
    return what && other && !third ? [{ do: "exchange control", what, with: other }] : undefined;
  }),
  phrase`put(s) (a|an) ${optional(stickerKind)} sticker on ${picked}`((kind, thing, c) =>
    fixing(c, thing, (on) => ({ do: "sticker", ...who(c), on, kind })),
  ),
);
